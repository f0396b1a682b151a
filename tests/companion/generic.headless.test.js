import { describe, expect, test } from "vitest";
import { parseFormula } from "../../module/companion/generic/formula.ts";
import { cardsOf, MODULE, openHost, placeOf, plain, rollOf, statusesOf } from "./guest-table.js";

const RECIPE = {
  attribute: "attributes.might.value",
  skill: "attributes.balance",
  formula: "2d6 + @attribute / 2 + @skill − 1",
};

test("a formula is read as people type it", () => {
  expect(parseFormula(" D20+@abilities.str.mod × 1,5 – 2 ")).toEqual({
    count: 1,
    faces: 20,
    addends: [{ reference: "abilities.str.mod", factor: 1.5 }, { factor: -2 }],
  });
});

test.each([
  ["", "badDice"],
  ["@skill", "badDice"],
  ["1d20 + 1d4", "badDice"],
  ["999d6", "badDice"],
  ["1d20 +", "badTerm"],
  ["5 - 1d20", "badTerm"],
  ["2d20kh", "badTerm"],
  ["1d20 + @skill / 0", "badTerm"],
  [`1d20${" + 1".repeat(50)}`, "tooLong"],
])("the formula %j is refused", (formula, reason) => {
  expect(() => parseFormula(formula)).toThrow(`companion.formula.${reason}`);
});

describe.each([13, 14])("any game system as v%i", (generation) => {
  const open = () => openHost("sandbox", { generation });

  test("before anything is set up, a blow is a plain d20, and a missing prone is added", async () => {
    const { gm, blow, act } = await open();
    const goblin = gm.token("Goblin");
    gm.rollNext([3]);
    await blow(goblin, { damage: 10, damageType: "cutting" });
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[500, 300], ["prone"]]);
    await act("stand", goblin);
    expect(statusesOf(goblin)).toEqual([]);
  });

  test("it rolls the GM's formula on her paths, and names a path that a creature lacks", async () => {
    const { gm, blow, set, lastCard } = await open();
    await set("recipe", RECIPE);
    await set("askPlayerCharacters", "automatic");
    gm.rollNext([4, 5]);
    await blow(gm.token("Hero"), { damage: 12, damageType: "cutting" });
    expect(rollOf(lastCard())).toMatchObject({
      total: 13,
      against: 12,
      terms: { attribute: 3, skill: 2, formula: -1 },
    });
    await expect(blow(gm.token("Ogre"), { damage: 12, attacker: null })).rejects.toThrow(
      "Ogre has no number at “attributes.balance”.",
    );
  });

  test("a stored formula that cannot be read stops only the blow, and says why", async () => {
    const { gm, blow, set, run } = await open();
    await set("recipe", { formula: "2d20kh" });
    await run(gm.token("Goblin").actor.update({ "system.health.value": 1 }));
    await expect(blow(gm.token("Goblin"), { damage: 12 })).rejects.toThrow("“2d20kh” cannot be read");
  });

  test("a drop in the chosen health prompts one check, away from whoever's turn it is", async () => {
    const { table, gm, run, set, lastCard } = await open();
    await table.join("gm2");
    const [goblin, ogre] = [gm.token("Goblin"), gm.token("Ogre")];
    const health = (value) => run(goblin.actor.update({ "system.health.value": value }));
    await health(25);
    await set("recipe", { health: "health.value" });
    await health(28);
    expect(cardsOf(gm)).toHaveLength(0);

    const combat = await run(gm.Combat.create({ scene: ogre.parent.id, active: true }));
    await run(
      combat.createEmbeddedDocuments("Combatant", [{ tokenId: ogre.id, sceneId: ogre.parent.id, initiative: 1 }]),
    );
    await run(combat.startCombat());
    gm.rollNext([4]);
    await health(19);
    expect([cardsOf(gm).length, rollOf(lastCard()).against, placeOf(goblin)]).toEqual([1, 9, [500, 300]]);
  });

  test("a broken shin leaves one knee until it is healed, all in the module's own flags", async () => {
    const { gm, blow, act, run, lastCard } = await open();
    const goblin = gm.token("Goblin");
    const breakShin = () => (
      gm.rollNext([20, 1, 6]), blow(goblin, { damage: 5, location: "leg", legWound: "crippling" })
    );
    await breakShin();
    await run(gm.game.footing.undo(lastCard()));
    expect([statusesOf(goblin), plain(goblin.actor.flags[MODULE].injuries ?? {})]).toEqual([[], {}]);
    await breakShin();
    expect(statusesOf(goblin)).toEqual(["oneKnee"]);
    expect(Object.values(goblin.actor.flags[MODULE].injuries)).toMatchObject([{ part: "shinBone", injury: "broken" }]);
    await expect(act("stand", goblin)).rejects.toThrow(/cannot stand/);
    await act("healLegs", goblin);
    await act("stand", goblin);
    expect(statusesOf(goblin)).toEqual([]);
  });

  test("the host's own pinned is not taken for Footing's, and a flag makes a creature immune", async () => {
    const { gm, blow, act, run } = await open();
    const goblin = gm.token("Goblin");
    for (const id of ["pinned", "prone"]) await run(goblin.actor.toggleStatusEffect(id, { active: true }));
    await act("stand", goblin);
    await run(goblin.actor.setFlag(MODULE, "body", { immune: true }));
    await blow(goblin, { damage: 100 });
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[400, 300], ["pinned"]]);
  });
});
