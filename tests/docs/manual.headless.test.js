import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openFight } from "../support/fight.js";

const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const pages = ["README.md", ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name))].filter(
  (name) => name.endsWith(".md"),
);

test.each(examples.map((code, index) => [index + 1, code]))(
  "example %d of the API page prints what it says",
  async (_, command) => {
    const { gm, run } = await openFight();
    const printed = [];
    gm.console.log = (value) => printed.push(String(value));
    const macro = await run(gm.Macro.create({ name: "Example", type: "script", command }));
    await run(macro.execute());
    expect(printed).toEqual([...command.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, value]) => value));
    expect(printed).not.toEqual([]);
  },
);

test("every link in the manual leads to a file", () => {
  const linksOf = (page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  expect(pages.flatMap(linksOf).filter((path) => !existsSync(path))).toEqual([]);
});
