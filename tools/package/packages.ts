/** One installable Foundry package, built into `dist/<id>/` and `dist/<id>.zip`. */
export interface PackageSource {
  id: string;
  manifest: "system.json" | "module.json";
  entry: string;
  /** Files and folders below `templates/`, `lang/` and `assets/` that only another package needs. */
  leaveOut: string[];
}

export const PACKAGES: PackageSource[] = [
  { id: "footing", manifest: "system.json", entry: "module/system/main.ts", leaveOut: [] },
];

export function ships(source: PackageSource, path: string): boolean {
  return !source.leaveOut.some((other) => path === other || path.startsWith(`${other}/`));
}
