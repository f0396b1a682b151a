import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InstallError, isFolder } from "./data-folder.ts";

function idIn(manifest: string): unknown {
  try {
    return JSON.parse(readFileSync(manifest, "utf8")).id;
  } catch {
    return undefined;
  }
}

/** Throws unless the target is free, empty or an earlier installation of the same package. */
function checkReplaceable(target: string, manifest: string): void {
  const present = lstatSync(target, { throwIfNoEntry: false });
  if (!present) return;
  const refuse = (why: string): never => {
    throw new InstallError(`${target} ${why}, so it is left alone. Move it away and try again.`);
  };
  if (present.isSymbolicLink()) refuse("is a link to somewhere else");
  if (!present.isDirectory()) refuse("is not a folder");
  const isCheckout = [".git", "package.json"].some((name) => existsSync(join(target, name)));
  if (isCheckout) refuse("holds source code");
  if (readdirSync(target).length > 0 && idIn(join(target, manifest)) !== basename(target)) {
    refuse("is not an installation of Footing");
  }
}

/** Puts a built package in its place below `Data`, and gives that place. A failure leaves the old version there. */
export function place(built: string, dataFolder: string): string {
  const source = resolve(built);
  const kind = existsSync(join(source, "module.json")) ? "module" : "system";
  if (!isFolder(source)) throw new InstallError(`${source} has not been built. Run "npm run build" first.`);
  const target = join(dataFolder, `${kind}s`, basename(source));
  checkReplaceable(target, `${kind}.json`);

  mkdirSync(dirname(target), { recursive: true });
  // Beside the target, so that the swap is two renames on one disk.
  const staging = mkdtempSync(join(dirname(target), ".footing-install-"));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (existsSync(old) && !existsSync(target)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
  }
  return target;
}
