// Plays scripts for creatures without a card, and writes the lot together.
import type { Board } from "../../board/types.ts";
import type { Change } from "../../flow/plan/change.ts";
import { Draft } from "../../flow/plan/draft.ts";
import type { Rules, SceneReader } from "../../flow/ports.ts";
import type { UpkeepJob } from "../../flow/resolve/upkeep.ts";
import { creatureOf, isToken, type Subject } from "../actors/creatures.ts";
import { ledgerOf } from "../actors/ledger-flag.ts";
import { actorKeyOf } from "../actors/turn-order.ts";
import { type ActorFlags, sceneReaderOf } from "../board/scene-reader.ts";
import { postReport } from "../chat/post.ts";
import { FoundryDice } from "../chat/rolls.ts";
import { isNewer } from "../migration/newer.ts";
import { rulesOf } from "../settings.ts";
import { checkOnWriter, ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { ports, requestQueue } from "./foundry-ports.ts";
import { flagsForData, writeActor, writeChanges } from "./write.ts";

type Flags = Map<string, Partial<ActorFlags>>;

/** It may give flags to store with the creature's changes. */
export type UpkeepStep = (job: UpkeepJob, who: string, subject: Subject) => Promise<Partial<ActorFlags> | undefined>;

/** A scene, or an actor that is on none. */
interface Stage {
  reader: SceneReader;
  write(changes: Change[], flags: Flags): Promise<void>;
}

const NO_BOARD: Board = {
  grid: { kind: "gridless", size: 1, metresPerCell: 1 },
  bounds: { x: 0, y: 0, width: 0, height: 0 },
  walls: [],
  ledges: [],
  pieces: new Map(),
  snap: (_piece, position) => position,
};

function stageOf(place: Scene.Implementation | Actor.Implementation): Stage {
  if (place.documentName === "Scene")
    return { reader: sceneReaderOf(place), write: (changes, flags) => writeChanges(place, changes, flags) };
  const reader: SceneReader = {
    id: "",
    board: () => NO_BOARD,
    creature(id, ruleSet) {
      const creature = id === place.id && !isNewer("actor", place) ? creatureOf(place, ruleSet) : undefined;
      return creature && { ...creature, id, saddle: undefined, rider: undefined };
    },
    actorKey: (id) => id,
    name: () => place.name,
    measure: (distance) => ({ distance, units: "m" }),
    isHidden: () => !place.hasPlayerOwner,
    ledger: (_id, ruleSet) => ledgerOf(place, ruleSet),
    mark: () => undefined,
  };
  return { reader, write: (changes, flags) => writeActor(place, changes, flags.get(place.id ?? "")) };
}

async function runOn({ reader, write }: Stage, subjects: Subject[], step: UpkeepStep, rules: Rules): Promise<void> {
  const draft = new Draft(reader, rules.ruleSet, undefined, ports.nextOrder());
  const job: UpkeepJob = { rules, ports, draft, dice: new FoundryDice(), reports: [] };
  const flags: Flags = new Map();
  for (const subject of subjects) {
    const { id } = subject;
    const own = id && draft.creature(id) ? await step(job, id, subject) : undefined;
    if (id && own) flags.set(id, own);
  }
  const writes = draft.writes();
  await write(writes, new Map([...flagsForData(writes, {}), ...flags]));
  for (const { who, ...report } of job.reports) {
    ensureWriter();
    const cast = { names: { [who]: reader.name(who) ?? "" }, hidden: reader.isHidden(who) ? [who] : [] };
    await postReport({ ...report, ...cast }, { whisper: [], blind: false });
  }
}

/** Does a step once for each actor. */
export async function runUpkeep(subjects: Subject[], step: UpkeepStep, rules: Rules = rulesOf()): Promise<void> {
  const seen = new Set<string>();
  const byPlace = new Map<Scene.Implementation | Actor.Implementation, Subject[]>();
  for (const subject of subjects) {
    const [key, place] = [actorKeyOf(subject), isToken(subject) ? subject.parent : subject];
    if (!place || seen.has(key)) continue;
    seen.add(key);
    if (!byPlace.get(place)?.push(subject)) byPlace.set(place, [subject]);
  }
  for (const [place, here] of byPlace) await runOn(stageOf(place), here, step, rules);
}

/** In any other tab it only makes sure that there is a writer, who will find the work in what is stored. */
export function queueUpkeep(job: () => Promise<void>): Promise<void> {
  if (isWriter()) return requestQueue.queue(job).catch(warnIfStillWriter);
  checkOnWriter();
  return Promise.resolve();
}
