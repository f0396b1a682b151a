// An update carries values, not differences. So when the writer's and a user's cross on the way, the later one would
// wipe out the earlier. Whoever sent the later one notices, and adds what the writer meant to add.
import { roundFloat } from "../../rules/util/round.ts";
import { valueAt } from "../../rules/util/paths.ts";
import type { Update } from "../flags.ts";
import { warn } from "../i18n.ts";

/** The option on an update that says it is the writer's and no edit by hand. It has, by path, what that adds to a number. */
export const BY_WRITER = "footingWriter";

type Counted = Actor.Implementation | Item.Implementation;
type Numbers = Record<string, number>;
type Sums = [path: string, by: number][];

/** By uuid: the updates of this tab that have yet to arrive, with the values that those numbers should have instead. */
const ofWriter = new Map<string, { sums: Sums; due: Numbers }>();
const byHand = new Map<string, { edit: Update; due: Numbers }>();

const numberAt = (data: unknown, path: string): number | undefined => {
  const value = valueAt(data, path);
  return typeof value === "number" ? value : undefined;
};

const plus = (value: number, by: number): number => Math.max(0, roundFloat(value + by));

function mend(document: Counted, due: Update): Promise<unknown> {
  return Object.keys(due).length > 0 ? document.update(due, { [BY_WRITER]: [] } as object) : Promise.resolve();
}

/** An update of the writer's. Resolves to whether it was made: another module may veto it. */
export async function updateAsWriter(document: Counted, update: Update, sums: Sums = []): Promise<boolean> {
  const own = { sums, due: {} };
  ofWriter.set(document.uuid, own);
  try {
    if (!(await document.update(update, { [BY_WRITER]: sums } as object))) return false;
  } finally {
    ofWriter.delete(document.uuid);
  }
  await mend(document, own.due);
  return true;
}

function sent(document: Counted, edit: Update, options: object): void {
  if (!(BY_WRITER in options))
    byHand.set(document.uuid, { edit: changedIn(edit, document._source) as Update, due: {} });
}

/** A sheet submits every field, but only those that differ are sent. */
function changedIn(edit: unknown, stored: unknown): unknown {
  if (typeof edit !== "object" || edit === null) return edit === stored ? undefined : edit;
  return Object.fromEntries(Object.entries(edit).map(([key, value]) => [key, changedIn(value, valueAt(stored, key))]));
}

function writerArrived({ uuid }: Counted, sums: Sums, userId: string): void {
  const hand = byHand.get(uuid);
  if (userId === game.user.id) ofWriter.delete(uuid);
  for (const [path, by] of sums) {
    const edited = hand && (hand.due[path] ?? numberAt(hand.edit, path));
    if (hand && edited !== undefined) hand.due[path] = plus(edited, by);
  }
}

function editArrived(document: Counted, changed: Update, userId: string): void {
  const [writer, hand] = [ofWriter.get(document.uuid), byHand.get(document.uuid)];
  for (const [path, by] of writer?.sums ?? []) {
    const edited = numberAt(changed, path);
    if (writer && edited !== undefined) writer.due[path] = plus(edited, by);
  }
  if (!hand || userId !== game.user.id) return;
  byHand.delete(document.uuid);
  // An edit that was vetoed never arrives, and this one may be from another tab of his.
  const isThatEdit = ([path]: [string, number]): boolean => numberAt(changed, path) === numberAt(hand.edit, path);
  mend(document, Object.fromEntries(Object.entries(hand.due).filter(isThatEdit))).catch(warn);
}

function arrived(document: Counted, changed: Update, options: object, userId: string): void {
  const sums: unknown = Reflect.get(options, BY_WRITER);
  if (Array.isArray(sums)) writerArrived(document, sums, userId);
  else if (!sums) editArrived(document, changed, userId);
}

export function registerCrossedUpdates(): void {
  Hooks.on("preUpdateActor", sent);
  Hooks.on("preUpdateItem", sent);
  Hooks.on("updateActor", arrived);
  Hooks.on("updateItem", arrived);
}
