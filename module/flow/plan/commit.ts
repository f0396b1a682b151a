import { isEqual } from "../../rules/core/paths.ts";
import { text } from "../../rules/core/text.ts";
import { startJob, type CardJob } from "../resolve/advance.ts";
import type { Card, Change, Pending } from "../card/card.ts";
import { inverse } from "./change.ts";
import type { Draft } from "./draft.ts";
import { NoLongerWriter, type StoredCard, type Ports } from "../ports.ts";

/** Notes the name of every token that the card speaks of, and whether players may know it. */
export function recordNames({ card, draft: { reader } }: Pick<CardJob, "card" | "draft">): void {
  const { actor, targets } = card.event;
  const mentioned = [...JSON.stringify([card.runs, card.offers]).matchAll(/"(?:token|who|of|mount)":"([^"]+)"/g)].map(
    ([, id]) => id,
  );
  for (const id of new Set([actor, ...targets, ...mentioned])) {
    const name = id === undefined || id in card.names ? undefined : reader.name(id);
    if (id === undefined || name === undefined) continue;
    card.names[id] = name;
    if (reader.isHidden(id)) card.hidden = [...(card.hidden ?? []), id];
  }
}

function isMade(draft: Draft, change: Change, mark: string): boolean {
  return change.kind === "data" ? draft.reader.mark(change.who) === mark : isEqual(draft.current(change), change.to);
}

/** The change on top of whatever was edited by hand while nobody was writing. */
function rebased(draft: Draft, change: Change): Change[] {
  const current = draft.current(change);
  if (current === undefined) return [];
  if (isEqual(current, change.from) || change.kind === "posture") return [{ ...change, from: current } as Change];
  if (change.kind !== "data" || !change.relative) return [];
  return [{ ...change, from: current, to: Math.max(0, Number(current) + Number(change.to) - Number(change.from)) }];
}

async function rollBack(ports: Ports, stored: StoredCard, { writes, mark, fallback }: Pending): Promise<void> {
  const { draft } = startJob(ports, stored);
  // A posture takes two writes, so it can be half made.
  const made = writes.filter((change) => change.kind === "posture" || isMade(draft, change, mark));
  let notice = text("flow.rolledBack");
  try {
    await ports.write(
      stored.card.event.scene,
      made.map(inverse).flatMap((change) => rebased(draft, change)),
      `${mark}-back`,
    );
  } catch (error) {
    if (error instanceof NoLongerWriter) throw error;
    ports.report(error);
    notice = text("flow.notRolledBack");
  }
  await ports.cards.save({
    ...stored,
    card: { ...fallback, names: stored.card.names, hidden: stored.card.hidden, notice },
  });
}

function newsOf({ state, runs }: Card): "applied" | "undone" | undefined {
  if (state === "undone") return state;
  return state === "applied" || runs.some((run) => run.target !== undefined && run.changes) ? "applied" : undefined;
}

async function carryOut(ports: Ports, stored: StoredCard, pending: Pending, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (error instanceof NoLongerWriter) throw error;
    ports.report(error);
    return rollBack(ports, stored, pending);
  }
  await ports.cards.save({ ...stored, card: { ...stored.card, pending: null } }, newsOf(stored.card));
}

/** Stores the plan, makes its writes, and marks the card. A writer that dies between these leaves enough to go on from. */
export async function commit(work: CardJob, fallback: Card): Promise<void> {
  const { ports, id, card, audience, draft } = work;
  recordNames(work);
  // An offer that is settled after an Undo does not move that Undo in time.
  if (fallback.state !== "undone") card.touched = ports.nextOrder();
  const writes = draft.writes();
  if (writes.length === 0) {
    const before = ports.cards.get(id)?.card;
    const settled = (of: Card | undefined): number => of?.runs.filter((run) => run.changes).length ?? 0;
    const isNews =
      settled(before) !== settled(card) || before?.state !== card.state || before.revision !== card.revision;
    return ports.cards.save({ id, card, audience }, isNews ? newsOf(card) : undefined);
  }
  const pending: Pending = { mark: `${id}-${ports.nextOrder()}`, writes, fallback };
  await ports.cards.save({ id, card: { ...card, pending }, audience });
  await carryOut(ports, { id, card, audience }, pending, () => ports.write(card.event.scene, writes, pending.mark));
}

/** Makes the writes that an interrupted writer did not get to. */
export async function finish(ports: Ports, stored: StoredCard, pending: Pending): Promise<void> {
  const { draft } = startJob(ports, stored);
  const left = pending.writes.filter((change) => change.kind === "posture" || !isMade(draft, change, pending.mark));
  const card = { ...stored.card, notice: text("flow.finishedLate") };
  await carryOut(ports, { ...stored, card }, pending, () =>
    ports.write(
      card.event.scene,
      left.flatMap((change) => rebased(draft, change)),
      pending.mark,
    ),
  );
}
