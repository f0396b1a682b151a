import { has } from "../../rules/engine/creature.ts";
import { MISSILES } from "../../rules/mechanics/missiles.ts";
import { clone, isEqual, valueAt } from "../../rules/util/paths.ts";
import { text } from "../../rules/engine/text.ts";
import { type Card, eventsOf, type Pending } from "../card/card.ts";
import { type CardHook, NoLongerWriter, type Ports, type StoredCard } from "../ports.ts";
import { type CardJob, startJob } from "../resolve/job.ts";
import { type Change, inverse, rulesPath } from "../plan/change.ts";
import type { Draft } from "../plan/draft.ts";

/** Notes the name of every token that the card speaks of, and whether players may know it. */
export function recordNames({ card, draft }: Pick<CardJob, "card" | "draft">): void {
  const cast = eventsOf(card).flatMap(({ event }) => [event.actor, ...event.targets]);
  const said = JSON.stringify([card.runs.map((run) => ({ ...run, transcript: undefined })), card.offers]);
  const mentioned = [...said.matchAll(/"(?:token|who|of|mount)":"([^"]+)"/g)].map(([, id]) => id);
  for (const id of new Set([...cast, ...mentioned, ...card.runs.flatMap((run) => run.affected ?? [])])) {
    const name = id === undefined || id in card.names ? undefined : draft.reader.name(id);
    if (id === undefined || name === undefined) continue;
    card.names[id] = name;
    if (draft.reader.isHidden(id)) card.hidden = [...(card.hidden ?? []), id];
  }
}

/** The stored value of what the change is about; undefined if its token is gone. */
function currentValue(draft: Draft, change: Change): unknown {
  const creature = draft.creature(change.who);
  if (!creature) return undefined;
  switch (change.kind) {
    case "data":
      return valueAt(creature, rulesPath(change.path, draft.ruleSet.id)) ?? null;
    case "posture":
      return creature.posture;
    case "condition":
      return has(creature, change.condition);
    case "saddle":
      return creature.saddle ?? null;
    case "position":
      return draft.position(change.who);
    case "ledger":
      // Nobody but the writer changes it.
      return change.from;
  }
}

function isMade(draft: Draft, change: Change, mark: string): boolean {
  // Missiles are counted on their items, whose updates bear no mark.
  const isMarked = change.kind === "ledger" || (change.kind === "data" && !change.path.startsWith(MISSILES));
  if (isMarked) return draft.reader.mark(change.who) === mark;
  return isEqual(currentValue(draft, change), change.to);
}

/** The change on top of whatever was edited by hand while nobody was writing. */
function rebased(draft: Draft, change: Change): Change[] {
  const current = currentValue(draft, change);
  if (current === undefined) return [];
  if (isEqual(current, change.from) || change.kind === "posture") return [change];
  if (change.kind !== "data" || !change.relative) return [];
  return [{ ...change, from: current, to: Math.max(0, Number(current) + Number(change.to) - Number(change.from)) }];
}

async function rollBack(ports: Ports, stored: StoredCard, { writes, mark, fallback }: Pending): Promise<void> {
  const { draft } = startJob(ports, stored);
  const { event, names, hidden } = stored.card;
  // A posture takes two writes, so it can be half made.
  const made = writes.filter((change) => change.kind === "posture" || isMade(draft, change, mark));
  const back = made.flatMap((change) => rebased(draft, inverse(change)));
  let notice = text("flow.rolledBack");
  try {
    await ports.write(event.scene, back, `${mark}-back`);
  } catch (error) {
    if (error instanceof NoLongerWriter) throw error;
    ports.report(error);
    notice = text("flow.notRolledBack");
  }
  await ports.cards.save({ ...stored, card: { ...fallback, names, hidden, notice } });
}

function hookFor({ state, runs }: Card): CardHook | undefined {
  if (state === "undone") return state;
  const hasStruck = runs.some((run) => run.target !== undefined && (run.resolved || run.changes?.length));
  return state === "applied" || hasStruck ? "applied" : undefined;
}

async function carryOut(ports: Ports, stored: StoredCard, pending: Pending, writes: Change[]): Promise<void> {
  try {
    await ports.write(stored.card.event.scene, writes, pending.mark);
  } catch (error) {
    if (error instanceof NoLongerWriter) throw error;
    ports.report(error);
    return rollBack(ports, stored, pending);
  }
  await ports.cards.save({ ...stored, card: { ...stored.card, pending: undefined } }, hookFor(stored.card));
}

/** Stores the plan, makes its writes, and marks the card. A writer that dies between these leaves enough to go on from. */
export async function commit(job: CardJob, fallback: Card): Promise<void> {
  const { ports, id, card, audience, draft } = job;
  recordNames(job);
  const writes = draft.writes();
  if (writes.length === 0) {
    const before = ports.cards.get(id)?.card;
    if (isEqual(before, clone(card))) return;
    const progress = (of: Card | undefined): unknown => [
      of?.state,
      of?.revision,
      of?.runs.map((run) => !!run.resolved),
    ];
    return ports.cards.save(
      { id, card, audience },
      isEqual(progress(before), progress(card)) ? undefined : hookFor(card),
    );
  }
  const pending: Pending = { mark: `${id}-${ports.nextOrder()}`, writes, fallback };
  await ports.cards.save({ id, card: { ...card, pending }, audience });
  await carryOut(ports, { id, card, audience }, pending, writes);
}

/** Makes the writes that an interrupted writer did not get to. */
export async function finish(ports: Ports, stored: StoredCard, pending: Pending): Promise<void> {
  const { draft } = startJob(ports, stored);
  const left = pending.writes.filter((change) => change.kind === "posture" || !isMade(draft, change, pending.mark));
  const card = { ...stored.card, notice: text("flow.finishedLate") };
  const writes = left.flatMap((change) => rebased(draft, change));
  await carryOut(ports, { ...stored, card }, pending, writes);
}
