// The module that the manual gives as its example, taken from the page.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const manual = readFileSync("docs/adapters.md", "utf8");
const blockOf = (kind) => new RegExp(`\`{3}${kind}\\n(.*?)\`{3}`, "s").exec(manual)[1];

export const example = blockOf("js");

export function writeExample(folder, script = example) {
  const manifest = { id: "starfall-footing", esmodules: ["main.mjs"], languages: [{ lang: "en", path: "en.json" }] };
  const files = { "module.json": JSON.stringify(manifest), "main.mjs": script, "en.json": blockOf("json") };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
