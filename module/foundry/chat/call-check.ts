import { PRESETS } from "../../rules/mechanics/footing-check.ts";
import type { Point } from "../../rules/engine/creature.ts";
import type { Subject } from "../actors/creatures.ts";
import { activeRuleSet } from "../package.ts";
import type { Declaration } from "./declare.ts";

export interface CheckCall {
  targets: Subject[];
  /** A number, or the name of a preset. */
  difficulty: unknown;
  modifier?: unknown;
  /** Whoever fails is pushed away from it. */
  from?: Subject | Point;
}

export function presetNamed(given: unknown): (typeof PRESETS)[number] | undefined {
  return PRESETS.find((name) => typeof given === "string" && given.trim().toLowerCase() === name);
}

export function checkDeclaration({ targets, difficulty, modifier, from }: CheckCall): Declaration {
  const preset = presetNamed(difficulty);
  const inputs = {
    difficulty: preset ? activeRuleSet().checkScale.presets[preset] : difficulty,
    modifier,
    pushes: from !== undefined,
  };
  return { action: "callCheck", targets, from, inputs };
}
