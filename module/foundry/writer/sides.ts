import { isEqual } from "../../rules/core/paths.ts";
import { isFighting } from "../../rules/core/rising.ts";
import { text } from "../../rules/core/text.ts";
import { gmIds } from "../compat.ts";
import { creatureOf } from "../actors/creatures.ts";
import { ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { postReport } from "../chat/post.ts";
import { requestQueue } from "./foundry-ports.ts";

/** By token disposition. */
const SIDES: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

async function announceBeaten(combat: Combat.Implementation): Promise<void> {
  const creatures = combat.combatants.contents.flatMap(({ token }) => (token && creatureOf(token)) ?? []);
  const sides = [...new Set(creatures.map(({ side }) => side))].sort((a, b) => a - b);
  const beaten = sides.filter(
    (side) => sides.length > 1 && !creatures.some((each) => each.side === side && isFighting(each)),
  );
  const told = flagsOf<{ beaten: number[] }>(combat).beaten ?? [];
  if (isEqual(beaten, told)) return;
  ensureWriter();
  await combat.update(withFlags({ beaten }));
  for (const side of beaten.filter((each) => !told.includes(each))) {
    const headline = { text: text("flow.beaten", { side: text(`flow.side.${SIDES[side]}`) }), tone: "bad" } as const;
    const isSecret = combat.combatants.some(({ token }) => !!token?.hidden && creatureOf(token)?.side === side);
    await postReport({ headline, notes: [], names: {} }, { whisper: isSecret ? gmIds() : [], blind: false });
  }
}

let isDue = false;

function review(): void {
  if (isDue || !isWriter() || !game.combats.some(({ started }) => started)) return;
  isDue = true;
  requestQueue
    .queue(async () => {
      isDue = false;
      for (const combat of game.combats.filter(({ started }) => started)) await announceBeaten(combat);
    })
    .catch(warnIfStillWriter);
}

/** Tells the table, once, when a side has nobody left fighting. The GM ends the combat herself. */
export function registerSides(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "updateActor"] as const) Hooks.on(hook, review);
}
