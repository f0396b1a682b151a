// From what a script has caused to steps in the ledgers.
import { isMovement, type Operation } from "../../rules/engine/consequence.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import type { Script, Surroundings } from "../../rules/engine/play.ts";
import { type Caused, Replay } from "../../rules/engine/replay.ts";
import { actionsOf } from "../../rules/mechanics/shared-actions.ts";
import type { Draft } from "../plan/draft.ts";
import type { TokenStep } from "../plan/ledgers.ts";
import { drive } from "./drive.ts";
import type { Job } from "./job.ts";

/** Where a script's steps go, and the tokens that have steps of it from an earlier replay. */
export interface Slot {
  source: string;
  affected?: string[];
}

/** One step for each stage and token. A stage that is still to happen comes after everything. */
function stepsOf(caused: Caused[], source: string): TokenStep[] {
  const steps = new Map<string, TokenStep>();
  for (const { stage, consequence, move } of caused) {
    const { who, derived, ...action } = consequence;
    const key = `${stage.checkpoint} ${who}`;
    const step = steps.get(key) ?? { who, source, order: stage.order ?? Infinity, operations: [] };
    steps.set(key, step);
    const operation: Operation | undefined = isMovement(action) || derived ? undefined : action;
    if (operation) step.operations.push(operation);
    if (move?.from && move.to)
      step.move = { from: step.move?.from ?? move.from, to: move.to, slides: step.move?.slides ?? move.slides };
  }
  return [...steps.values()];
}

function amend(draft: Draft, { source, affected }: Slot, caused: Caused[]): void {
  draft.amend(affected ?? [], (step) => !!affected && step.source === source, stepsOf(caused, source));
}

/** The fight as a script meets it: at the time of its present stage, with what it has caused so far. */
export function fightSeenBy(draft: Draft, slot: Slot): (play: Replay) => Surroundings {
  return ({ caused, stage }) => {
    if (caused.length === 0 && !slot.affected && stage.order === undefined) return draft;
    const trial = draft.fork();
    amend(trial, slot, caused);
    return trial.fork(stage.order);
  };
}

/** Dates the stage that happens now, and puts the script's steps in place of its earlier ones. Gives their tokens. */
export function record({ draft, ports }: Job, play: Replay, slot: Slot): string[] {
  const affected = draft.open(play.consequences.map(({ who }) => who));
  for (const stage of play.stages) stage.order ??= ports.nextOrder(draft.ledgers.lastOrder);
  amend(draft, slot, play.caused);
  return affected;
}

/** Plays a script that happens now and asks nobody, and adds its steps. */
export async function playNow(
  job: Job,
  event: GameEvent,
  source: string,
  script: (play: Replay) => Script,
): Promise<Replay> {
  const action = actionsOf(job.rules.ruleSet)[event.action];
  const play = new Replay({ event, action, house: job.rules.house, surroundings: fightSeenBy(job.draft, { source }) });
  await drive(play, script(play), { dice: job.dice });
  record(job, play, { source });
  return play;
}
