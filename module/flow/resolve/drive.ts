import type { Script } from "../../rules/core/play.ts";
import type { Answer, Part, Question } from "../../rules/core/question.ts";
import { fit, type Replay } from "../../rules/core/replay.ts";
import type { Dice } from "../ports.ts";

type Roller = Pick<Dice, "roll">;

export interface Driver {
  dice: Dice;
  /** Whether the question goes to a person. */
  waitsFor(question: Question): boolean;
  isSecret?(question: Question): boolean;
  /** What a person has just answered. */
  given?: Record<string, Answer>;
}

export async function rollFor(dice: Roller, part: Part, pick: Part["automatic"], kept: number[] = []): Promise<Answer> {
  const faces = part.choices.find(({ id }) => id === pick.choice)?.faces;
  const count = pick.count - kept.length;
  const rolls = faces !== undefined && (count > 0 || part.plus !== undefined);
  const rolled = rolls ? await dice.roll({ part: part.id, count, faces, plus: part.plus }) : [];
  return { choice: pick.choice, dice: [...kept, ...rolled] };
}

async function automatically(dice: Roller, part: Part): Promise<Answer> {
  const answer = await rollFor(dice, part, part.automatic);
  return part.choices.length > 1 && answer.dice.length === 0 ? { ...answer, automatic: true } : answer;
}

/** An answer that a correction has left short of dice keeps its faces, and gets as few more as it needs. */
function topUp(dice: Roller, part: Part, short: Answer | undefined): Promise<Answer> {
  const counts = part.choices.find(({ id }) => id === short?.choice)?.counts;
  return short && counts && !short.automatic
    ? rollFor(dice, part, { choice: short.choice, count: Math.min(...counts) }, short.dice)
    : automatically(dice, part);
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
  let { given } = driver;
  for (;;) {
    const step = script.next();
    if (step.done) return { result: step.value };
    const asked = step.value;
    if (asked.kind === "announcement") {
      heard[asked.id] = driver.dice.announce(asked, play.event);
      continue;
    }
    const answered = asked.parts.find(({ id }) => given?.[id]);
    if (answered) {
      play.memory.freeze(answered.id);
      Object.assign(answers, given);
      given = undefined;
    }
    const isNew = asked.parts.every(({ id }) => !answers[id]);
    if (isNew && !leavesNothingToDo(asked) && driver.waitsFor(asked)) return { question: asked };
    const dice: Roller = { roll: (thrown) => driver.dice.roll({ ...thrown, secret: driver.isSecret?.(asked) }) };
    for (const part of asked.parts) {
      if (!fit(part, answers[part.id])) answers[part.id] = await topUp(dice, part, answers[part.id]);
    }
  }
}

/** Replays what is known already, and stops at the first thing that is not. */
export function dryRun<Result>(script: Script<Result>): { result: Result } | { open: Question | undefined } {
  const step = script.next();
  if (step.done) return { result: step.value };
  return { open: step.value.kind === "question" ? step.value : undefined };
}
