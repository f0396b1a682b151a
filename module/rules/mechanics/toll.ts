// What a card says that an event has cost a creature, and how hurt it is afterwards.
import type { Outcome, Tone } from "../engine/question.ts";
import { type Text, text } from "../engine/text.ts";
import { roundFloat } from "../util/round.ts";

/** Words that everybody may read, and others for whoever knows the creature's numbers. */
export interface Told {
  text?: Text;
  exact?: Text;
}

export interface Mark extends Told {
  kind: "wound" | "healed" | "points" | "pain" | "pushed" | "fell" | "posture" | "status" | "injury" | "out";
  tone?: Tone;
}

export interface Health extends Told {
  text: Text;
  /** From 0 to 1, no finer than `text` says it. */
  left: number;
  exactlyLeft?: number;
  tone: Tone;
}

export interface Toll {
  marks: Mark[];
  health: Health;
}

const GRADES = {
  scratch: "fair",
  light: "fair",
  medium: "poor",
  serious: "bad",
  critical: "bad",
  mortal: "bad",
} as const;
export type Grade = keyof typeof GRADES;

export function woundOutcome(grade: Grade | undefined): Outcome {
  return grade ? { label: `toll.wound.${grade}`, tone: GRADES[grade] } : { label: "toll.wound.none", tone: "good" };
}

export function woundMark(grade: Grade): Mark {
  return { kind: "wound", text: text(woundOutcome(grade).label), tone: GRADES[grade] };
}

export function gradedHealth(grade: Grade | undefined): Health {
  const grades = Object.keys(GRADES);
  const left = 1 - (grades.indexOf(grade ?? "") + 1) / grades.length;
  return { text: text(`toll.health.${grade ?? "none"}`), left, tone: woundOutcome(grade).tone };
}

export const HEALED: Mark = { kind: "healed", text: text("toll.healed"), tone: "good" };

/** What is lost can give away what was left, so only those who know the creature's numbers are told. */
export function pointsLost(before: number, after: number): Mark[] {
  return after < before ? [{ kind: "points", exact: text("toll.points", { points: roundFloat(before - after) }) }] : [];
}
