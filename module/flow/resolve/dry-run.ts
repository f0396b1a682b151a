// Replays that change nothing and roll nothing.
import type { Rules } from "../../rules/engine/rule-set.ts";
import { eventFor } from "../../rules/mechanics/blast.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import type { Field, Values } from "../../rules/engine/field.ts";
import { clone } from "../../rules/util/paths.ts";
import { Refusal } from "../../rules/engine/text.ts";
import { beginningOf, type Card, eventOf, type Run } from "../card/card.ts";
import type { Draft } from "../plan/draft.ts";
import { dryRun } from "./drive.ts";
import { type Opening, prepareRun } from "./scripts.ts";

function replay(
  rules: Rules,
  event: GameEvent,
  draft: Draft,
  run: Run,
  opening?: Opening,
): { fields: Field[]; opening?: Opening } {
  const copy = { ...run, transcript: clone(run.transcript) };
  const around = draft.fork();
  around.origin = event.origin;
  const { play, script } = prepareRun(rules, eventFor(event, run.target), around, copy, opening);
  const end = dryRun(script);
  return { fields: play.fields, opening: "result" in end ? end.result : undefined };
}

/** What a run's beginning hands on to its targets, if its answers reach that far. */
export function openingOf(rules: Rules, card: Card, draft: Draft, index: number): Opening | undefined {
  const run = card.runs[beginningOf(card, index)];
  return run && !run.refused ? replay(rules, eventOf(card, index), draft, run).opening : undefined;
}

/** The values that a run would have under these rulings. Those beyond a roll that is still to be made are left out. */
export function fieldsUnder(rules: Rules, card: Card, draft: Draft, index: number, rulings?: Values): Field[] {
  const run = card.runs[index];
  try {
    const isBeginning = beginningOf(card, index) === index;
    const opening = isBeginning ? undefined : openingOf(rules, card, draft, index);
    if (!run || run.refused || !(opening || isBeginning)) return [];
    return replay(rules, eventOf(card, index), draft, { ...run, rulings }, opening).fields;
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
