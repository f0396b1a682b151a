import { has } from "../core/creature.ts";
import type { Surroundings } from "../core/play.ts";
import type { Fighter, GroundKit, GroundPlay, GroundView } from "./kit.ts";

export function linksOf(fighter: Fighter): string[] {
  return Object.keys(fighter.stats.closed);
}

/** A link counts only while both hold it, live and stand side by side: tokens are copied, dragged and deleted. */
export function partnersAmong(
  around: Pick<Surroundings<GroundKit>, "creature" | "neighbours">,
  fighter: Fighter,
): Fighter[] {
  return linksOf(fighter).flatMap((id) => {
    const other = around.neighbours(fighter.id).includes(id) ? around.creature(id) : undefined;
    return other?.stats.closed[fighter.id] && !has(other, "dead") && !has(fighter, "dead") ? [other] : [];
  });
}

/** Those whom he is closed with. */
export function partnersOf(view: GroundView, fighter: Fighter): Fighter[] {
  const creature = (id: string): Fighter | undefined => (view.exists(id) ? view.creature(id) : undefined);
  return partnersAmong({ creature, neighbours: (id) => view.neighbours(id) }, fighter);
}

export function areClosed(view: GroundView, fighter: Fighter, other: string): boolean {
  return partnersOf(view, fighter).some(({ id }) => id === other);
}

export function link(play: GroundPlay, one: string, other: string): void {
  play.cause(
    { kind: "set", who: one, path: `stats.closed.${other}`, value: true },
    { kind: "set", who: other, path: `stats.closed.${one}`, value: true },
  );
}

export function unlink(play: GroundPlay, one: string, other: string): void {
  play.cause({ kind: "set", who: one, path: `stats.closed.${other}`, value: null });
  if (play.exists(other) && play.creature(other).stats.closed[one]) {
    play.cause({ kind: "set", who: other, path: `stats.closed.${one}`, value: null });
  }
}

/** Forgets the links that count no longer, so that meeting again does not renew them. */
export function dropBrokenLinks(play: GroundPlay, who: string): void {
  const fighter = play.creature(who);
  for (const id of linksOf(fighter)) if (!areClosed(play, fighter, id)) unlink(play, who, id);
}
