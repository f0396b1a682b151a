// Gives the creatures on cards of format 1 the ledgers that Undo and Correct need. It runs before those cards are upgraded.
import { readFormat1 } from "./format-1/card.ts";
import { foldRules } from "../../flow/ledger/ledger.ts";
import { type OldStep, oldStepsOf, seedLedger } from "./format-1/ledger.ts";
import { type Place, stateOf } from "../../rules/engine/creature.ts";
import { creatureOf } from "../actors/creatures.ts";
import { combatOf } from "../actors/turn-order.ts";
import { ledgerOf, withLedger } from "../actors/ledger-flag.ts";
import { saddleOf } from "../board/mounts.ts";
import { BY_WRITER } from "../board/scene-reader.ts";
import { storedToken, type TokenDoc } from "../board/source.ts";
import { cardOf } from "../chat/messages.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { ruleSetById } from "../package.ts";
import { rulesOf } from "../settings.ts";
import { isNewer } from "./guard.ts";

const tokenOf = ({ scene, who }: OldStep): TokenDoc | undefined => game.scenes.get(scene)?.tokens.get(who);

/** As format 1 named the round whose points a creature was spending. */
function renewalOf(actor: Actor.Implementation): string {
  const { upkeep } = flagsOf<{ upkeep: { fight: string; renewed: number } | false }>(actor);
  const combat = combatOf(actor);
  return upkeep ? `${upkeep.fight} ${upkeep.renewed}` : combat ? `${combat.id} ${combat.round}` : "";
}

function placeOf(step: OldStep): Place {
  const token = tokenOf(step);
  const { x = 0, y = 0, elevation = 0 } = token ? storedToken(token) : {};
  return { saddle: token && saddleOf(token), position: { x, y, ...(elevation !== 0 && { elevation }) } };
}

async function seed(actor: Actor.Implementation, steps: OldStep[]): Promise<void> {
  for (const id of new Set(steps.map(({ ruleSet }) => ruleSet))) {
    const ruleSet = ruleSetById(id);
    const creature = ruleSet && !ledgerOf(actor, id) && !isNewer("actor", actor) && creatureOf(actor, ruleSet);
    if (!creature) continue;
    const own = steps.filter((step) => step.ruleSet === id);
    const ledger = seedLedger(
      own,
      { state: stateOf(creature), renewal: renewalOf(actor), placeOf },
      foldRules(rulesOf(ruleSet)),
    );
    await actor.update(withFlags({ ledgers: withLedger(actor, id, ledger) }), { [BY_WRITER]: true } as object);
  }
}

export async function seedLedgers(): Promise<void> {
  const byActor = new Map<Actor.Implementation, OldStep[]>();
  for (const message of game.messages) {
    const { card } = flagsOf<{ card: Record<string, unknown> }>(message);
    if (card?.format !== 1 || !cardOf(message)) continue;
    for (const step of oldStepsOf(message.id ?? "", readFormat1(card))) {
      const actor = tokenOf(step)?.actor;
      if (actor) byActor.set(actor, [...(byActor.get(actor) ?? []), step]);
    }
  }
  // A creature that gets none is no worse off than one whose cards are too old: Undo asks.
  await Promise.all([...byActor].map(([actor, steps]) => seed(actor, steps).catch(console.warn)));
}
