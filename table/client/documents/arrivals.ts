/** A write on its way in, as every tab receives it: all of it is applied, then its hooks fire. */
import { addTo, applyChanges, clone, findIn, removeFrom } from "../../data.ts";
import { isSynthetic, recordInDelta } from "../../hierarchy.ts";
import type { Data, Operation, Source } from "../../protocol.ts";
import { documentClass } from "../config.ts";
import { worldCollection } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { descend } from "../uuid.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function applyEntry({ action, documentName }: Operation, parent: Document | null, entry: Source): Document | undefined {
  if (parent?.documentName === "Token") {
    const { actor } = parent as TokenDocument;
    if (actor) applyChanges(actor._source, entry);
    return actor ?? undefined;
  }
  const collection = parent ? parent.getEmbeddedCollection(documentName) : worldCollection(documentName);
  const document = collection.get(entry._id);
  if (action === "delete") {
    removeFrom(collection._source, entry._id);
    collection._expel(entry._id);
    return document;
  }
  if (action === "create") {
    const source = documentClass(documentName).cleanData(clone(entry)) as Source;
    addTo(collection._source, source);
    return collection._admit(source);
  }
  const source = applyChanges(findIn(collection._source, entry._id) ?? {}, entry) as Source;
  if (!document) return collection._admit(source);
  if (!parent?._preparesChildren) document._refresh(entry);
  return document;
}

function attempt(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

export function receiveOperation(operation: Operation, userId: string): void {
  const { action, documentName, entries } = operation;
  const parent = descend(operation.parent) ?? null;
  if (operation.parent.length && !parent) return;
  const applied = entries.flatMap((entry) => {
    const document = applyEntry(operation, parent, entry);
    return document ? [{ document, entry }] : [];
  });

  let root = parent?._preparesChildren ? parent : null;
  while (root?.parent?._preparesChildren) root = root.parent;
  if (isSynthetic(operation)) {
    const token = descend(operation.parent.slice(0, 2)) as TokenDocument;
    const { actor, baseActor } = token;
    if (!token._source.delta) {
      token._source.delta = {};
      token._refresh();
    }
    if (actor && baseActor) recordInDelta(token._source.delta as Data, baseActor._source, actor._source, operation);
    token._rebuildActor();
  } else root?._refresh();

  const options = { ...operation.options, action, parent };
  for (const { document, entry } of applied) {
    if (action === "create") attempt(() => document._onCreate(entry, options, userId));
    else if (action === "update") attempt(() => document._onUpdate(entry, options, userId));
    else attempt(() => document._onDelete(options, userId));
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  for (const { document } of applied) {
    if (action === "update") attempt(() => document._afterUpdate(options, userId));
    if (action === "delete") for (const app of Object.values(document.apps)) app.close({});
    else if (operation.options.render !== false) document.render();
  }
  if (operation.options.render === false) return;
  for (let holder = parent; holder?._preparesChildren; holder = holder.parent) holder.render();
}
