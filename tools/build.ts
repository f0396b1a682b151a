import { buildPackage } from "./package/build-package.ts";
import { buildCommand, buildRulesLibrary } from "./package/node-exports.ts";
import { PACKAGES } from "./package/packages.ts";
import { zipPackage } from "./package/zip.ts";

await Promise.all([
  buildRulesLibrary(),
  buildCommand(),
  ...PACKAGES.map(async (source) => zipPackage(await buildPackage(source))),
]);
