import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { InstallError, isFolder } from "./data-folder.ts";
import { losses, readManifest } from "./losses.ts";

async function confirm(warnings: string[]): Promise<void> {
  if (warnings.length === 0) return;
  process.stderr.write(`${warnings.join("\n")}\nReplace it? [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^\s*y(es)?\s*$/i.test(answer))
    throw new InstallError("\nNothing was changed. To replace it without being asked, add --yes.");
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
  if (readdirSync(target).length > 0 && readManifest(join(target, manifest)).id !== basename(target)) {
    refuse("is not an installation of Footing");
  }
}

/** Puts a built package in its place below `Data`, and gives that place. A failure leaves the old version there. */
export async function place(built: string, dataFolder: string, { yes = false } = {}): Promise<string> {
  const source = resolve(built);
  const kind = existsSync(join(source, "module.json")) ? "module" : "system";
  if (!isFolder(source)) throw new InstallError(`${source} has not been built. Run "npm run build" first.`);
  const target = join(dataFolder, `${kind}s`, basename(source));
  checkReplaceable(target, `${kind}.json`);
  if (!yes && existsSync(target)) await confirm(losses(source, target, `${kind}.json`));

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
