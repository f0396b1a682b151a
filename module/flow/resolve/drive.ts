import type { Script } from "../../rules/core/play.ts";
import type { Answer, Part, Question } from "../../rules/core/question.ts";
import type { Replay } from "../../rules/core/replay.ts";
import { fit } from "../../rules/core/transcript.ts";
import type { Dice } from "../ports.ts";

type Roller = Pick<Dice, "roll" | "rollInHost">;

export interface Driver {
  dice: Dice;
  /** Whether the question goes to a person. Left out, none does. */
  waitsFor?(question: Question): boolean;
  /** The turn is over, so what would have gone to a person is answered for him. */
  turnEnded?: boolean;
  isSecret?(question: Question): boolean;
}

export async function rollFor(dice: Roller, part: Part, pick: Part["automatic"], kept: number[] = []): Promise<Answer> {
  if (part.hostRoll) return { choice: pick.choice, ...(await dice.rollInHost(part.hostRoll)) };
  const faces = part.choices.find(({ id }) => id === pick.choice)?.faces;
  const count = pick.count - kept.length;
  const rolls = faces !== undefined && (count > 0 || part.plus !== undefined);
  const rolled = rolls ? await dice.roll({ part: part.id, count, faces, plus: part.plus }) : [];
  return { choice: pick.choice, dice: [...kept, ...rolled] };
}

const countsFor = (part: Part, answer: Answer | undefined): number[] | undefined =>
  part.choices.find(({ id }) => id === answer?.choice)?.counts;

/** An answer that is short of dice keeps its faces, and gets as few more as it needs. Without one, the automatic choice. */
async function complete(dice: Roller, part: Part, short: Answer | undefined): Promise<Answer> {
  const counts = countsFor(part, short);
  if (short && counts && (short.dice.length > 0 || !short.automatic))
    return {
      ...short,
      ...(await rollFor(dice, part, { choice: short.choice, count: Math.min(...counts) }, short.dice)),
    };
  const answer = await rollFor(dice, part, part.automatic);
  return part.choices.length > 1 ? { ...answer, automatic: true } : answer;
}

function leavesNothingToDo({ parts }: Question): boolean {
  return parts.every(({ choices }) => choices.length === 1 && choices[0]?.counts.every((count) => count === 0));
}

/** Runs a script until it ends, or until a person has to answer. */
export async function drive<Result>(
  play: Replay,
  script: Script<Result>,
  driver: Driver,
): Promise<{ question: Question } | { result: Result }> {
  const { answers, heard } = play.transcript;
  for (;;) {
    const step = script.next();
    if (step.done) return { result: step.value };
    const asked = step.value;
    if (asked.kind === "announcement") {
      heard[asked.id] = driver.dice.announce(asked, play.event);
      continue;
    }
    // Somebody whose choice is no longer on offer is asked again.
    const isOpen = asked.parts.every((part) => !answers[part.id]?.automatic && !countsFor(part, answers[part.id]));
    const isForPerson = isOpen && !leavesNothingToDo(asked) && !!driver.waitsFor?.(asked);
    if (isForPerson && !driver.turnEnded) return { question: asked };
    const dice: Roller = {
      roll: (thrown) => driver.dice.roll({ ...thrown, secret: driver.isSecret?.(asked) }),
      rollInHost: (roll) => driver.dice.rollInHost(roll, driver.isSecret?.(asked)),
    };
    for (const part of asked.parts) {
      if (fit(part, answers[part.id])) continue;
      const answer = await complete(dice, part, answers[part.id]);
      answers[part.id] = isForPerson && asked.asks === "owner" ? { ...answer, late: true } : answer;
    }
  }
}

/** Replays what is known already, and stops at the first thing that is not. */
export function dryRun<Result>(script: Script<Result>): { result: Result } | { open: Question | undefined } {
  const step = script.next();
  if (step.done) return { result: step.value };
  return { open: step.value.kind === "question" ? step.value : undefined };
}
