import { choiceField, type Field, LIMITS, numberField } from "../engine/field.ts";
import type { Script } from "../engine/play.ts";
import { type Odds, plainRoll } from "../engine/question.ts";
import type { Preview } from "../engine/rule-set.ts";
import { about, type Text, text } from "../engine/text.ts";
import { type Chance, within } from "./chance.ts";
import type { GroundPlay } from "./types.ts";

export const MODIFIER = numberField("modifier", "field.modifier", 0, {
  min: -LIMITS.modifier,
  max: LIMITS.modifier,
  step: 1,
});

export function oddsOf(chance: number): Odds {
  const success = within(chance, 0, 100) / 100;
  return {
    outcomes: [
      { label: "ground.outcome.succeeds", tone: "good" },
      { label: "ground.outcome.fails", tone: "bad" },
    ],
    chances: [success, 1 - success],
  };
}

export function chancePreview({ chance, open, secret }: Chance): Preview {
  const terms = { ...open, ...secret };
  return {
    figure: { label: text("ground.chance"), value: chance, terms, secretTerms: Object.keys(secret) },
    odds: oddsOf(chance),
  };
}

export function* d100(play: GroundPlay, id: string, who: string, label: Text): Script<number> {
  const [answer] = yield* play.ask({ who, asks: "nobody", title: label, parts: [plainRoll(id, label, 1, 100)] });
  return answer?.dice[0] ?? 100;
}

/** Sets apart the rolls and corrections of one free blow among several, by who strikes it. */
export type Scope = string | undefined;

export function scopedId(scope: Scope, id: string): string {
  return scope ? `${scope}-${id}` : id;
}

export function scoped(scope: Scope, field: Field): Field {
  if (!scope) return field;
  return { ...field, id: scopedId(scope, field.id), label: about(scope, "ground.ofFreeBlow", { field: field.label }) };
}

export interface Attempt extends Chance {
  who: string;
  label: Text;
  roll: number;
  scope?: Scope;
}

/** Notes a d100 against its chance, and says whether it succeeds. */
export function succeeds(play: GroundPlay, { who, label, roll, scope, chance, open, secret }: Attempt): boolean {
  const range = { min: 0, max: 100, step: 1 };
  const against = play.ruled<number>(scoped(scope, numberField("chance", "ground.chance", chance, range)));
  const againstTerms = against === chance ? { ...open, ...secret } : undefined;
  const success = overruled(play, scoped(scope, resultField("result", "ground.result"))) ?? roll <= against;
  const rolled = { dice: [roll], faces: 100, total: roll, against, againstTerms, under: true };
  play.note({ text: verdict(label, success), of: who, roll: rolled });
  return success;
}

/** A low roll is the good one, which "12 against 60" does not say by itself. */
export function verdict(label: Text, success: boolean): Text {
  return text(success ? "ground.note.succeeds" : "ground.note.fails", { label });
}

export function resultField(id: string, label: string): Field {
  return choiceField(id, label, "rolled", ["rolled", "succeeds", "fails"], "ground.outcome");
}

/** The GM's word on a roll, if she has given one. */
export function overruled(play: GroundPlay, field: Field): boolean | undefined {
  const ruling = play.ruled<string>(field);
  return ruling === "rolled" ? undefined : ruling === "succeeds";
}
