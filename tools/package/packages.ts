/** One installable Foundry package, built into `dist/<id>/` and `dist/<id>.zip`. */
export interface PackageSource {
  id: string;
  manifest: "system.json" | "module.json";
  entry: string;
  /** Files and folders below `templates/`, `lang/` and `assets/` that only another package needs. */
  leaveOut: string[];
  /** Files that are added to its `CREDITS.md`. */
  credits?: string[];
}

const strings = (...namespaces: string[]): string[] => namespaces.map((name) => `lang/en/${name}.json`);

export const PACKAGES: PackageSource[] = [
  {
    id: "footing",
    manifest: "system.json",
    entry: "module/system/main.ts",
    leaveOut: [...strings("companion-types", "companion", "generic", "dnd5e", "gurps", "pf2e"), "templates/companion"],
  },
  {
    id: "footing-companion",
    manifest: "module.json",
    entry: "module/companion/main.ts",
    credits: ["module/companion/hosts/CREDITS.md"],
    leaveOut: [
      // The system's labels for its types of actor and item would replace those of the game system in use.
      ...strings("types", "sheet", "setup", "tour", "macro", "self-check", "ground"),
      ...["sheets", "chat", "setup", "self-check", "impact", "grit", "ground"].map((name) => `templates/${name}`),
      ...["items", "maps", "tokens", "tour.json"].map((name) => `assets/${name}`),
    ],
  },
];

export function ships(source: PackageSource, path: string): boolean {
  return !source.leaveOut.some((other) => path === other || path.startsWith(`${other}/`));
}
