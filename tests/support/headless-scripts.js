/** The packages' ES modules in a headless tab. Node's own loader for a separate global object is still experimental. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import vm from "node:vm";

const compiled = new Map();

/** The bundler writes imports and exports in one form each, so a function can stand in for a module's scope. */
function compile(path, url) {
  const code = readFileSync(path, "utf8")
    .replace(/^import \{(.*)\} from (".*");$/gm, (_, names, from) => {
      return `const {${names.replaceAll(" as ", ": ")}} = await __link(${from});`;
    })
    .replace(/^import (".*");$/gm, "await __link($1);")
    .replace(/(?<![.\w])import\(/g, "__fetch(")
    .replace(/^export \{(.*)\};$/m, (_, names) => `return {${names.replace(/([\w$]+) as ([\w$]+)/g, "$2: $1")}};`);
  return new vm.Script(`(async (__link, __fetch) => {"use strict";${code}\n})`, { filename: `http://table/${url}` });
}

/**
 * Gives the function that runs a script in the tab, once, and lists it in `tab.scripts`. `onFetch(url)` resolves when
 * a script that is asked for on demand has arrived. One that has failed stays failed, the worst that a browser may do.
 */
export function scriptLoader(tab, packages, onFetch) {
  const [run, fetched] = [new Map(), new Map()];
  const once = (done, url, make) => (done.has(url) ? done : done.set(url, make())).get(url);
  const fetchScript = (url) => once(fetched, url, () => onFetch(url).then(() => load(url)));
  const load = (url) =>
    once(run, url, () => {
      const [, id, ...file] = url.split("/");
      const path = join(packages.find(({ manifest }) => manifest.id === id).folder, ...file);
      const beside = (name) => posix.join(url, "..", name);
      tab.scripts.push(path);
      return once(compiled, path, () => compile(path, url)).runInContext(tab)(
        (name) => load(beside(name)),
        (name) => fetchScript(beside(name)),
      );
    });
  return load;
}
