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
 * Builds a part unless these sources are built already, and gives its folder.
 * A build appears whole, by renaming, because test files that run side by side may all ask for it at once.
 */
async function buildOnce(part: string, buildInto: (outDir: string) => Promise<void>): Promise<string> {
  const name = fingerprint();
  const folder = join(BUILDS, `${name}-${part}`);
  if (existsSync(folder)) return folder;
  mkdirSync(BUILDS, { recursive: true });
  for (const stale of readdirSync(BUILDS).filter((each) => !each.startsWith(name))) {
    rmSync(join(BUILDS, stale), { recursive: true, force: true });
  }
  const outDir = mkdtempSync(`${folder}-`);
  await buildInto(outDir);
  try {
    renameSync(outDir, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
    rmSync(outDir, { recursive: true });
  }
  return folder;
}

/** The folder to serve. */
export function bundlePage(): Promise<string> {
  return buildOnce("page", async (outDir) => {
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
  });
}

/** The client without a page, as a script that defines `practiceTable`. */
export async function bundleHeadlessClient(): Promise<string> {
  const folder = await buildOnce("headless", async (outDir) => {
    const { build } = await import("vite");
    await build({
      configFile: false,
      logLevel: "warn",
      build: {
        outDir,
        target: "es2023",
        minify: false,
        lib: {
          entry: at("../client/headless.ts"),
          formats: ["iife"],
          name: "practiceTable",
          fileName: () => "client.js",
        },
      },
    });
  });
  return readFileSync(join(folder, "client.js"), "utf8");
}
