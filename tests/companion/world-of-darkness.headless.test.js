import { describe, expect, test } from "vitest";
import {
  actorIn,
  cardsOf,
  MODULE,
  notesOf,
  openHost,
  placeOf,
  plain,
  rollOf,
  runOf,
  statusesOf,
} from "./guest-table.js";

describe.each([13, 14])("World of Darkness as v%i", (generation) => {
  const open = (change) => openHost("worldofdarkness", { generation, change });

  test("Wounded, Mauled and Crippled each call for one Stamina roll, and the other levels for none", async () => {
    const { gm, run } = await open();
    const { actor } = gm.token("Goblin");
    gm.rollNext(Array(6).fill(10));
    const counts = [];
    for (const harm of ["bashing", "lethal", "aggravated", "bashing", "lethal", "aggravated", "lethal"]) {
      await run(actor.soak(harm, 1));
      counts.push(cardsOf(gm).length);
    }
    expect(counts).toEqual([0, 0, 0, 1, 2, 3, 3]);
    expect(cardsOf(gm).map(rollOf)).toMatchObject([5, 6, 7].map((against) => ({ against, terms: { stamina: 2 } })));
    expect([actor.system.health.damage.woundlevel, statusesOf(gm.token("Goblin"))]).toEqual([
      "wod.health.incapacitated",
      [],
    ]);
  });

  test("a player is asked once for a jump to Mauled, falls, and Undo leaves the wounds", async () => {
    const { table, gm, run, lastCard } = await open();
    const player = await table.join("player1");
    const hero = player.token("Hero");
    await run(hero.actor.soak("lethal", 5));
    expect(cardsOf(gm)).toHaveLength(1);
    expect(runOf(lastCard()).question.parts[0].choices[0].counts).toEqual([3]);
    player.rollNext([7, 1, 3]);
    await run(player.game.footing.answer(lastCard().id));
    expect([rollOf(lastCard()).against, statusesOf(hero)]).toEqual([6, ["prone"]]);
    await run(gm.game.footing.undo(lastCard()));
    expect([statusesOf(hero), hero.actor.system.health.damage.lethal]).toEqual([[], 5]);
  });

  test("healing and a soaked hit trigger nothing, and extra health levels count", async () => {
    const { gm, run } = await open(({ Actor }) => {
      Actor.find(({ name }) => name === "Goblin").system.health.damage.lethal = 6;
      Actor.find(({ name }) => name === "Ogre").system.health.bruised.total = 3;
    });
    await run(gm.token("Goblin").actor.soak("lethal", 0));
    await run(gm.token("Goblin").actor.soak("lethal", -2));
    await run(gm.token("Ogre").actor.soak("lethal", 5));
    expect(cardsOf(gm)).toHaveLength(0);
    await run(gm.token("Ogre").actor.soak("lethal", 1));
    expect(cardsOf(gm).map((card) => rollOf(card).against)).toEqual([5]);
  });

  test("the knockback situations are resolved by hand, and mark no damage", async () => {
    const { gm, blow, set, lastCard, run } = await open();
    const [hero, goblin] = [gm.token("Hero"), gm.token("Goblin")];
    await set("askPlayerCharacters", "automatic");
    await blow(goblin, { damage: 2 });
    expect(placeOf(goblin)).toEqual([400, 300]);
    await blow(goblin, { damage: 0, deliberate: true });
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[500, 300], []]);
    await run(gm.game.footing.undo(lastCard()));
    await blow(goblin, { damage: 0, veryLight: true });
    expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[500, 300], ["prone"]]);

    gm.rollNext([2, 3, 4, 5]);
    await blow(hero, { damage: 1, muchBigger: true, parried: true });
    expect(rollOf(lastCard())).toMatchObject({ against: 6, terms: { dexterity: 2, athletics: 2 } });
    expect([placeOf(hero), statusesOf(hero)]).toEqual([[500, 200], ["prone"]]);
    expect(plain(hero.actor.system.health.damage)).toMatchObject({ bashing: 0, lethal: 0 });
  });

  test("a saddle roll by hand needs no mount on the board, and leaves the fall to be marked", async () => {
    const { gm, act, set, lastCard } = await open();
    await set("askPlayerCharacters", "automatic");
    gm.rollNext([2, 3, 4, 5]);
    await act("saddleRoll", gm.token("Hero"), { to: "mauled" });
    expect(rollOf(lastCard())).toMatchObject({ against: 7, terms: { wits: 1, ride: 3 } });
    expect([notesOf(lastCard()).at(-1), statusesOf(gm.token("Hero"))]).toEqual(["companion.markFall", ["prone"]]);
  });

  test("a wounded mount calls for its rider's roll, and a fallen one can leave him astride", async () => {
    const { gm, act, set, run, lastCard } = await open();
    const [hero, horse] = [gm.token("Hero"), gm.token("Horse")];
    await set("askPlayerCharacters", "automatic");
    await act("mount", hero, { military: true }, [horse]);
    gm.rollNext([9, 9, 9, 9, 9, 8, 2, 2, 2, 2]);
    await run(horse.actor.soak("lethal", 4));
    expect(rollOf(lastCard())).toMatchObject({ against: 6, terms: { dexterity: 2, ride: 3 } });
    await act("mountFalls", hero);
    expect([statusesOf(horse), statusesOf(hero), hero.flags[MODULE].saddle]).toEqual([
      ["prone"],
      ["footingAstride"],
      null,
    ]);
    await act("getClear", hero);
    expect(statusesOf(hero)).toEqual([]);
  });

  test("an older actor type, which every owner's tab writes back, gets one roll for each level", async () => {
    const { table, gm, run, set } = await open((world) => {
      actorIn(world, "Goblin").ownership = actorIn(world, "Hero").ownership;
    });
    const tabs = [await table.join("player1"), await table.join("gm"), gm];
    await set("askPlayerCharacters", "automatic");
    for (const tab of tabs) tab.rollNext(Array(6).fill(10));
    for (const [index, tab] of tabs.entries()) await run(tab.token("Goblin").actor.soak("lethal", index === 0 ? 4 : 1));
    expect(cardsOf(gm).map((card) => rollOf(card).against)).toEqual([5, 6, 7]);
  });

  test("Ride is found under its name in the world's language", async () => {
    const { gm, act, lastCard } = await open((world) => {
      actorIn(world, "Goblin").items = [
        { _id: "trait00000000000", type: "Trait", name: "Reiten", system: { value: 4 } },
      ];
    });
    gm.game.i18n.translations.wod = { abilities: { ride: "Reiten" } };
    await act("saddleRoll", gm.token("Goblin"), { to: "mauled" });
    expect(rollOf(lastCard()).terms).toEqual({ wits: 1, ride: 4 });
  });

  test.each([
    ["Trait", "Reiten", undefined, 4],
    ["Trait", "Conduite", undefined, 4],
    ["Ability", "Equitación", "equitación", 4],
    ["Ability", "Conduite", "drive", undefined],
  ])("whatever the client's language, the %s %s with the id %s gives a Ride of %s", async (type, name, id, ride) => {
    const { gm, act, lastCard } = await open((world) => {
      actorIn(world, "Goblin").items = [{ _id: "trait00000000000", type, name, system: { id, value: 4 } }];
    });
    gm.game.i18n.translations.wod = { abilities: { ride: type === "Ability" ? "Conduite" : "Ride" } };
    await act("saddleRoll", gm.token("Goblin"), { to: "mauled" });
    expect(rollOf(lastCard()).terms.ride || undefined).toBe(ride);
  });

  test("whoever ignores pain or is in a frenzy does not roll, until that ends", async () => {
    const { gm, run } = await open((world) => {
      actorIn(world, "Goblin").system.conditions = { isfrenzy: true };
      actorIn(world, "Ogre").system.conditions = { isignoringpain: true };
    });
    const [goblin, ogre] = [gm.token("Goblin"), gm.token("Ogre")];
    for (const { actor } of [goblin, ogre]) await run(actor.soak("lethal", 4));
    await run(goblin.actor.update({ "system.conditions.isfrenzy": false }));
    expect(cardsOf(gm)).toHaveLength(0);
    await run(goblin.actor.soak("lethal", 1));
    expect(cardsOf(gm).map((card) => rollOf(card).against)).toEqual([6]);
  });

  test("the roll after a private soak is private too", async () => {
    const { gm, run, lastCard } = await open();
    await run(gm.game.settings.set("core", ...(generation < 14 ? ["rollMode", "gmroll"] : ["messageMode", "gm"])));
    await run(gm.token("Goblin").actor.soak("lethal", 5));
    expect(plain(lastCard().whisper)).toContain(gm.game.user.id);
  });
});
