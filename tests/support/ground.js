import { Arena, man } from "../../tools/duel-arena.ts";

export { DAGGER, HALF_SWORD, MACE, MAIL, PLATE, SWORD } from "../../tools/simulate-duels.ts";
export { man };

/**
 * A fight on Ground's scripts. `faces` gives the dice by the name of the roll, such as `{ attack: 1, damage: 3 }`;
 * a roll that it does not name shows the die's highest face, so a d100 fails.
 */
export function fight(...fighters) {
  let faces = {};
  const arena = new Arena(fighters, (sides, part) => faces[part] ?? faces[part.split("-").at(-1)] ?? sides);
  return Object.assign(arena, {
    /** Gives back the last run: the last target's, or the beginning. */
    play(action, actor, target, attempt = {}, given = {}) {
      faces = given;
      return arena.act(action, actor, { ...attempt, targets: target ? [target].flat() : [] }).at(-1);
    },
    look: (action, actor, target, attempt = {}) =>
      arena.preview(action, actor, { ...attempt, targets: target ? [target] : [] }),
    blow: (target, damage, more = {}, given = {}) =>
      arena.play("blow", undefined, target, { inputs: { damage, damageType: "cutting", ...more } }, given),
    change(id, changes) {
      arena.fighters = arena.fighters.map((one) =>
        one.id === id ? { ...one, ...changes, stats: { ...one.stats, ...changes.stats } } : one,
      );
    },
    /** Closes two at no cost. */
    close(one, other) {
      arena.change(one, { stats: { closed: { ...arena.creature(one).stats.closed, [other]: true } } });
      arena.change(other, { stats: { closed: { ...arena.creature(other).stats.closed, [one]: true } } });
    },
    left(id) {
      const { actionPoints, wind, health } = arena.creature(id).stats;
      return { points: actionPoints.value, wind: wind.value, health: health.value };
    },
  });
}

export const pool = (value, max) => ({ value, max });
