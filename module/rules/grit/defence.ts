import { isHelpless } from "../core/creature.ts";
import type { Play, Script } from "../core/play.ts";
import type { Choice } from "../core/question.ts";
import { about, namedTerms, sum, text } from "../core/text.ts";
import { chances, FACES, heldDifficulty, poolSize, shownOdds, tally } from "./dice.ts";
import type { GritTypes } from "./types.ts";
import { defenceDifficulty, defencePool, type Guard } from "./pools.ts";
import { poolNote, rollName, ruledDifficulty } from "./reflex.ts";
import { slotState, spend } from "./turn.ts";

export interface Defence {
  guard: Guard;
  successes: number;
}

/** The target's dodge or parry against so many successes; undefined if he makes none. */
export function* defend(play: Play<GritTypes>, needed: number, againstPush: boolean): Script<Defence | undefined> {
  const { target, house } = play;
  const who = target.id;
  if (isHelpless(target) || slotState(target, "actionB") === "spent") return undefined;
  const countOf = (guard: Guard): number => poolSize(defencePool(target, guard, house));
  const guards = (["dodge", "parry"] as const).filter(
    (guard) => countOf(guard) > 0 && (guard === "dodge" || target.gear.guard),
  );
  const [first, second] = guards;
  if (!first) return undefined;

  const difficulty = ruledDifficulty(play, "defence", defenceDifficulty(target));
  const against = heldDifficulty(sum(difficulty));
  const oddsOf = (count: number): ReturnType<typeof shownOdds> => {
    const { atLeast } = chances(count, against);
    return shownOdds([
      ["stopped", "good", atLeast(needed)],
      ["weakened", "poor", atLeast(1) - atLeast(needed)],
      ["hit", "bad", 1 - atLeast(1)],
    ]);
  };
  const choices: Choice[] = [...guards, "none" as const].map((id) => {
    const count = id === "none" ? 0 : countOf(id);
    const rolled = count > 0 && { faces: FACES };
    return { id, label: text(`grit.guard.${id}`), ...rolled, counts: [count], odds: [oddsOf(count).chances] };
  });
  // A parried blow can still push, so a dodge wins a tie and is the only answer to a deliberate push.
  const best = second && !againstPush && countOf(second) > countOf(first) ? second : first;
  const automatic = { choice: best, count: countOf(best) };
  const terms = namedTerms(Object.assign({}, ...guards.map((guard) => defencePool(target, guard, house))));
  const [answer] = yield* play.ask({
    who,
    asks: "owner",
    title: about(who, againstPush ? "grit.ask.push" : "grit.ask.defence", { attacker: { token: play.actor.id } }),
    parts: [
      { id: "defence", label: text("grit.roll.defence"), choices, outcomes: oddsOf(0).outcomes, terms, automatic },
    ],
  });
  const guard = guards.find((candidate) => candidate === answer?.choice);
  if (!answer || !guard) return undefined;

  spend(play, who, "defences", 1);
  const result = tally(answer.dice, against);
  const rolled = { dice: answer.dice, pool: defencePool(target, guard, house), difficulty };
  play.note(poolNote(rollName(`grit.guard.${guard}`, result), who, rolled));
  return { guard, successes: result.successes };
}
