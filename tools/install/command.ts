#!/usr/bin/env node
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { explain, InstallError, onlyFolder, WHERE_TO_LOOK } from "./data-folder.ts";
import { place } from "./place.ts";

const HELP = `Usage: footing install <Foundry data folder> [--companion] [--yes]

Puts the Footing system in Data/systems/footing, replacing an earlier version.
It asks before it replaces a newer one, or deletes files that are not its own.
Name the Data folder or the folder above it, and close Foundry first.

  --companion  install the module for other game systems, in Data/modules/footing-companion
  -y, --yes    replace without asking
  -h, --help   show this text

${WHERE_TO_LOOK}`;

/** This file is built into `dist/bin/`, beside the packages. */
const DIST = dirname(dirname(fileURLToPath(import.meta.url)));

async function run(): Promise<string> {
  const { values, positionals } = parseArgs({
    options: {
      companion: { type: "boolean" },
      yes: { type: "boolean", short: "y" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  const [command, ...folders] = positionals;
  if (values.help) return HELP;
  if (command !== "install") throw new InstallError(command ? `There is no command "${command}".\n\n${HELP}` : HELP);
  const built = join(DIST, values.companion ? "footing-companion" : "footing");
  const target = await place(built, onlyFolder(folders), values);
  const next = values.companion
    ? "switch on Footing Companion under Manage Modules"
    : "create a world with the Footing system";
  return `Installed in ${target}\nStart Foundry and ${next}.`;
}

run().then(console.log, explain);
