import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";

const out = "dist/footing";
rmSync(out, { recursive: true, force: true });
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir: out,
    target: "es2023",
    sourcemap: true,
    minify: false,
    lib: { entry: "module/system/main.ts", formats: ["es"], fileName: () => "footing.mjs", cssFileName: "footing" },
  },
});
for (const path of ["system.json", "templates", "assets"]) cpSync(path, `${out}/${path}`, { recursive: true });

type Tree = { [key: string]: string | Tree };
function merge(into: Tree, from: Tree): Tree {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    into[key] = typeof present === "object" && typeof value === "object" ? merge(present, value) : value;
  }
  return into;
}
const strings = readdirSync("lang/en")
  .map((file): Tree => JSON.parse(readFileSync(`lang/en/${file}`, "utf8")))
  .reduce(merge, {});
mkdirSync(`${out}/lang`);
writeFileSync(`${out}/lang/en.json`, JSON.stringify(strings, null, 2));
