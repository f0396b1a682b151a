import { afterEach, describe, expect, test } from "vitest";
import { recordOf } from "../support/fight.js";
import { openTable } from "../support/headless.js";

const PLATE = "Man in plate";
let table;

/** The sample's hex scene, where Brannoc and the Wrestler stand next to the man in plate. */
async function inTheLists(generation, ruleSet = "ground") {
  table = await openTable({ generation });
  const gm = await table.join("gm");
  await table.run(gm.game.settings.set("footing", "ruleSet", ruleSet));
  await table.run(gm.game.scenes.getName("The lists").activate());
  const actor = (name) => gm.token(name).actor;
  return {
    gm,
    actor,
    stats: (name) => actor(name).system.ground,
    statuses: (name) => [...actor(name).statuses].sort((a, b) => a.localeCompare(b)),
    said: (words) => gm.game.messages.filter(({ content }) => content.includes(words)).length,
    act(action, name, { target, faces = [], ...more } = {}) {
      gm.rollNext(faces);
      const targets = target ? [gm.token(target)] : [];
      return table.run(gm.game.footing.act({ action, actor: gm.token(name), targets, ...more }));
    },
    blow(name, damage, faces = [], more = {}) {
      gm.rollNext(faces);
      return table.run(gm.game.footing.blow({ target: gm.token(name), damage, damageType: "blunt", ...more }));
    },
    /** Starts a combat in this order. */
    async fight(...names) {
      const combat = await table.run(gm.Combat.implementation.create({ scene: gm.canvas.scene.id, active: true }));
      const entries = names.map((name, place) => {
        const { id, actorId } = gm.token(name);
        return { tokenId: id, actorId, sceneId: gm.canvas.scene.id, initiative: 90 - place };
      });
      await table.run(combat.createEmbeddedDocuments("Combatant", entries));
      await table.run(combat.startCombat());
      const step =
        (method) =>
        async (times = 1) => {
          for (let count = 0; count < times; count += 1) await table.run(combat[method]());
        };
      return { combat, next: step("nextTurn"), back: step("previousTurn") };
    },
  };
}

/** Drags a token by whole hexes along its row, and says whether it went. */
async function drag(tab, name, hexes) {
  const token = tab.token(name);
  const { x, y } = token._source;
  await table.run(token.move({ x: x + hexes * tab.canvas.grid.size, y }, { method: "dragging" }));
  return token._source.x !== x;
}

const LEG = { location: "leg" };

afterEach(() => expect(table.errors).toEqual([]));

describe.each([13, 14])("Ground, as v%i", (generation) => {
  test("a broken shin means one knee and triple cost; with the other he lies, and Stand says why not", async () => {
    const { gm, act, blow, fight, stats, statuses } = await inTheLists(generation);
    const player = await table.join("player1");
    await fight("Brannoc", PLATE);
    const chanceAgainstHim = async () => {
      const card = await act("attack", "Wrestler", { target: "Brannoc", faces: [100] });
      return recordOf(card).runs[1].notes[0].roll.against;
    };
    const before = await chanceAgainstHim();
    // Mail stops 4 of 12. No gap; the left leg; the shin. A cut of 12 leaves him reeling, but does not floor him.
    await blow("Brannoc", 12, [100, 1, 6], { ...LEG, damageType: "cutting" });
    expect(statuses("Brannoc")).toEqual(["oneKnee", "reeling"]);
    expect((await chanceAgainstHim()) - before).toBe(8 + 4);
    expect(await drag(player, "Brannoc", 2)).toBe(false);
    expect(await drag(player, "Brannoc", 1)).toBe(true);
    expect([stats("Brannoc").actionPoints.value, stats("Brannoc").wind.value]).toEqual([3, 94]);
    const second = await blow("Brannoc", 12, [100, 2, 6], { ...LEG, damageType: "cutting" });
    expect(statuses("Brannoc")).toEqual(["prone", "reeling"]);
    await expect(act("stand", "Brannoc")).rejects.toThrow("the legs will not bear");
    await table.run(gm.game.footing.undo(second));
    expect(statuses("Brannoc")).toEqual(["oneKnee", "reeling"]);
  });

  test("reeling and the lost points last for his next turn, however the GM steps", async () => {
    const { blow, fight, stats, statuses } = await inTheLists(generation);
    const { next, back } = await fight("Brannoc", PLATE, "Wolf");
    const state = () => [stats(PLATE).actionPoints.value, statuses(PLATE).includes("reeling")];
    await blow(PLATE, 10, [100]);
    await next();
    expect(state()).toEqual([6, true]);
    await back();
    await next();
    expect(state()).toEqual([6, true]);
    await next();
    expect(state()).toEqual([6, false]);
    await back();
    expect(state()).toEqual([6, true]);
    await next(3);
    expect(state()).toEqual([9, false]);
  });

  test("a blow that the GM steps back to deal still costs him points of the turn that she left", async () => {
    const { blow, fight, stats } = await inTheLists(generation);
    const { next, back } = await fight("Brannoc", PLATE);
    await next();
    await back();
    await blow(PLATE, 10, [100]);
    await next();
    expect(stats(PLATE).actionPoints.value).toBe(6);
  });

  test("stepping back and forward neither shortens shock, nerve or a ward, nor gives wind twice", async () => {
    const { act, blow, fight, stats, statuses } = await inTheLists(generation);
    const { next, back } = await fight("Brannoc", PLATE, "Isolde");
    await act("closeIn", "Brannoc", { target: PLATE, faces: [1] });
    await act("wrestle", "Brannoc", { target: PLATE, faces: [1, 100] });
    await act("ward", "Brannoc");
    await blow("Isolde", 17, [2]);
    const seen = [];
    for (let turn = 0; turn < 6; turn += 1) {
      await next();
      await back();
      await next();
      const warding = await act("ward", "Brannoc").then(
        () => false,
        ({ message }) => message.includes("already warding"),
      );
      const held = [statuses(PLATE).includes("shaken"), statuses("Isolde").includes("unconscious"), warding];
      seen.push([...held, stats("Brannoc").wind.value]);
    }
    expect(seen).toEqual([
      [true, true, true, 83],
      [false, true, true, 83],
      [false, true, false, 88],
      [false, true, true, 88],
      [false, true, true, 88],
      [false, false, false, 93],
    ]);
    expect(statuses("Isolde")).toEqual(["prone"]);
  });

  test("a player can neither drag nor turn a prone token, and is told why; the GM can", async () => {
    const { gm, actor } = await inTheLists(generation);
    const player = await table.join("player1");
    await table.run(actor("Brannoc").toggleStatusEffect("prone", { active: true }));
    expect(await drag(player, "Brannoc", 1)).toBe(false);
    await table.run(player.token("Brannoc").update({ rotation: 60 }));
    expect(gm.token("Brannoc")._source.rotation).not.toBe(60);
    expect(player.notifications.map(({ message }) => message)).toEqual([
      "Brannoc is prone, and must stand before moving.",
      "Brannoc is prone, and must stand before turning.",
    ]);
    expect(await drag(gm, "Brannoc", 1)).toBe(true);
  });

  test("a closed player must break away; being parted, a death and a deletion each end the link", async () => {
    const { gm, act, actor, stats } = await inTheLists(generation);
    const player = await table.join("player1");
    const close = (name) => act("closeIn", name, { target: PLATE, faces: [1] });
    const links = (name) => Object.keys(stats(name).closed).length;
    await close("Brannoc");
    expect(await drag(player, "Brannoc", 2)).toBe(false);
    expect(player.notifications.at(-1).message).toContain("must break away");
    await drag(gm, "Brannoc", 2);
    expect([links("Brannoc"), links(PLATE)]).toEqual([0, 0]);
    await drag(gm, "Brannoc", -2);
    await close("Brannoc");
    await close("Wrestler");
    expect(links(PLATE)).toBe(2);
    await table.run(actor("Wrestler").toggleStatusEffect("dead", { active: true }));
    expect([links("Wrestler"), links(PLATE)]).toEqual([0, 1]);
    await table.run(gm.token(PLATE).delete());
    expect(links("Brannoc")).toBe(0);
  });

  test("what a player spends while the GM is away is not undone by the start of his turn", async () => {
    const { fight } = await inTheLists(generation);
    const player = await table.join("player1");
    const { combat } = await fight(PLATE, "Brannoc");
    // She leaves in the instant of passing the turn on, before his points are refilled.
    table.spoilWrite(({ documentName }) => documentName === "Combat", "drop-after");
    combat.nextTurn().catch(() => {});
    await table.settle();
    await table.run(player.game.footing.act({ action: "ward", actor: player.token("Brannoc") }));
    await table.join("gm");
    expect(player.token("Brannoc").actor.system.ground.actionPoints.value).toBe(7);
  });

  test("a thrown player rolls his own nerve", async () => {
    const { act, statuses } = await inTheLists(generation);
    const player = await table.join("player1");
    await act("closeIn", PLATE, { target: "Brannoc", faces: [1] });
    const card = await act("wrestle", PLATE, { target: "Brannoc", faces: [1] });
    expect(card.flags.footing.card.state).toBe("waiting");
    player.rollNext([71]);
    await table.run(player.game.footing.answer(card.id));
    expect(statuses("Brannoc")).toEqual(["prone", "shaken"]);
  });

  test("the mace was really a spear: the dice are kept and he stays up", async () => {
    const { gm, act, stats, statuses } = await inTheLists(generation);
    const mace = { dice: 2, bonus: 1, damageType: "blunt", worth: 5, handling: "ordinary" };
    const made = [{ name: "Mace", type: "weapon", system: { ground: mace } }];
    await table.run(gm.token("Brannoc").actor.createEmbeddedDocuments("Item", made));
    const card = await act("attack", "Brannoc", { target: PLATE, item: "Mace", faces: [1, 8, 4, 4, 100] });
    expect([statuses(PLATE), stats(PLATE).health.value]).toEqual([["prone", "reeling"], 27]);
    await table.run(gm.game.footing.correct(card, { damageType: "impaling" }));
    expect([statuses(PLATE), stats(PLATE).health.value]).toEqual([["reeling"], 27]);
    expect(JSON.stringify(card.flags).length).toBeLessThan(4400);
  });

  test("a side is beaten once nobody on it is fighting, and that is said once", async () => {
    const { actor, blow, fight, said, statuses } = await inTheLists(generation);
    const { next } = await fight("Brannoc", PLATE, "Wolf");
    await table.run(actor("Wolf").update({ "system.ground.health.value": 0 }));
    expect(statuses("Wolf")).toEqual(["dead", "prone"]);
    expect(said("Nobody is left fighting on the hostile side")).toBe(0);
    await blow(PLATE, 8, [1, 1, 2], LEG);
    await blow(PLATE, 8, [100]);
    await next(4);
    expect(said("Nobody is left fighting on the hostile side")).toBe(1);
  });

  test("the end of a combat clears what passes, and keeps the wounds", async () => {
    const { act, blow, fight, stats, statuses } = await inTheLists(generation);
    const { combat } = await fight("Brannoc", PLATE);
    await act("closeIn", "Brannoc", { target: PLATE, faces: [1] });
    await blow(PLATE, 10, [100]);
    await table.run(combat.endCombat());
    expect(stats("Brannoc")).toMatchObject({ actionPoints: { value: 9 }, wind: { value: 100 } });
    expect([statuses(PLATE), stats(PLATE).health.value, Object.keys(stats(PLATE).closed)]).toEqual([["prone"], 27, []]);
  });
});

describe("legs in the other rule sets", () => {
  test.each([
    // His soak takes two levels off a mortal wound, which leaves a serious one.
    ["impact", 25, []],
    // His leather soaks nothing.
    ["grit", 3, [2, 2, 2]],
  ])("in %s, a ruined shin drops him to one knee and keeps him there", async (ruleSet, damage, soak) => {
    const { gm, act, actor, blow, statuses } = await inTheLists(14, ruleSet);
    await table.run(gm.game.settings.set("footing", "house", { impact: { knockback: false } }));
    const card = await blow("Wrestler", damage, [...soak, 1, 6], { ...LEG, damageType: "cutting" });
    expect(statuses("Wrestler")).toEqual(["oneKnee"]);
    await expect(act("stand", "Wrestler")).rejects.toThrow("the legs will not bear");
    await table.run(gm.game.footing.undo(card));
    expect([statuses("Wrestler"), Object.keys(actor("Wrestler").system.injuries)]).toEqual([[], []]);
  });
});
