import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../support/headless.js";

test("each tab has its own language, and English wherever that lacks a key", async () => {
  const system = fs.mkdtempSync(join(tmpdir(), "footing-language-"));
  onTestFinished(() => fs.rmSync(system, { recursive: true }));
  const strings = { de: { A: { yes: "Ja" } }, en: { A: { yes: "Yes", no: "No" } } };
  const languages = Object.keys(strings).map((lang) => ({ lang, path: `${lang}.json` }));
  fs.writeFileSync(join(system, "system.json"), JSON.stringify({ id: "bare", languages }));
  for (const { lang, path } of languages) fs.writeFileSync(join(system, path), JSON.stringify(strings[lang]));

  const table = await openTable({ system, world: "empty" });
  const read = async (user, lang) => {
    const { i18n } = (await table.join(user, { lang })).game;
    return [i18n.lang, i18n.localize("A.yes"), i18n.localize("A.no")];
  };
  expect(await read("player1", "de")).toEqual(["de", "Ja", "No"]);
  expect(await read("gm")).toEqual(["en", "Yes", "No"]);
  expect(await read("player2", "xx")).toEqual(["en", "Yes", "No"]);
});
