// A bare scene for pushes, with shorthands for what its cards say.
import { recordOf, stateOf } from "../support/fight.js";
import { headlineOf, linesOf, questionsOf } from "../support/words.js";
import { ledgeAt, positionOf, stage } from "./stage.js";

export const WEST = { x: 0, y: 550 };
export const wallAt = (x) => ({ c: [x, 0, x, 1500] });
export const chasm = (x, depth) => ledgeAt(x, 0, 600, 1500, { system: { depth } });
export const elevationOf = (token) => token._source.elevation;
export const everything = (gm) => [stateOf(gm), gm.canvas.scene.tokens.contents.map(elevationOf)];
export const harmOf = (token, ruleSet) => {
  const {
    impact: { wounds },
    grit: { bashing, lethal },
    ground: { health },
  } = token.actor.system;
  const taken = Object.keys(wounds).filter((level) => wounds[level] > 0);
  return { impact: taken.join(), grit: bashing + lethal, ground: health.max - health.value }[ruleSet];
};
export const UNHURT = { impact: "", grit: 0, ground: 0 };

export async function yard(options) {
  const staged = await stage({ generation: 13, ruleSet: "impact", ...options });
  const { table, gm, token } = staged;
  const { footing, settings } = gm.game;
  return {
    ...staged,
    x: (name) => positionOf(token(name)).x,
    height: (name) => footing.heightOf(token(name)),
    push: (names, metres, from = WEST) =>
      table.run(footing.push({ target: [names].flat().map((name) => token(name)), from, metres })),
    blow: (names, inputs) =>
      table.run(
        footing.blow({
          attacker: token("Brannoc"),
          target: [names].flat().map((name) => token(name)),
          damageType: "blunt",
          ...inputs,
        }),
      ),
    call: (name, ...args) => table.run(footing[name](...args)),
    house: (values) => table.run(settings.set("footing", "house", { [options.ruleSet ?? "impact"]: values })),
    set: (name, system) => table.run(token(name).actor.update({ system })),
    /** No strength, skill or armour, so that the tables show through. */
    async weaken(...names) {
      for (const name of names) {
        const { actor } = token(name);
        await table.run(
          actor.deleteEmbeddedDocuments(
            "Item",
            actor.items.map(({ id }) => id),
          ),
        );
        const impact = { strength: 0, athletics: 0, acrobatics: 0, hide: 0 };
        await table.run(actor.update({ system: { impact, ground: { strength: 1 } } }));
      }
    },
    headline: (card) => headlineOf(recordOf(card)),
    lines: (card) => linesOf(recordOf(card)),
    offers: (card) => questionsOf(recordOf(card)),
  };
}
