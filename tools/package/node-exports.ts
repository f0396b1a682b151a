import { execFile } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { bundle } from "./bundle.ts";

/** `footing/rules`, with its types. */
export async function buildRulesLibrary(): Promise<void> {
  rmSync("dist/rules", { recursive: true, force: true });
  await Promise.all([
    bundle("module/rules/index.ts", "dist/rules", "index"),
    promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"]),
  ]);
}

/** The `footing` command, as one file that needs nothing but Node. */
export async function buildCommand(): Promise<void> {
  await bundle("tools/install/command.ts", "dist/bin", "footing");
  chmodSync("dist/bin/footing.mjs", 0o755);
}
