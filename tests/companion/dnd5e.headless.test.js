import { describe, expect, test } from "vitest";
import {
  actorIn,
  cardsOf,
  MODULE,
  notesOf,
  openHost,
  placeOf,
  plain,
  recordOf,
  rollOf,
  runOf,
  statusesOf,
} from "./guest-table.js";

const hitPoints = (token) => token.actor.system.attributes.hp.value;

describe.each([13, 14])("dnd5e as v%i", (generation) => {
  const open = (change) => openHost("dnd5e", { generation, change });

  test("a hit pushes 5 ft and lays the host's own prone, and Undo leaves the damage", async () => {
    const { gm, hit, run, lastCard } = await open();
    const [goblin, twin] = [gm.token("Goblin"), gm.token("Goblin", 1)];
    gm.rollNext([3]);
    await hit(gm, goblin, { bludgeoning: 14 });
    expect(rollOf(lastCard())).toMatchObject({ total: 3, against: 10, terms: { acrobatics: 2, damageType: -2 } });
    expect([placeOf(goblin), statusesOf(goblin), hitPoints(goblin)]).toEqual([[500, 300], ["prone"], 46]);
    expect(goblin.actor.effects.contents[0].id).toBe("dnd5eprone000000");
    expect(notesOf(lastCard())).toContain("dnd5e.reactionLost");
    expect(statusesOf(twin)).toEqual([]);

    await run(gm.game.footing.undo(lastCard()));
    expect([placeOf(goblin), statusesOf(goblin), hitPoints(goblin)]).toEqual([[400, 300], [], 46]);
  });

  test("the shortfall decides between steady, a lost reaction and a push", async () => {
    const { gm, hit, lastCard } = await open();
    const goblin = gm.token("Goblin");
    const seen = [];
    for (const face of [8, 7, 5, 4]) {
      gm.rollNext([face]);
      await hit(gm, goblin, { slashing: 14 });
      seen.push([notesOf(lastCard()).includes("dnd5e.reactionLost"), placeOf(goblin)[0], ...statusesOf(goblin)]);
    }
    expect(seen).toEqual([
      [false, 400],
      [true, 400],
      [true, 400],
      [true, 500],
    ]);
  });

  test("damage counts before resistance, after the multiplier, and only where it has impact", async () => {
    const { gm, hit, lastCard } = await open((world) => {
      Object.assign(actorIn(world, "Goblin").system.traits, {
        dr: { value: ["piercing"] },
        di: { value: ["slashing"] },
      });
    });
    const goblin = gm.token("Goblin");
    const inputs = () => recordOf(lastCard()).event.inputs;
    gm.rollNext([20, 20, 20]);
    await hit(gm, goblin, { piercing: 12, bludgeoning: 2, poison: 9 });
    expect([inputs(), hitPoints(goblin)]).toMatchObject([{ damage: 14, damageType: "impaling" }, 43]);
    await hit(gm, goblin, { slashing: 9, poison: 1 });
    expect([inputs(), hitPoints(goblin)]).toMatchObject([{ damage: 9, damageType: "cutting" }, 42]);
    await hit(gm, goblin, { bludgeoning: 15 }, { multiplier: 0.5 });
    expect(inputs()).toMatchObject({ damage: 7, damageType: "blunt" });
  });

  test("healing, previews, the HP bar, poison, spells, scratches and killing blows trigger nothing", async () => {
    const { gm, hit, run } = await open();
    const goblin = gm.token("Goblin");
    goblin.actor.calculateDamage([{ type: "bludgeoning", value: 30 }], { multiplier: 1 });
    await run(goblin.actor.modifyTokenAttribute("attributes.hp", -10, true));
    await hit(gm, goblin, { healing: 10 });
    await hit(gm, goblin, { poison: 10, psychic: 10 });
    await hit(gm, goblin, { bludgeoning: 20 }, { multiplier: -1 });
    await hit(gm, goblin, { bludgeoning: 20 }, { itemType: "spell" });
    await hit(gm, goblin, { bludgeoning: 5 });
    expect(hitPoints(goblin)).toBe(35);
    await hit(gm, goblin, { bludgeoning: 40 });
    expect([cardsOf(gm).length, gm.notifications]).toEqual([0, []]);
  });

  test("nor does a vetoed hit, or one on a creature that is prone or cannot be", async () => {
    const { gm, hit, run } = await open((world) => (actorIn(world, "Horse").system.traits.ci = { value: ["prone"] }));
    await hit(gm, gm.token("Horse"), { bludgeoning: 20 });
    await run(gm.token("Goblin").actor.toggleStatusEffect("prone", { active: true }));
    await hit(gm, gm.token("Goblin"), { bludgeoning: 20 });
    gm.Hooks.on("dnd5e.preApplyDamage", () => false);
    await hit(gm, gm.token("Hero"), { bludgeoning: 20 });
    expect(cardsOf(gm)).toHaveLength(0);
  });

  test("the house table sets the threshold, the scale and what counts as a source", async () => {
    const { gm, hit, set, lastCard } = await open();
    await set("house", { dnd5e: { threshold: 2, scale: 1, anySource: true } });
    gm.rollNext([20]);
    await hit(gm, gm.token("Goblin"), { slashing: 5 }, { itemType: "spell" });
    expect(rollOf(lastCard()).against).toBe(5);
    await set("house", { dnd5e: { automatic: false } });
    await hit(gm, gm.token("Goblin"), { slashing: 25 });
    expect(cardsOf(gm)).toHaveLength(1);
  });

  test("a player who applies damage to his own character gets one prompt with the odds, with two GMs online", async () => {
    const { table, gm, hit, run, lastCard } = await open();
    await table.join("gm2");
    const player = await table.join("player1");
    await hit(player, gm.token("Hero"), { slashing: 24 });
    expect(cardsOf(gm)).toHaveLength(1);
    const [odds] = runOf(lastCard()).question.parts[0].choices[0].odds;
    expect(odds.map((chance) => Math.round(chance * 100))).toEqual([55, 15, 15, 15]);
    player.rollNext([1]);
    await run(player.game.footing.answer(lastCard().id));
    expect([placeOf(gm.token("Hero")), statusesOf(gm.token("Hero"))]).toEqual([[500, 200], ["prone"]]);
  });

  test("the card keeps a private roll's audience, and does not name a hidden attacker", async () => {
    const { gm, hit, run, lastCard } = await open();
    gm.rollNext([20]);
    await hit(gm, gm.token("Hero"), { slashing: 14 }, { message: { whisper: [gm.game.user.id], blind: true } });
    expect(plain([lastCard().whisper, lastCard().blind])).toEqual([[gm.game.user.id], true]);
    expect(rollOf(lastCard()).total).toBe(25);
    await run(gm.token("Ogre").update({ hidden: true }));
    await hit(gm, gm.token("Hero"), { slashing: 14 });
    expect(recordOf(lastCard()).hidden).toEqual([gm.token("Ogre").id]);
    expect(lastCard().content).not.toContain("Ogre");
  });

  test("a push stops at a ledge, and the GM decides", async () => {
    const { gm, hit, run, lastCard } = await open(({ Scene: [scene] }) => {
      const shapes = [{ type: "rectangle", x: 500, y: 200, width: 200, height: 400 }];
      const behaviors = [{ _id: "ledge00000000000", type: `${MODULE}.ledge` }];
      scene.regions = [{ _id: "pit0000000000000", name: "Pit", shapes, behaviors }];
    });
    const goblin = gm.token("Goblin");
    gm.rollNext([4]);
    await hit(gm, goblin, { slashing: 14 });
    expect(placeOf(goblin)).toEqual([400, 300]);
    await run(gm.game.footing.decide(lastCard(), true));
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[500, 300], ["prone"]]);
  });

  test("a rider is knocked out of the saddle, and Undo seats him again", async () => {
    const { gm, hit, act, set, run, lastCard } = await open();
    const hero = gm.token("Hero");
    await set("askPlayerCharacters", "automatic");
    await act("mount", hero, {}, [gm.token("Horse")]);
    gm.rollNext([1]);
    await hit(gm, hero, { bludgeoning: 24 });
    expect([hero.flags[MODULE].saddle, statusesOf(hero)]).toEqual([null, ["prone"]]);
    await run(gm.game.footing.undo(lastCard()));
    expect([hero.flags[MODULE].saddle.mount, statusesOf(hero)]).toEqual([gm.token("Horse").id, []]);
  });

  test("of two linked tokens, it is the targeted one that is pushed; with neither, the user is told", async () => {
    const { gm, hit, set } = await open(({ Scene: [{ tokens }] }) =>
      tokens.push({ ...tokens[1], _id: "double0000000000", x: 100 }),
    );
    await set("askPlayerCharacters", "automatic");
    await hit(gm, gm.token("Hero"), { slashing: 14 });
    expect(gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("several tokens")]);
    gm.target(gm.token("Hero", 1));
    gm.rollNext([1]);
    await hit(gm, gm.token("Hero"), { slashing: 14 });
    expect([placeOf(gm.token("Hero")), placeOf(gm.token("Hero", 1))]).toEqual([
      [400, 200],
      [0, 200],
    ]);
  });

  test("the GM corrects the type, and the same die is read again", async () => {
    const { gm, hit, run, lastCard } = await open();
    const goblin = gm.token("Goblin");
    gm.rollNext([3]);
    await hit(gm, goblin, { bludgeoning: 14 });
    await run(gm.game.footing.correct(lastCard(), { damageType: "impaling" }));
    expect([rollOf(lastCard()).total, placeOf(goblin), statusesOf(goblin)]).toEqual([7, [400, 300], []]);
  });
});
