/** The packages' scripts in a headless tab. Each is one file that imports nothing, so a function can be its scope. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import vm from "node:vm";

const compiled = new Map();

export function scriptLoader(tab, packages) {
  return async (url) => {
    const [, id, ...file] = url.split("/");
    const path = join(packages.find(({ manifest }) => manifest.id === id).folder, ...file);
    if (!compiled.has(path)) {
      const code = `(async () => {"use strict";${readFileSync(path, "utf8")}\n})()`;
      compiled.set(path, new vm.Script(code, { filename: `http://table/${url}` }));
    }
    await compiled.get(path).runInContext(tab);
  };
}
