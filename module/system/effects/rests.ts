// A long rest passes time for those who take it, and Undo gives it back. The world's clock is the GM's to move.
import type { Card } from "../../flow/card/card.ts";
import { actorAt } from "../../foundry/actors/subjects.ts";
import { flagsOf, withFlags } from "../../foundry/flags.ts";
import { queueUpkeep } from "../../foundry/writer/upkeep.ts";
import { isOutOfTime, writeEffect } from "./expiry.ts";
import { type Effect, endUpdate, isOn, isTimed, lengthOf, startOf, startUpdate } from "./versions.ts";

const [NIGHT, DAY] = [8 * 3600, 24 * 3600];

/** The cards of the rests that an effect has been through, and whether they have ended it. */
interface Rests {
  cards: string[];
  ended: boolean;
}

const restsOf = (effect: Effect): Rests =>
  flagsOf<{ rests: Rests | null }>(effect).rests ?? { cards: [], ended: false };

async function age(effect: Effect, cards: string[], seconds: number): Promise<void> {
  const { ended } = restsOf(effect);
  if (isTimed(effect)) {
    const time = (startOf(effect, "time") ?? game.time.worldTime) - seconds;
    await writeEffect(effect, startUpdate(effect, { time }));
  }
  const isOver = isTimed(effect) ? isOutOfTime(effect) : cards.length > 0;
  const isOurs = ended || isOn(effect);
  await writeEffect(effect, isOurs ? endUpdate(isOver) : {}, withFlags({ rests: { cards, ended: isOurs && isOver } }));
}

function passTime(card: string, { event }: Card, isUndone: boolean): void {
  if (event.action !== "longRest") return;
  const seconds = NIGHT + DAY * (Number(event.inputs.nights) - 1);
  void queueUpkeep(async () => {
    const effects = event.targets.flatMap((who) => [...(actorAt(event.scene, who)?.allApplicableEffects() ?? [])]);
    for (const effect of effects.filter((each) => isTimed(each) || lengthOf(each))) {
      const { cards, ended } = restsOf(effect);
      const others = cards.filter((each) => each !== card);
      if (isUndone && cards.includes(card)) await age(effect, others, -seconds);
      // One that an earlier rest has ended must stay so if only that rest is undone.
      else if (!isUndone && !cards.includes(card) && (effect.active || ended))
        await age(effect, [...others, card], seconds);
    }
  });
}

export function registerRests(): void {
  Hooks.on("footing.applied", ({ id }, card) => {
    // A correction applies the card again, to creatures that may have newer effects.
    if (card.revision === 0) passTime(id ?? "", card, false);
  });
  Hooks.on("footing.undone", ({ id }, card) => passTime(id ?? "", card, true));
}
