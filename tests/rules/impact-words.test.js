// What Impact's prompts and lines say must agree with the numbers beside them.
import { expect, test } from "vitest";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { fromCompendium, playAction } from "../support/rules.js";

const [Brannoc, Isolde] = ["Brannoc", "Isolde"].map((name) => fromCompendium(impactRules, name));
const play = (options) =>
  playAction(impactRules, {
    actor: "Brannoc",
    targets: ["Isolde"],
    creatures: [Brannoc.creature, Isolde.creature],
    ...options,
  });

test.each([
  [2, 2],
  [9, 5],
])("of a blow of %d, strength and armour stop %d", async (damage, stopped) => {
  const { notes } = await play({ action: "blow", inputs: { damage } });
  expect(notes.find(({ text }) => text.key === "impact.stopped").text.args).toEqual({ stopped });
});

test.each([
  [1, "impact.hint.defence"],
  [6, "impact.hint.gamble"],
  [40, "impact.hint.defence"],
])("against an attack at +%d, the defence's hint is %s", async (modifier, hint) => {
  const { asked } = await play({ action: "attack", weapon: Brannoc.weapon, inputs: { modifier, dice: 0 } });
  expect(asked[0].parts[0].hints[0].key).toBe(hint);
});
