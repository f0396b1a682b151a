import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { valueAt } from "../../module/rules/util/paths.ts";
import { filesIn, readData, write } from "../../tools/package/files.ts";
import { PACKAGES } from "../../tools/package/packages.ts";

const SHARED_KEYS = `id title description version authors license compatibility esmodules styles languages documentTypes
  packs packFolders socket relationships flags`;
const MANIFEST_KEYS = {
  "system.json": `${SHARED_KEYS} background grid initiative primaryTokenAttribute secondaryTokenAttribute`.split(/\s+/),
  "module.json": SHARED_KEYS.split(/\s+/),
};

const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];

describe.each(PACKAGES)("the zip of $id, unpacked into a clean folder", ({ id, manifest: manifestName }) => {
  const root = fs.mkdtempSync(join(tmpdir(), "footing-zip-"));
  const folder = join(root, id);
  const read = (path) => fs.readFileSync(join(folder, path), "utf8");
  const missing = (paths) => paths.filter((path) => !fs.existsSync(join(folder, path)));
  const packs = {};
  let manifest;
  let texts;

  beforeAll(async () => {
    const files = unzipSync(fs.readFileSync(`dist/${id}.zip`));
    for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
    manifest = JSON.parse(read(manifestName));
    for (const { name, path } of manifest.packs) {
      await extractPack(join(folder, path), join(root, name));
      packs[name] = filesIn(join(root, name)).map(readData);
    }
    const named = Object.keys(files).filter((path) => /\.(mjs|css|hbs|json)$/.test(path) && !path.startsWith("lang/"));
    texts = [...named.map(read), JSON.stringify(packs)].join("\n");
  });
  afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

  test("has a manifest of known keys, which claims no run in Foundry and no address", () => {
    expect(MANIFEST_KEYS[manifestName]).toEqual(expect.arrayContaining(Object.keys(manifest)));
    expect(manifest).toMatchObject({ id, version: readData("package.json").version });
    expect(manifest.compatibility).toEqual({ minimum: expect.stringMatching(/^13\.\d+$/) });
  });

  test("holds every file that its manifest names, and the credits", () => {
    const { esmodules, styles, languages, license } = manifest;
    expect(missing([...esmodules, ...styles, ...languages.map(({ path }) => path), license])).toEqual([]);
    const art = filesIn(join(folder, "assets")).filter((path) => /\/(status|items|tokens)\//.test(path));
    expect(art.length).toBeGreaterThan(4);
    for (const path of art) expect(read("CREDITS.md")).toContain(path.slice(folder.length + 1));
  });

  test("holds every file that its code, templates and packs name", () => {
    const paths = found(texts, new RegExp(`(?:["'\`(]|s/${id}/)((?:assets|templates)/[\\w/-]+\\.\\w+)`, "g"));
    // Foundry's own templates are not ours to ship.
    const ours = paths.filter((path) => !path.startsWith("templates/generic/"));
    expect(ours.length).toBeGreaterThan(0);
    expect(missing(ours)).toEqual([]);
    const statuses = ["oneKnee", "reeling", "shaken", "astride", "pinned"];
    expect(missing(statuses.map((status) => `assets/status/${status}.svg`))).toEqual([]);
  });

  test("has every language key that is named in full", () => {
    const strings = JSON.parse(read("lang/en.json"));
    const short = found(texts, /\b(?:text\(|about\([\w.]+,)["`]([a-z]\w*(?:\.\w+)+)["`]/g).map(
      (key) => `FOOTING.${key}`,
    );
    const types = Object.entries(manifest.documentTypes ?? {}).flatMap(([name, subtypes]) =>
      Object.keys(subtypes).map((type) => `TYPES.${name}.${manifestName === "module.json" ? `${id}.` : ""}${type}`),
    );
    const keys = [...found(texts, /["'`](FOOTING(?:\.\w+)+)\\?["'`]/g), ...short, ...types];
    expect(keys.length).toBeGreaterThan(50);
    expect(keys.filter((key) => valueAt(strings, key) === undefined)).toEqual([]);
  });

  test("gives back from each pack just what was put in", () => {
    const withoutKeys = (documents) =>
      JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
    const byId = (a, b) => a._id.localeCompare(b._id);
    for (const { name } of manifest.packs) {
      const sources = readData(`build/packs/${name}.json`).sort(byId);
      expect(sources.length).toBeGreaterThan(0);
      expect(withoutKeys(packs[name]).sort(byId)).toMatchObject(sources);
    }
    expect(found(JSON.stringify(packs), /"_id":"(.*?)"/g).filter((key) => !/^[a-z\d]{16}$/i.test(key))).toEqual([]);
  });

  test.runIf(manifestName === "system.json")(
    "has a journal page for each page of the rules, and those on checks, rolls and encounters",
    () => {
      expect(packs.rules.map(({ _id, pages }) => [_id, pages.length])).toEqual([
        ["footingRules0000", filesIn("docs/rules").length + 3],
      ]);
    },
  );

  test("holds one script, which imports nothing, and its source map", () => {
    expect(fs.readdirSync(folder).filter((name) => name.includes(".mjs"))).toEqual([`${id}.mjs`, `${id}.mjs.map`]);
    expect(manifest.esmodules).toEqual([`${id}.mjs`]);
    expect(read(`${id}.mjs`).match(/(?<![.\w])import(\(|\{| *["`].\/)/g)).toBeNull();
  });
});

test("footing/rules can be imported by name, and has types", () => {
  const script = 'console.log(Object.keys(await import("footing/rules")).join())';
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(stdout.trim().split(",")).toEqual(expect.arrayContaining(["impact", "grit", "ground", "legs"]));
  expect(fs.readFileSync(readData("package.json").exports["./rules"].types, "utf8")).toContain("impact");
});
