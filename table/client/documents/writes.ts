/** A write on its way out: cleaned, offered to the `pre` hooks of this tab alone, and sent. */
import { isPlain } from "../../data.ts";
import type { Data, Operation, Path, Source } from "../../protocol.ts";
import { documentClass } from "../config.ts";
import { request } from "../connection.ts";
import { game, worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifyError } from "../namespaces.ts";
import { readChanges } from "../operators.ts";
import { isEmpty, randomID } from "../utils.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function pathTo(document: Document | null | undefined): Path {
  return document ? [...pathTo(document.parent), [document.documentName, document.id]] : [];
}

function find(documentName: string, parent: unknown, id: unknown): Document | undefined {
  const holder = parent as Document | undefined;
  if (holder?.documentName === "Token") return (holder as TokenDocument).actor ?? undefined;
  const collection = holder ? holder.getEmbeddedCollection(documentName) : worldCollection(documentName);
  const key = String(id);
  return collection.get(key) ?? (collection.invalidDocumentIds.has(key) ? collection.getInvalid(key) : undefined);
}

function existing(documentName: string, parent: unknown, id: unknown): Document {
  const document = find(documentName, parent, id);
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

/** Invalid data is reported and left out; it does not reject the write. */
function validated<T>(documentName: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifyError(`${documentName} validation errors: ${(error as Error).message}`);
    return undefined;
  }
}

async function send(action: Operation["action"], documentName: string, entries: Source[], context: Data) {
  const { parent, pack, ...options } = context;
  if (!entries.length) return;
  if (pack) throw new Error(`The compendium ${pack as string} is locked.`);
  const operation = { action, documentName, parent: pathTo(parent as Document), entries, options };
  try {
    await request({ type: "modify", operation });
  } catch (error) {
    notifyError((error as Error).message);
    throw error;
  }
}

export async function createDocuments(documentName: string, list: Data[], context: Data): Promise<Document[]> {
  const options: Data = { ...context };
  const parent = (options.parent ?? null) as Document | null;
  const entries: Source[] = [];
  for (const given of list) {
    const data = readChanges(isPlain(given) ? given : (given as Document).toObject());
    if (!options.keepId) delete data._id;
    const document = validated(documentName, () => new (documentClass(documentName))(data, { parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${documentName}`, document, data, options, game.user.id)) continue;
    entries.push({ ...document.toObject(), _id: document.id ?? randomID() });
  }
  await send("create", documentName, entries, options);
  return entries.flatMap(({ _id }) => find(documentName, parent, _id) ?? []);
}

export async function updateDocuments(documentName: string, updates: Data[], context: Data): Promise<Document[]> {
  const options: Data = { diff: true, recursive: true, ...context };
  const entries: Source[] = [];
  const documents: Document[] = [];
  for (const update of updates) {
    const document = existing(documentName, options.parent, update._id);
    const changes = documentClass(documentName).migrateData(readChanges(update), document._source.type);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    // A move is planned first: Rideable reads its end in the hook, and strikes it out to hold a rider in the saddle.
    if ((await document._planUpdate(changes, options)) === false) continue;
    if (!Hooks.call(`preUpdate${documentName}`, document, changes, options, game.user.id)) continue;
    const difference = validated(documentName, () => document._difference(changes, options));
    if (isEmpty(difference)) continue;
    entries.push({ ...difference, _id: document.id });
    documents.push(document);
  }
  await send("update", documentName, entries, options);
  return documents;
}

export async function deleteDocuments(documentName: string, ids: string[], context: Data): Promise<Document[]> {
  const options: Data = { ...context };
  const documents: Document[] = [];
  for (const document of ids.map((id) => existing(documentName, options.parent, id))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${documentName}`, document, options, game.user.id)) documents.push(document);
  }
  const entries = documents.map(({ id }) => ({ _id: id }));
  await send("delete", documentName, entries, options);
  return documents;
}
