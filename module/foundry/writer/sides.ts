// Says when a side has nobody left fighting, and takes it back if that proves wrong. The GM ends the combat herself.
import type { Card } from "../../flow/card/card.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { text } from "../../rules/engine/text.ts";
import { isFighting } from "../../rules/mechanics/rising.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { creatureOf, isToken, Lookups, type Subject } from "../actors/creatures.ts";
import { isConcealed } from "../actors/secrecy.ts";
import { subjectAt } from "../actors/subjects.ts";
import { runningCombats, subjectsOf, turnOf, turnOrder } from "../actors/turn-order.ts";
import { type Message, reportOf } from "../chat/messages.ts";
import { postReport } from "../chat/post.ts";
import { gmIds } from "../compat.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { activeRuleSet } from "../package.ts";
import { ensureWriter, isWriter } from "./election.ts";
import { queueUpkeep } from "./upkeep.ts";

/** By token disposition. */
const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

async function withdraw(messages: Message[]): Promise<void> {
  for (const message of messages) {
    ensureWriter();
    await message.delete();
  }
}

async function announceBeaten(combat: Combat.Implementation): Promise<void> {
  const [ruleSet, lookups] = [activeRuleSet(), new Lookups()];
  const subjects = subjectsOf(combat);
  const sideOf = (subject: Subject): number => (isToken(subject) ? subject : subject.prototypeToken).disposition;
  // The first who still fights settles it for his side, so few creatures are read.
  const anyOn = (side: number, test: (creature: Creature) => boolean): boolean =>
    subjects.some((subject) => {
      const creature = sideOf(subject) === side && creatureOf(subject, ruleSet, lookups);
      return creature && test(creature);
    });
  const dispositions = [...new Set(subjects.map(sideOf))].sort((a, b) => a - b);
  const sides = dispositions.filter((side) => anyOn(side, () => true));
  const beaten = sides.filter((side) => sides.length > 1 && !anyOn(side, isFighting));
  const told = flagsOf<{ beaten: number[] }>(combat).beaten ?? [];
  if (isEqual(beaten, told)) return;
  ensureWriter();
  await combat.update(withFlags({ beaten }));
  await withdraw(
    game.messages.filter((message) => {
      const said = reportOf(message)?.beaten;
      return said?.combat === combat.id && anyOn(said.side, isFighting);
    }),
  );
  for (const side of beaten.filter((each) => !told.includes(each))) {
    const headline = { text: text("flow.beaten", { side: text(`flow.side.${SIDES[side]}`) }), tone: "bad" } as const;
    const own = subjects.filter((subject) => sideOf(subject) === side);
    const said = { combat: combat.id ?? "", side, members: own.map(({ id }) => id ?? "") };
    const audience = { whisper: own.some(isConcealed) ? gmIds() : [], blind: false };
    await postReport({ headline, notes: [], names: {}, beaten: said }, audience);
  }
}

let isDue = false;

function review(): void {
  if (isDue || !isWriter() || runningCombats().length === 0) return;
  isDue = true;
  void queueUpkeep(async () => {
    isDue = false;
    const order = turnOrder();
    // What befalls a character on another scene decides nothing in a combat that it has left behind.
    for (const combat of runningCombats())
      if (subjectsOf(combat).every((subject) => turnOf(subject, order))) await announceBeaten(combat);
  });
}

/** The GM may have ended the combat before she undoes or corrects the blow that decided it. */
function reviewEnded(message: Message, { event, names }: Card): void {
  if (!isWriter()) return;
  const fightsAgain = (id: string): boolean => {
    const subject = id in names && subjectAt(event.scene, id);
    const creature = subject && creatureOf(subject);
    return !!creature && isFighting(creature);
  };
  void queueUpkeep(() => {
    const log = game.messages.contents;
    const next = log
      .slice(log.findIndex(({ id }) => id === message.id))
      .find((later) => reportOf(later)?.beaten?.members.some(fightsAgain));
    return withdraw(next && !game.combats.has(reportOf(next)?.beaten?.combat ?? "") ? [next] : []);
  });
}

export function registerSides(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "updateActor"] as const) Hooks.on(hook, review);
  Hooks.on("footing.undone", reviewEnded);
  Hooks.on("footing.applied", (message, card) => {
    if (card.revision > 0) reviewEnded(message, card);
  });
}
