// Leaves each package's zip and manifest in build/release/, ready to be attached to a release.
import { copyFileSync, rmSync } from "node:fs";
import { buildPackage, type Manifest } from "./package/build-package.ts";
import { readData } from "./package/files.ts";
import { PACKAGES } from "./package/packages.ts";
import { releaseLinks } from "./package/release.ts";
import { zipPackage } from "./package/zip.ts";

const OUT = "build/release";
rmSync(OUT, { recursive: true, force: true });
for (const source of PACKAGES) {
  const links = releaseLinks(source, readData<Manifest>(source.manifest).version, process.env);
  const folder = await buildPackage(source, links, OUT);
  zipPackage(folder);
  copyFileSync(`${folder}/${source.manifest}`, `${OUT}/${source.manifest}`);
  rmSync(folder, { recursive: true });
}
