import type { Change } from "../flow/card.ts";
import { Draft } from "../flow/draft.ts";
import type { Arena } from "../flow/ports.ts";
import type { Marks } from "../flow/upkeep.ts";
import type { Point } from "../rules/core/event.ts";
import { isTree, withValueAt } from "../rules/core/paths.ts";
import type { RuleSet } from "../rules/core/rule-set.ts";
import { forceMove } from "./board/move.ts";
import { metresPerUnitOf, readBoard } from "./board/read.ts";
import { writeSaddle } from "./board/saddle.ts";
import { removal } from "./compat.ts";
import { combatOf, creatureOf } from "./creatures.ts";
import { ensureWriter } from "./election.ts";
import { flagsOf, type Update } from "./flags.ts";
import { isNewer } from "./migration/newer.ts";
import { footing, type Status } from "./package.ts";
import { setPosture, setStatus } from "./statuses.ts";

export interface ActorFlags {
  /** The last plan that was written to this actor. */
  mark: string;
  /** False once its combat is over. */
  upkeep: Marks | false;
}

/** The option on an actor update that says it is the writer's and no edit by hand. */
export const BY_WRITER = "footingWriter";

/** An update merges objects, so keys that are to go must be named. */
function replacing(from: unknown, to: unknown): unknown {
  if (!isTree(from) || !isTree(to)) return to;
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

function writesFor(token: TokenDocument.Implementation, change: Change): Promise<unknown>[] {
  const { actor } = token;
  switch (change.kind) {
    case "position":
      return [forceMove(token, change.to, change.pushed ? "push" : "place")];
    case "saddle":
      return [writeSaddle(token, change.to)];
    case "posture":
      return actor ? setPosture(actor, change.to) : [];
    case "condition":
      return actor ? [setStatus(actor, change.condition as Status, change.to)] : [];
    case "data":
      return [];
  }
}

async function updateActor(actor: Actor.Implementation, changes: Change[], flags: Partial<ActorFlags>): Promise<void> {
  const data = changes.filter((change) => change.kind === "data");
  const update = Object.entries(flags).reduce(
    (root, [key, value]) => withValueAt(root, `flags.${footing().id}.${key}`, value),
    dataUpdate(data),
  );
  await actor.update(update, { [BY_WRITER]: true } as object);
}

/** One update per actor, and everything at once. `flagsByToken` ride along with that actor's data. */
export async function writeChanges(
  scene: Scene.Implementation,
  changes: Change[],
  flagsByToken: Map<string, Partial<ActorFlags>>,
): Promise<void> {
  ensureWriter();
  const actorKey = (id: string): string | undefined => scene.tokens.get(id)?.actor?.uuid;
  const byActor = new Map([...flagsByToken].map(([id, flags]) => [actorKey(id), { id, flags }]));
  const updates = [...byActor].flatMap(([key, { id, flags }]) => {
    const actor = scene.tokens.get(id)?.actor;
    return actor
      ? [
          updateActor(
            actor,
            changes.filter(({ who }) => actorKey(who) === key),
            flags,
          ),
        ]
      : [];
  });
  // An unlinked token may have no delta until its actor is first written to, and two writes must not both make one.
  const firstWrites = new Map(
    [...flagsByToken.keys()].map((id): [string, unknown] => [id, Promise.allSettled(updates)]),
  );
  const others = changes.flatMap((change) => {
    const token = scene.tokens.get(change.who);
    if (!token) return [];
    if (token.actorLink || token._source.delta || !["posture", "condition"].includes(change.kind))
      return writesFor(token, change);
    const inTurn = Promise.resolve(firstWrites.get(change.who))
      .then(ensureWriter)
      .then(() => Promise.all(writesFor(token, change)));
    firstWrites.set(change.who, inTurn);
    return [inTurn];
  });
  const failure = (await Promise.allSettled([...updates, ...others])).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

export function flagsForData(changes: Change[], flags: Partial<ActorFlags>): Map<string, Partial<ActorFlags>> {
  return new Map(changes.filter(({ kind }) => kind === "data").map(({ who }) => [who, flags]));
}

export function arenaOf(scene: Scene.Implementation): Arena {
  const actorOf = (id: string): Actor.Implementation | undefined => scene.tokens.get(id)?.actor ?? undefined;
  const keys = new Map<string, string | undefined>();
  return {
    board: () => readBoard(scene),
    creature(id, ruleSet) {
      const token = scene.tokens.get(id);
      return token?.actor && !isNewer("actor", token.actor) ? creatureOf(token, ruleSet) : undefined;
    },
    actorKey: (id) => (keys.has(id) ? keys : keys.set(id, actorOf(id)?.uuid)).get(id),
    name: (id) => scene.tokens.get(id)?.name,
    measure: (metres) => ({ distance: metres / metresPerUnitOf(scene), units: scene.grid.units.slice(0, 20) }),
    isHidden: (id) => scene.tokens.get(id)?.hidden ?? false,
    renewal(id) {
      const actor = actorOf(id);
      const marks = actor && flagsOf<ActorFlags>(actor).upkeep;
      if (marks) return `${marks.fight} ${marks.renewed}`;
      const combat = actor && combatOf(actor);
      return combat ? `${combat.id} ${combat.round}` : "";
    },
    mark: (id) => flagsOf<ActorFlags>(actorOf(id) ?? {}).mark,
    write: (changes, mark) => writeChanges(scene, changes, flagsForData(changes, { mark })),
  };
}

/** The scene as the rules see it now. Use it at once: it does not follow later changes. */
export function surroundingsOf(
  scene: Scene.Implementation,
  ruleSet: RuleSet = footing().activeRuleSet(),
  origin?: Point,
): Draft {
  return new Draft(arenaOf(scene), ruleSet, origin);
}
