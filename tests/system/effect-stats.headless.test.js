// What effects make of an actor's stats.
import { describe, expect, test } from "vitest";
import { openFight, plain, recordOf, stateOf } from "../support/fight.js";
import { addEffect, addGear, effectData } from "../support/effects.js";

const ATHLETICS = "system.impact.athletics";

/** The total of a roll on Athletics with no dice risked. */
async function athleticsRoll({ gm, run }, actor) {
  await run(gm.game.footing.act({ action: "check", actor, inputs: { stat: "athletics" } }));
  return gm.game.messages.contents.at(-1).flags.footing.report.notes[0].roll.total;
}

const warnings = (tab) => tab.notifications.filter(({ level }) => level !== "info").map(({ message }) => message);

describe.each([13, 14])("on v%i", (generation) => {
  test.each(["Brannoc", "Skeleton"])(
    "%s rolls with an effect, and with gear only while it is equipped",
    async (name) => {
      const fight = await openFight({ generation });
      const token = fight.gm.token(name);
      const roll = () => athleticsRoll(fight, token);
      const [bare, stored] = [await roll(), plain(token.actor.toObject().system)];
      const other = await athleticsRoll(fight, fight.gm.token("Skeleton", 1));

      const effect = await addEffect(fight, token.actor, "Grace", [[ATHLETICS, "+1,5"]]);
      const boots = await addGear(fight, token.actor, "Boots", [[ATHLETICS, 2]]);
      expect(await roll()).toBe(bare + 3.5);
      expect(await athleticsRoll(fight, fight.gm.token("Skeleton", 1))).toBe(other);
      await fight.run(token.actor.items.get(boots.id).update({ "system.equipped": false }));
      expect(await roll()).toBe(bare + 1.5);
      await fight.run(token.actor.effects.get(effect.id).update({ disabled: true }));
      expect(await roll()).toBe(bare);
      expect(plain(token.actor.toObject().system)).toEqual(stored);
    },
  );

  test("changes apply in Foundry's order, and macros read the same values", async () => {
    const fight = await openFight({ generation });
    const { actor } = fight.gm.token("Brannoc");
    await fight.run(actor.update({ [ATHLETICS]: 4 }));
    const bare = await athleticsRoll(fight, actor);
    await addEffect(fight, actor, "Mixed", [
      [ATHLETICS, 1],
      [ATHLETICS, 2, "multiply"],
      [ATHLETICS, -2, "add", 90],
      [ATHLETICS, 8, "downgrade"],
      ["system.impact.bonus.footing", 2],
    ]);
    expect(await athleticsRoll(fight, actor)).toBe(bare + 2);
    expect(actor.system.impact).toMatchObject({ athletics: 6, bonus: { footing: 2, soak: 0 } });
  });

  test("an effect ends when its rounds or its seconds are up", async () => {
    const fight = await openFight({ generation });
    const { gm, run } = fight;
    const token = gm.token("Skeleton");
    const combat = await fight.startCombat(token, gm.token("Troll"));
    await run(combat.nextRound());
    const bare = await athleticsRoll(fight, token);
    await addEffect(fight, token.actor, "Haste", [[ATHLETICS, 1]], { rounds: 2 });
    await addEffect(fight, token.actor, "Potion", [[ATHLETICS, 2]], { seconds: 60 });
    const steps = [
      () => combat.nextRound(),
      () => combat.nextRound(),
      () => gm.game.time.advance(59),
      () => gm.game.time.advance(1),
    ];
    const bonuses = [];
    for (const step of steps) {
      await run(step());
      bonuses.push((await athleticsRoll(fight, token)) - bare);
    }
    expect(bonuses).toEqual([3, 2, 2, 0]);
  });

  test("a bad change is left out, the rest count, and the GM is told which", async () => {
    const fight = await openFight({ generation });
    const [player, token] = [await fight.join("player1"), fight.gm.token("Brannoc")];
    await fight.run(token.actor.update({ [ATHLETICS]: 4 }));
    const [bare, health] = [await athleticsRoll(fight, token), plain(token.actor.system.health)];
    await addEffect(fight, token.actor, "Hex", [
      [ATHLETICS, "lots"],
      [ATHLETICS, -9],
      [ATHLETICS, 1],
      ["system.impact.athletix", 1],
      ["impact.strength", 1],
      ["system.impact.wounds.serious", 1],
      ["system.health.max", 5],
      ["system.body.size", "huge"],
      ["flags.other.key", "anything"],
    ]);
    expect(await athleticsRoll(fight, token)).toBe(bare + 1);
    expect(plain(token.actor.system.health)).toEqual(health);
    const causes = [
      "lots",
      "would come to -5",
      "athletix",
      "“impact.strength",
      "serious” is spent",
      "max” is spent",
      "Override",
    ];
    expect(warnings(fight.gm)).toEqual(causes.map((cause) => expect.stringMatching(`“Hex” on Brannoc.*${cause}`)));
    expect(warnings(player)).toEqual([]);
  });
});

test("a fault that came with an item is told to the GM once, when the creature is next needed", async () => {
  const fight = await openFight();
  const { gm } = fight;
  await addGear(fight, gm.token("Skeleton").actor, "Odd <b>boots</b>", [["system.impact.bonus.footing", "x"]]);
  const cards = [await fight.run(fight.fell(gm, "Skeleton")), await fight.run(fight.fell(gm, "Skeleton"))];
  expect(cards.map((card) => recordOf(card).state)).toEqual(["applied", "applied"]);
  expect(warnings(gm)).toEqual([expect.stringContaining("Odd &#60;b&#62;boots")]);
});

test.each([
  ["impact", { "impact.combat": 3, "impact.strength": 1 }],
  ["grit", { "grit.boxes.bruised": 2, "grit.stamina": 1 }],
  ["ground", { "ground.health.max": 10, "ground.actionPoints.max": 2, "ground.strength": 1 }],
])("under %s no blow, Undo, round or edit of a bar bakes a bonus in", async (ruleSet, bonuses) => {
  const fight = await openFight({ ruleSet });
  const { gm, run } = fight;
  const token = gm.token("Skeleton");
  const stored = () =>
    Object.keys(bonuses).map((path) => gm.foundry.utils.getProperty(token.actor._source.system, path));
  const bare = stored();
  const changes = Object.entries(bonuses).map(([path, by]) => [`system.${path}`, by]);
  await run(token.actor.createEmbeddedDocuments("ActiveEffect", [effectData(gm, "Might", changes)]));
  const combat = await fight.startCombat(token, gm.token("Troll"));
  const before = stateOf(gm);
  const card = await run(fight.fell(gm, token));
  expect(stateOf(gm)).not.toEqual(before);
  await run(gm.game.footing.undo(card));
  expect(stateOf(gm)).toEqual(before);
  await run(combat.nextRound());
  await run(token.actor.modifyTokenAttribute("health", -1, true));
  expect(stored()).toEqual(bare);

  const later = await run(fight.fell(gm, token));
  await run(token.actor.effects.getName("Might").delete());
  await run(gm.game.footing.correct(later, { damage: 1 }));
  expect(stored()).toEqual(bare);
  await run(gm.game.footing.undo(later));
  expect(stored()).toEqual(bare);
});
