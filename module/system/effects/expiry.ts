// v14 ends an effect when its time is up. v13 only counts the time, so there the active GM switches the effect off.
import { warn } from "../../foundry/i18n.ts";
import { type Effect, restartUpdate, timeLeft } from "./versions.ts";

type Actors = (Actor.Implementation | null)[];

/** Base actors go first, and each effect is looked at only in its turn: an unlinked token may have inherited it. */
async function review(actors: Actors, updateFor: (effect: Effect) => object | false): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const actor of new Set(actors)) {
    for (const effect of actor?.allApplicableEffects() ?? []) {
      const update = !effect.disabled && updateFor(effect);
      if (update) await effect.update(update);
    }
  }
}

const OFF = { disabled: true };
const countsRounds = ({ duration }: Effect): boolean => !duration.seconds && !!(duration.rounds || duration.turns);
const isOver = (effect: Effect): boolean => (timeLeft(effect)?.remaining ?? 1) <= 0;
const fightersIn = (combat: Combat.Implementation): Actors => combat.combatants.contents.map(({ actor }) => actor);

function everyActor(): Actors {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...game.actors.contents, ...tokens.map(({ actor }) => actor)];
}

export function registerExpiry(): void {
  Hooks.on("updateCombat", (combat) => {
    // Foundry counts in the combat that this tab views.
    if (combat !== game.combat || !combat.started) return;
    review(fightersIn(combat), (effect) => {
      if (!countsRounds(effect)) return false;
      // One that was given before the fight, or came with an item, has not begun.
      return effect.duration.startRound ? isOver(effect) && OFF : effect.active && restartUpdate();
    }).catch(warn);
  });
  // Its start is a round of this combat, which would mean nothing in the next.
  Hooks.on("deleteCombat", (combat) => {
    review(fightersIn(combat), (effect) => countsRounds(effect) && !!effect.duration.startRound && OFF).catch(warn);
  });
  Hooks.on("updateWorldTime", () => {
    review(everyActor(), (effect) => !!effect.duration.seconds && isOver(effect) && OFF).catch(warn);
  });
}
