// Turns planned changes into updates of actors and tokens.
import { rounded } from "../../board/vector.ts";
import type { Change } from "../../flow/plan/change.ts";
import { patched } from "../../flow/ledger/patch.ts";
import { isToken, type Subject } from "../actors/creatures.ts";
import { actorAt, actorOf, stillExists, subjectAt } from "../actors/subjects.ts";
import { ledgerOf, withLedger } from "../actors/ledger-flag.ts";
import { MISSILES } from "../../rules/mechanics/missiles.ts";
import { isPlainObject, withValueAt } from "../../rules/util/paths.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { type ActorFlags, BY_WRITER } from "../board/scene-reader.ts";
import { forceAlong } from "../board/move.ts";
import { writeSaddle } from "../board/mounts.ts";
import { hasRideable } from "../board/rideable.ts";
import { removal } from "../compat.ts";
import { ensureWriter } from "./election.ts";
import { aroundRideable } from "./rideable.ts";
import type { Update } from "../flags.ts";
import { ended } from "../actors/inherited.ts";
import { footing } from "../package.ts";
import { setPosture, setStatus } from "../actors/statuses.ts";
import { sparingHeirs } from "./heirs.ts";

type FlagsByToken = Map<string, Partial<ActorFlags>>;

/** An update merges objects, so keys that are to go must be named. */
function replacing(from: unknown, to: unknown): unknown {
  if (!isPlainObject(from) || !isPlainObject(to)) return to;
  const keys = Object.keys({ ...from, ...to }).filter((key) => key in from || to[key] !== null);
  return Object.assign(
    {},
    ...keys.map((key) => ((to[key] ?? null) === null ? removal(key) : { [key]: replacing(from[key], to[key]) })),
  );
}

function dataUpdate(changes: (Change & { kind: "data" })[]): Update {
  const tree = (side: "from" | "to"): Update =>
    changes.reduce<Update>(
      (root, change) => withValueAt(root, `${footing().dataPath}.${change.path}`, change[side]),
      {},
    );
  return replacing(tree("from"), tree("to")) as Update;
}

function writesFor(subject: Subject, change: Change): Promise<unknown>[] {
  const actor = actorOf(subject);
  switch (change.kind) {
    case "position": {
      const [from, elevation] = [change.from.elevation ?? 0, change.to.elevation ?? 0];
      const end = { ...rounded(change.to), ...(elevation !== from && { elevation }) };
      return isToken(subject) ? [forceAlong(subject, [end], change.pushed ? "push" : "place")] : [];
    }
    case "saddle":
      return isToken(subject) ? [writeSaddle(subject, change.to)] : [];
    case "posture":
      return actor ? setPosture(actor, change.to) : [];
    case "condition":
      return actor ? [setStatus(actor, change.condition, change.to)] : [];
    case "data":
    case "ledger":
      return [];
  }
}

async function updateActor(actor: Actor.Implementation, changes: Change[], flags: Partial<ActorFlags>): Promise<void> {
  const all = changes.filter((change) => change.kind === "data");
  const data = all
    .filter(({ path }) => !`${path}.`.startsWith(MISSILES))
    .map((change) => ({ ...change, to: change.to ?? ended(actor, change.path) }));
  const patch = changes.find((change) => change.kind === "ledger");
  const ledgers = patch && withLedger(actor, patch.ruleSet, patched(ledgerOf(actor, patch.ruleSet), patch.to));
  const update = Object.entries({ ...flags, ...(ledgers && { ledgers }) }).reduce(
    (root, [key, value]) => withValueAt(root, `flags.${footing().id}.${key}`, value),
    dataUpdate(data),
  );
  await actor.update(update, { [BY_WRITER]: true } as object);
  // Not at the same time: an unlinked token may only now have got its delta.
  for (const { path, to } of all.filter((change) => change.path.startsWith(MISSILES) && change.to !== null))
    await actor.items.get(path.slice(MISSILES.length))?.update({ "system.quantity": to } as object);
}

/** One update per actor, and everything at once. `flagsByToken` ride along with that actor's data. */
async function writeAtOnce(scene: string, changes: Change[], flagsByToken: FlagsByToken): Promise<void> {
  ensureWriter();
  const actorKey = (id: string): string | undefined => actorAt(scene, id)?.uuid;
  const byActor = new Map([...flagsByToken].map(([id, flags]) => [actorKey(id), { id, flags }]));
  const changesByActor = new Map<string | undefined, Change[]>();
  for (const change of changes) {
    const key = actorKey(change.who);
    changesByActor.set(key, [...(changesByActor.get(key) ?? []), change]);
  }
  const updates = [...byActor].flatMap(([key, { id, flags }]) => {
    const actor = actorAt(scene, id);
    return actor ? [updateActor(actor, changesByActor.get(key) ?? [], flags)] : [];
  });
  // An unlinked token may have no delta until its actor is first written to, and two writes must not both make one.
  const updated = Promise.allSettled(updates);
  const firstWrites = new Map([...flagsByToken.keys()].map((id): [string, unknown] => [id, updated]));
  const others = changes.flatMap((change) => {
    const subject = subjectAt(scene, change.who);
    if (!subject) return [];
    const lacksDelta = isToken(subject) && !subject.actorLink && !subject._source.delta;
    if (!lacksDelta || !["posture", "condition"].includes(change.kind)) return writesFor(subject, change);
    const inTurn = Promise.resolve(firstWrites.get(change.who))
      .then(ensureWriter)
      .then(() => Promise.all(writesFor(subject, change)));
    firstWrites.set(change.who, inTurn);
    return [inTurn];
  });
  const failure = (await Promise.allSettled([...updates, ...others])).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

export function writeChanges(scene: string, changes: Change[], flagsByToken: FlagsByToken): Promise<void> {
  const write = (ours: Change[]): Promise<void> =>
    sparingHeirs(
      ours.map(({ who }) => who),
      () => writeAtOnce(scene, ours, flagsByToken),
    );
  const map = hasRideable() && game.scenes.get(scene);
  return map ? aroundRideable(map, changes, write) : write(changes);
}

export function flagsForData(changes: Change[], flags: Partial<ActorFlags>): FlagsByToken {
  return new Map(changes.filter(({ kind }) => kind === "data" || kind === "ledger").map(({ who }) => [who, flags]));
}

export async function writePlan(scene: string, changes: Change[], mark: string): Promise<void> {
  if (!stillExists(scene)) throw new Refusal(text("refusal.sceneGone"));
  await writeChanges(scene, changes, flagsForData(changes, { mark }));
}
