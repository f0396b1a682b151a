// Replays that change nothing and roll nothing.
import { eventFor } from "../../rules/core/blast.ts";
import type { Field, Values } from "../../rules/core/field.ts";
import { clone } from "../../rules/core/paths.ts";
import type { Surroundings } from "../../rules/core/play.ts";
import { Refusal } from "../../rules/core/text.ts";
import type { Card, Run } from "../card/card.ts";
import type { Rules } from "../ports.ts";
import { dryRun } from "./drive.ts";
import { type Opening, prepareRun } from "./scripts.ts";

function replay(
  rules: Rules,
  { event }: Card,
  around: Surroundings,
  run: Run,
  opening?: Opening,
): { fields: Field[]; opening?: Opening } {
  const copy = { ...run, transcript: clone(run.transcript) };
  const { play, script } = prepareRun(rules, eventFor(event, run.target), around, copy, opening);
  const end = dryRun(script);
  return { fields: play.fields, opening: "result" in end ? end.result : undefined };
}

/** What the card's beginning hands on to its targets, if its answers reach that far. */
export function openingOf(rules: Rules, card: Card, around: Surroundings): Opening | undefined {
  return card.runs[0] && replay(rules, card, around, card.runs[0]).opening;
}

/** The values that a run would have under these rulings. Those beyond a roll that is still to be made are left out. */
export function fieldsUnder(rules: Rules, card: Card, around: Surroundings, index: number, rulings?: Values): Field[] {
  const run = card.runs[index];
  try {
    const opening = index > 0 ? openingOf(rules, card, around) : undefined;
    return run && (opening || index === 0) ? replay(rules, card, around, { ...run, rulings }, opening).fields : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
