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

export const PACKAGES: PackageSource[] = [
  {
    id: "footing",
    manifest: "system.json",
    entry: "module/system/main.ts",
    leaveOut: ["lang/en/companion.json", "lang/en/dnd5e.json", "lang/en/hosts.json", "templates/companion"],
  },
  {
    id: "footing-companion",
    manifest: "module.json",
    entry: "module/companion/main.ts",
    credits: ["module/companion/hosts/CREDITS.md"],
    leaveOut: [
      // The system's labels for its types of actor and item would replace those of the game system in use.
      ...["sheets", "setup", "self-check", "ground"].map((name) => `lang/en/${name}.json`),
      ...["sheets", "chat", "setup", "self-check", "impact", "grit", "ground"].map((name) => `templates/${name}`),
      ...["items", "maps", "tokens", "tour.json"].map((name) => `assets/${name}`),
    ],
  },
];

export function ships(source: PackageSource, path: string): boolean {
  return !source.leaveOut.some((other) => path === other || path.startsWith(`${other}/`));
}
