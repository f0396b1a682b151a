import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { filesIn, write } from "./files.ts";

/** Writes `<folder>.zip` with the folder's files at its top level, as Foundry's installer expects. */
export function zipPackage(folder: string): void {
  const entries = filesIn(folder).map((path) => [path.slice(folder.length + 1), readFileSync(path)] as const);
  write(`${folder}.zip`, zipSync(Object.fromEntries(entries), { level: 4 }));
}
