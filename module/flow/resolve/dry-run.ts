import type { Field, Values } from "../../rules/core/field.ts";
import { clone } from "../../rules/core/paths.ts";
import type { Surroundings } from "../../rules/core/play.ts";
import type { Replay } from "../../rules/core/replay.ts";
import { Refusal } from "../../rules/core/text.ts";
import type { Card, Run } from "../card/card.ts";
import { dryRun } from "./drive.ts";
import type { Rules } from "../ports.ts";
import { prepareRun } from "./scripts.ts";

/** Each run, replayed as far as its stored answers go. */
export function dryRuns(rules: Rules, card: Card, surroundings: Surroundings): (Replay | undefined)[] {
  const [first, ...targets] = clone(card.runs);
  const replay = (
    run: Run,
    opening?: Parameters<typeof prepareRun>[4],
  ): { play?: Replay; opening?: typeof opening } => {
    const { play, script } = prepareRun(rules, card.event, surroundings, run, opening);
    try {
      const end = dryRun(script);
      return { play, opening: "result" in end ? end.result : undefined };
    } catch (error) {
      if (error instanceof Refusal) return {};
      throw error;
    }
  };
  const { play, opening } = first ? replay(first) : {};
  return [play, ...targets.map((run) => opening && replay(run, opening).play)];
}

/** The values that a run would have under these rulings. Those beyond a roll that is still to be made are left out. */
export function fieldsUnder(rules: Rules, card: Card, around: Surroundings, index: number, rulings?: Values): Field[] {
  // No target's run reads another's, so a card with many is not replayed whole for each.
  const runs = card.runs.flatMap((run, each) => (each === index ? { ...run, rulings } : each === 0 ? run : []));
  return dryRuns(rules, { ...card, runs }, around)[index && 1]?.fields ?? [];
}

export const isLive = ({ state }: Card): boolean => state === "applied" || state === "waiting";
