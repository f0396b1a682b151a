// A value follows its maximum, whatever that hangs on.
import { describe, expect, test } from "vitest";
import { addEffect, addGear } from "../support/effects.js";
import { cardsOf, openFight, statusesOf } from "../support/fight.js";

const VIGOUR = [["system.ground.health.max", 10]];
const healthOf = ({ actor }) => `${actor.system.ground.health.value} of ${actor.system.ground.health.max}`;

describe.each([13, 14])("on v%i", (generation) => {
  test.each(["Brannoc", "Skeleton"])("the health of %s follows an effect and an item", async (name) => {
    const fight = await openFight({ generation, ruleSet: "ground" });
    const { gm, run, set } = fight;
    const token = gm.token(name);
    await set(token, { ground: { health: { max: 34, value: 34 } } });
    const ends = {
      disabled: ({ effects }) => effects.getName("Vigour").update({ disabled: true }),
      deleted: ({ effects }) => effects.getName("Draught").delete(),
      stowed: ({ items }) => items.getName("Belt").update({ "system.equipped": false }),
      "used up": ({ items }) => items.getName("Charm").update({ "system.quantity": 0 }),
      dropped: ({ items }) => items.getName("Ring").delete(),
    };
    for (const effect of ["Vigour", "Draught"]) await addEffect(fight, token.actor, effect, VIGOUR);
    for (const item of ["Belt", "Charm", "Ring"]) await addGear(fight, token.actor, item, VIGOUR);
    let max = 84;
    expect(healthOf(token)).toBe("84 of 84");
    for (const [how, end] of Object.entries(ends)) {
      await run(end(token.actor));
      max -= 10;
      expect(healthOf(token), how).toBe(`${max} of ${max}`);
    }
    await set(token, { ground: { health: { value: 20 } } });
    await addEffect(fight, token.actor, "Second wind", VIGOUR);
    expect(healthOf(token)).toBe("20 of 44");
  });

  test("a token with wounds of its own follows an effect on its base actor", async () => {
    const fight = await openFight({ generation, ruleSet: "ground" });
    const { gm, run, set } = fight;
    const base = gm.game.actors.getName("Skeleton");
    const { max } = base.system.ground.health;
    const effect = await addEffect(fight, base, "Vigour", VIGOUR);
    await set(gm.token("Skeleton"), { ground: { health: { value: max + 5 } } });
    await run(effect.delete());
    expect([0, 1].map((index) => healthOf(gm.token("Skeleton", index)))).toEqual(Array(2).fill(`${max} of ${max}`));
  });

  test("a player who stows what lengthened his track is put out, once", async () => {
    const fight = await openFight({ generation, ruleSet: "grit" });
    const { gm, run, set } = fight;
    const [player] = [await fight.join("player1"), await fight.join("player1")];
    const token = gm.token("Brannoc");
    const boxes = token.actor.system.health.max;
    await run(gm.game.settings.set("footing", "askPlayerCharacters", "automatic"));
    const belt = await addGear(fight, token.actor, "Belt", [["system.grit.boxes.bruised", 4]]);
    await set(token, { grit: { lethal: boxes + 2 } });
    expect(statusesOf(token)).not.toContain("unconscious");
    const cards = cardsOf(gm).length;
    await run(player.token("Brannoc").actor.items.get(belt.id).update({ "system.equipped": false }));
    expect([token.actor.system.grit.lethal, statusesOf(token)]).toEqual([boxes, ["prone", "unconscious"]]);
    expect(cardsOf(gm)).toHaveLength(cards + 1);
  });
});

test("health follows an effect whose rounds run out", async () => {
  const fight = await openFight({ ruleSet: "ground" });
  const token = fight.gm.token("Brannoc");
  const whole = healthOf(token);
  const combat = await fight.startCombat(token, fight.gm.token("Troll"));
  await addEffect(fight, token.actor, "Vigour", VIGOUR, { rounds: 1 });
  await fight.set(token, { ground: { health: { value: token.actor.system.health.max - 1 } } });
  for (const _ of [1, 2]) await fight.run(combat.nextRound());
  expect(healthOf(token)).toBe(whole);
});

test.each(["impact", "ground"])(
  "in %s the GM can give more points than a turn brings, until the next",
  async (ruleSet) => {
    const fight = await openFight({ ruleSet });
    const { gm, run, set } = fight;
    const player = await fight.join("player1");
    const token = gm.token("Brannoc");
    const combat = await fight.startCombat(token, gm.token("Troll"));
    const points = () => token.actor.system.actionPoints.value;
    const full = points();
    await set(player.token("Brannoc"), { [ruleSet]: { actionPoints: { value: full + 2 } } });
    expect(points()).toBe(full);
    await set(token, { [ruleSet]: { actionPoints: { value: full + 2 } } });
    await run(token.actor.modifyTokenAttribute("actionPoints", 1, true));
    await set(player.token("Brannoc"), { [ruleSet]: { hide: 1 } });
    expect(points()).toBe(full + 3);
    await set(player.token("Brannoc"), { [ruleSet]: { actionPoints: { value: full + 2 } } });
    expect(points()).toBe(full + 2);
    await run(combat.nextRound());
    expect(points()).toBe(full);
  },
);

test("a full track puts out a character who is on no map", async () => {
  const fight = await openFight({ ruleSet: "grit" });
  const actor = await fight.run(fight.gm.Actor.create({ name: "Wanderer", type: "character" }));
  const effect = await addEffect(fight, actor, "Vigour", [["system.grit.boxes.bruised", 4]]);
  await fight.set({ actor }, { grit: { lethal: 12 } });
  await fight.run(effect.delete());
  expect([actor.system.grit.lethal, statusesOf({ actor })]).toEqual([10, ["prone", "unconscious"]]);
});

test("Undo of a blow that was taken under an effect leaves no more than the maximum of now", async () => {
  const fight = await openFight({ ruleSet: "ground" });
  const { gm, run } = fight;
  const token = gm.token("Brannoc");
  const whole = healthOf(token);
  const effect = await addEffect(fight, token.actor, "Vigour", VIGOUR);
  const card = await run(fight.fell(gm, token, { damage: 8 }));
  await run(effect.delete());
  await run(gm.game.footing.undo(card));
  expect(healthOf(token)).toBe(whole);
});

test("the marks that a shorter track has lost are not taken off again by Undo", async () => {
  const fight = await openFight({ ruleSet: "grit" });
  const { gm, run } = fight;
  const token = gm.token("Skeleton");
  const effect = await addEffect(fight, token.actor, "Vigour", [["system.grit.boxes.bruised", 6]]);
  await fight.set(token, { grit: { bashing: 8 } });
  const card = await run(fight.fell(gm, token, { damage: 7 }));
  await run(effect.delete());
  expect(token.actor.system.grit.bashing).toBe(10);
  await run(gm.game.footing.undo(card));
  expect(token.actor.system.grit.bashing).toBe(8);
});
