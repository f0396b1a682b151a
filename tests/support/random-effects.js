// Effects for the random fights: bonuses, changed stats and bad values, which come and go between the blows.
import { seededRandom } from "../../table/data.ts";
import { BONUS_KINDS } from "../../module/rules/mechanics/bonus.ts";
import { effectData } from "./effects.js";

export const AFFECTED_STATS = {
  impact: ["strength", "athletics", "combat"],
  grit: ["strength", "dexterity", "stamina"],
  ground: ["strength", "defence", "hide"],
};
const SPENT = { impact: "wounds.light", grit: "bashing", ground: "health.value" };
const VALUES = [-2, -1, 1, 2, 3, 999, "lots"];

export class RandomEffects {
  #random;
  #ruleSet;

  constructor(seed, ruleSet) {
    this.#random = seededRandom(seed + 1);
    this.#ruleSet = ruleSet;
  }

  #pick = (list) => list[Math.floor(this.#random() * list.length)];

  #effect(tab, name) {
    const paths = [
      ...BONUS_KINDS.map((kind) => `bonus.${kind}`),
      ...AFFECTED_STATS[this.#ruleSet],
      SPENT[this.#ruleSet],
      "unknown",
    ];
    const change = () => [`system.${this.#ruleSet}.${this.#pick(paths)}`, this.#pick(VALUES)];
    return effectData(tab, name, [change(), change(), change()]);
  }

  /** Each creature gets an effect of its own or on an item. */
  give(tab, scene) {
    const actors = new Set(scene.tokens.contents.map(({ actor }) => actor));
    const gift = (actor) =>
      this.#random() < 0.5
        ? actor.createEmbeddedDocuments("ActiveEffect", [this.#effect(tab, "St. Elmo's spell")])
        : actor.createEmbeddedDocuments("Item", [
            { name: "Charm", type: "gear", effects: [this.#effect(tab, "Luck")] },
          ]);
    return Promise.all(Array.from(actors, gift));
  }

  async switchOne(scene) {
    const { actor } = this.#pick(scene.tokens.contents);
    const effect = [...actor.allApplicableEffects()].find(({ statuses }) => statuses.size === 0);
    if (this.#random() < 0.3) await effect.update({ disabled: !effect.disabled });
  }
}
