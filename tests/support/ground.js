import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { ORDINARY_MAN } from "../../module/rules/ground/types.ts";
import { creature, Stage } from "./rules.js";

export { DAGGER, HALF_SWORD, MACE, MAIL, PLATE, SWORD } from "../../tools/simulate-duels.ts";

export function man(id, side, items = [], stats = {}) {
  return creature(id, { side, stats: { ...ORDINARY_MAN, ...stats }, gear: groundRules.summariseGear(items) });
}

class Fight extends Stage {
  /**
   * `given` has the dice by the name of the roll, such as `{ attack: 1, damage: 3 }`; a roll that it does not name
   * shows the die's highest face, so a d100 fails.
   */
  play(action, actor, target, attempt = {}, given = {}) {
    this.face = (faces, part) => given[part] ?? given[part.split("-").at(-1)] ?? faces;
    return this.act({ action, actor, targets: [target ?? []].flat(), ...attempt });
  }

  look(action, actor, target, attempt = {}) {
    return this.preview({ action, actor, targets: target ? [target] : [], ...attempt });
  }

  blow(target, damage, more = {}, given = {}) {
    return this.play("blow", undefined, target, { inputs: { damage, damageType: "cutting", ...more } }, given);
  }

  /** Closes two at no cost. */
  close(one, other) {
    this.change(one, { stats: { closed: { ...this.creature(one).stats.closed, [other]: true } } });
    this.change(other, { stats: { closed: { ...this.creature(other).stats.closed, [one]: true } } });
  }

  left(id) {
    const { actionPoints, wind, health } = this.creature(id).stats;
    return { points: actionPoints.value, wind: wind.value, health: health.value };
  }
}

export const fight = (...fighters) => new Fight(groundRules, fighters);

export const pool = (value, max) => ({ value, max });
