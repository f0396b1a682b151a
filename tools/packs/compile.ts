import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest } from "../package/build-package.ts";
import { writeJson } from "../package/files.ts";
import { adventurePack } from "./adventure.ts";
import { creaturePack } from "./creatures.ts";
import { named, type PackDocument } from "./document.ts";
import { equipmentPack } from "./equipment.ts";
import { rulesPack } from "./journal.ts";
import { macroPack } from "./macros.ts";

interface Pack {
  collection: string;
  documents(): PackDocument[];
  /** The field whose documents are stored under keys of their own. */
  embedded?: string;
}

const PACKS: Record<string, Pack> = {
  equipment: { collection: "items", documents: equipmentPack },
  creatures: { collection: "actors", documents: creaturePack, embedded: "items" },
  macros: { collection: "macros", documents: macroPack },
  rules: { collection: "journal", documents: rulesPack, embedded: "pages" },
  adventure: { collection: "adventures", documents: adventurePack },
};

const STAMPED_CHILDREN = ["items", "pages", "actors", "scenes", "macros"];

/** Marks the data as of the oldest Foundry supported, from which a newer one migrates it. */
function stamped(document: PackDocument, coreVersion: string): PackDocument {
  const children = STAMPED_CHILDREN.filter((field) => field in document).map((field) => [
    field,
    (document[field] as PackDocument[]).map((child) => stamped(child, coreVersion)),
  ]);
  return { ...document, ...Object.fromEntries(children), _stats: { coreVersion } };
}

function keyed(document: PackDocument, { collection, embedded }: Pack): PackDocument {
  const result: PackDocument = { ...document, _key: `!${collection}!${document._id}` };
  if (!embedded) return result;
  result[embedded] = (document[embedded] as PackDocument[]).map((child) => ({
    ...child,
    _key: `!${collection}.${embedded}!${document._id}.${child._id}`,
  }));
  return result;
}

/** Compiles each pack that the manifest lists, and leaves a readable copy of it in `build/packs/`. */
export async function compilePacks(manifest: Manifest, folder: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "footing-packs-"));
  try {
    for (const { name, path } of manifest.packs) {
      const pack = named(PACKS, name, "the manifest");
      const documents = pack.documents().map((document) => stamped(document, manifest.compatibility.minimum));
      writeJson(`build/packs/${name}.json`, documents);
      for (const document of documents) writeJson(`${staging}/${name}/${document._id}.json`, keyed(document, pack));
      await compilePack(`${staging}/${name}`, `${folder}/${path}`);
      // LevelDB's diary of this build, which Foundry does not need.
      rmSync(`${folder}/${path}/LOG`, { force: true });
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
