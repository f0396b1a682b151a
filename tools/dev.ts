import { existsSync, readFileSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { explain, InstallError, onlyFolder } from "./install/data-folder.ts";
import { place } from "./install/place.ts";
import { buildPackage } from "./package/build-package.ts";
import { filesIn, write } from "./package/files.ts";
import { PACKAGES, type PackageSource } from "./package/packages.ts";

const HELP = "Usage: npm run dev -- <Foundry data folder> [--companion] [--yes]";
const WATCHED = ["module", "templates", "lang", "assets"];

function build({ id, ...source }: PackageSource): Promise<string> {
  const hotReload = { extensions: ["css", "hbs", "json"], paths: [`${id}.css`, "templates", "lang"] };
  return buildPackage({ id, ...source }, { flags: { hotReload } }, "build/dev");
}

/** Writes only what differs, so that Foundry reloads only that. It holds the packs open, so they are left alone. */
function copyChanges(built: string, target: string): string[] {
  const files = filesIn(built).map((path) => path.slice(built.length + 1));
  return files.filter((file) => {
    const [content, path] = [readFileSync(join(built, file)), join(target, file)];
    if (file.startsWith("packs/") || (existsSync(path) && content.equals(readFileSync(path)))) return false;
    write(path, content);
    return true;
  });
}

/** Watches folders, not files, which many editors replace on saving. */
function watchSources(onChange: () => void): void {
  const watched = new Set<string>();
  function add(folder: string): void {
    if (watched.has(folder) || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
    watched.add(folder);
    watch(folder, (_event, name) => {
      if (name) add(join(folder, name));
      onChange();
    });
  }
  for (const file of WATCHED.flatMap(filesIn)) {
    for (let folder = join(file, ".."); folder !== "."; folder = join(folder, "..")) add(folder);
  }
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      companion: { type: "boolean" },
      yes: { type: "boolean", short: "y" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  const dataFolder = onlyFolder(positionals);
  const source = PACKAGES.find(({ manifest }) => manifest === (values.companion ? "module.json" : "system.json"));
  if (!source) throw new InstallError("There is no such package in tools/package/packages.ts.");
  const target = await place(await build(source), dataFolder, values);

  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const rebuild = async (): Promise<void> => {
    console.log(`Updated: ${copyChanges(await build(source), target).join(", ") || "nothing"}`);
  };
  watchSources(() => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(rebuild).catch((error: Error) => console.error(error.message));
    }, 100);
  });
  console.log(`Installed in ${target}. Watching for changes; Ctrl+C stops.`);
}

await run().catch(explain);
