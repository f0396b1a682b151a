// What an event would come to for each target, as far as that is known before any die is rolled.
import type { Rules } from "../../rules/engine/rule-set.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import type { Headline, Surroundings } from "../../rules/engine/play.ts";
import type { Odds, Question } from "../../rules/engine/question.ts";
import { emptyTranscript } from "../../rules/engine/transcript.ts";
import { type Opening, prepareRun } from "./scripts.ts";

/** The odds of a creature's first roll as it is recommended, or the outcome where nothing is rolled. */
export type Forecast = { who: string; odds: Odds } | { headline: Headline };

interface Reached {
  question?: Question;
  opening?: Opening;
  headline?: Headline;
}

function runToFirstRoll(
  rules: Rules,
  event: GameEvent,
  around: Surroundings,
  target?: string,
  opening?: Opening,
): Reached {
  const transcript = emptyTranscript();
  const { play, script } = prepareRun(rules, event, around, { transcript, notes: [], target }, opening);
  for (;;) {
    const step = script.next();
    if (step.done) return { opening: step.value, headline: play.outcome };
    if (step.value.kind === "question") return { question: step.value };
    // No hook fires for what has not happened.
    transcript.heard[step.value.id] = {};
  }
}

function oddsOf({ who, parts: [part] }: Question): Forecast[] {
  // The odds of a soak are those of a wound, and a forecast is about footing.
  if (part?.stakes !== undefined) return [];
  const choice = part?.choices.find(({ id }) => id === part.automatic.choice);
  const chances = part && choice?.odds?.[choice.counts.indexOf(part.automatic.count)];
  return chances && part.outcomes ? [{ who, odds: { outcomes: part.outcomes, chances } }] : [];
}

export function forecast(rules: Rules, event: GameEvent, around: Surroundings): Forecast[] {
  const { opening } = runToFirstRoll(rules, event, around);
  return (opening ? event.targets : []).flatMap((target) => {
    const { question, headline } = runToFirstRoll(rules, event, around, target, opening);
    return question ? oddsOf(question) : headline ? [{ headline }] : [];
  });
}
