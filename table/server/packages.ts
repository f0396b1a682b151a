import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { isPlain } from "../data.ts";
import type { Data, Manifest, PackInfo, Source, Translation } from "../protocol.ts";

export interface Pack extends PackInfo {
  documents: Source[];
}

/** A system or a module, read from its folder through its manifest. */
export interface Package {
  kind: "system" | "module";
  folder: string;
  manifest: Manifest;
  translations: Translation[];
  packs: Pack[];
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, "utf8"), (key, value) => (key === "_key" ? undefined : value));
}

/** Reads a copy, because opening a LevelDB locks it and writes to it. */
async function readPack(path: string): Promise<Source[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = mkdtempSync(join(tmpdir(), "practice-table-"));
  try {
    cpSync(path, join(scratch, "pack"), { recursive: true });
    const out = join(scratch, "json");
    await extractPack(join(scratch, "pack"), out, { log: false });
    return readdirSync(out)
      .map((file) => readJson<Source>(join(out, file)))
      .filter(isPlain);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A file of tests opens many tables with the same packs. */
const packsRead = new Map<string, Source[]>();

export async function loadPackage(kind: Package["kind"], path: string): Promise<Package> {
  const folder = resolve(path);
  const manifestPath = join(folder, `${kind}.json`);
  if (!existsSync(manifestPath)) throw new Error(`There is no ${manifestPath}. Has "npm run build" been run?`);
  const manifest = readJson<Manifest>(manifestPath);
  const translations = (manifest.languages ?? []).map(({ lang, name = lang, path }) => ({
    lang,
    name,
    strings: readJson<Data>(join(folder, path)),
  }));
  const packs: Pack[] = [];
  for (const { name, label, type, path } of manifest.packs ?? []) {
    const packFolder = join(folder, path);
    const documents = packsRead.get(packFolder) ?? (await readPack(packFolder));
    packsRead.set(packFolder, documents);
    const index = documents.map(({ _id, name, img, type }) => ({ _id, name, img, type }));
    packs.push({ id: `${manifest.id}.${name}`, name, label, type, packageName: manifest.id, index, documents });
  }
  return { kind, folder, manifest, translations, packs };
}
