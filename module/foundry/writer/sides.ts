import type { Creature } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { isFighting } from "../../rules/mechanics/rising.ts";
import { text } from "../../rules/engine/text.ts";
import { gmIds } from "../compat.ts";
import { creatureOf, isToken, Lookups, type Subject } from "../actors/creatures.ts";
import { isHidden } from "../actors/subjects.ts";
import { runningCombats, subjectsOf, turnOf, turnOrder } from "../actors/turn-order.ts";
import { activeRuleSet } from "../package.ts";
import { ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { postReport } from "../chat/post.ts";
import { requestQueue } from "./foundry-ports.ts";

/** By token disposition. */
const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

async function announceBeaten(combat: Combat.Implementation): Promise<void> {
  const [ruleSet, lookups] = [activeRuleSet(), new Lookups()];
  const subjects = subjectsOf(combat);
  const sideOf = (subject: Subject): number => (isToken(subject) ? subject : subject.prototypeToken).disposition;
  // The first who still fights settles it for his side, so few creatures are read.
  const anyOn = (side: number, test: (creature: Creature, subject: Subject) => boolean): boolean =>
    subjects.some((subject) => {
      const creature = sideOf(subject) === side && creatureOf(subject, ruleSet, lookups);
      return creature && test(creature, subject);
    });
  const dispositions = [...new Set(subjects.map(sideOf))].sort((a, b) => a - b);
  const sides = dispositions.filter((side) => anyOn(side, () => true));
  const beaten = sides.filter((side) => sides.length > 1 && !anyOn(side, isFighting));
  const told = flagsOf<{ beaten: number[] }>(combat).beaten ?? [];
  if (isEqual(beaten, told)) return;
  ensureWriter();
  await combat.update(withFlags({ beaten }));
  for (const side of beaten.filter((each) => !told.includes(each))) {
    const headline = { text: text("flow.beaten", { side: text(`flow.side.${SIDES[side]}`) }), tone: "bad" } as const;
    const isSecret = anyOn(side, (_, subject) => isHidden(subject));
    await postReport({ headline, notes: [], names: {} }, { whisper: isSecret ? gmIds() : [], blind: false });
  }
}

let isDue = false;

function review(): void {
  if (isDue || !isWriter() || runningCombats().length === 0) return;
  isDue = true;
  requestQueue
    .queue(async () => {
      isDue = false;
      const order = turnOrder();
      // What befalls a character on another scene decides nothing in a combat that it has left behind.
      for (const combat of runningCombats())
        if (subjectsOf(combat).every((subject) => turnOf(subject, order))) await announceBeaten(combat);
    })
    .catch(warnIfStillWriter);
}

/** Tells the table, once, when a side has nobody left fighting. The GM ends the combat herself. */
export function registerSides(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "updateActor"] as const) Hooks.on(hook, review);
}
