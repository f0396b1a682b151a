import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeCoreIcons } from "./core-icons.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BUILDS = at("../../build/table");

function fingerprint(): string {
  const sources = readdirSync(at(".."), { recursive: true, encoding: "utf8" }).map((file) => join(at(".."), file));
  const hash = createHash("sha256");
  for (const path of [at("../../package.json"), ...sources.sort()]) {
    if (statSync(path).isFile()) hash.update(readFileSync(path));
  }
  return hash.digest("hex").slice(0, 12);
}

/**
 * Builds the page unless these sources are built already, and gives the folder to serve.
 * A build appears whole, by renaming, because test files that run side by side may all ask for it at once.
 */
export async function bundlePage(): Promise<string> {
  const name = fingerprint();
  const folder = join(BUILDS, name);
  if (existsSync(folder)) return folder;
  mkdirSync(BUILDS, { recursive: true });
  for (const stale of readdirSync(BUILDS).filter((each) => !each.startsWith(name))) {
    rmSync(join(BUILDS, stale), { recursive: true, force: true });
  }
  const outDir = mkdtempSync(`${folder}-`);
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: at("."),
    logLevel: "error",
    resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
    build: {
      outDir,
      target: "es2023",
      minify: false,
      modulePreload: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  writeCoreIcons(join(outDir, "icons/svg"));
  try {
    renameSync(outDir, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
    rmSync(outDir, { recursive: true });
  }
  return folder;
}
