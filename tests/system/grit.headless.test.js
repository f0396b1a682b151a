import { describe, expect, test } from "vitest";
import { recordOf } from "../support/fight.js";
import { cardsOf, openFight, placeOf, plain, statusesOf } from "../support/fight.js";

const times = (count, face) => Array(count).fill(face);

describe.each([13, 14])("Grit on the sample fight, as v%i", (generation) => {
  let table;
  let gm;

  /** Dice that a test does not set show 2, which is neither a success nor a 1. */
  async function open({ combat = false, ask = "automatic" } = {}) {
    const fight = await openFight({ ruleSet: "grit", generation });
    ({ table, gm } = fight);
    await table.run(gm.game.settings.set("footing", "askPlayerCharacters", ask));
    if (combat) await fight.startCombat(...["Troll", "Brannoc", "Knight", "Skeleton"].map((name) => gm.token(name)));
  }

  function state(name) {
    const token = gm.token(name);
    const [x, y] = placeOf(token);
    return plain({
      x,
      y,
      statuses: statusesOf(token),
      saddle: token.flags.footing?.saddle ?? null,
      ...token.actor.toObject().system.grit,
    });
  }
  const lastCard = () => cardsOf(gm).at(-1);
  const rolls = (card) => recordOf(card).runs.flatMap(({ notes }) => notes.flatMap(({ roll }) => roll ?? []));
  const edit = (name, grit, tab = gm) => table.run(tab.token(name).actor.update({ system: { grit } }));
  const act = (action, name, options) => table.run(gm.game.footing.act({ action, actor: gm.token(name), ...options }));
  const blow = (name, damage, options) =>
    table.run(gm.game.footing.blow({ target: gm.token(name), damage, damageType: "cutting", ...options }));
  const nextRound = () => table.run(gm.game.combat.nextRound());

  test("Hurt to Mauled is one Stamina roll at 6, and a blow, the sheet and a macro count 7, 1, 3 alike", async () => {
    await open();
    await edit("Brannoc", { bashing: 4 });
    const failure = { dice: [7, 1, 3], against: 6, total: 0 };

    gm.rollNext([...times(5, 2), 7, 1, 3]);
    const card = await blow("Brannoc", 4);
    expect(rolls(card).slice(1)).toMatchObject([failure]);
    expect(recordOf(card).runs[1].notes.at(-1).text.key).toBe("grit.roll.footing");
    expect(state("Brannoc")).toMatchObject({ statuses: ["prone"], bashing: 4, lethal: 4 });
    await table.run(gm.game.footing.undo(card));

    gm.rollNext([7, 1, 3]);
    await edit("Brannoc", { bashing: 8 }, await table.join("player1"));
    expect(lastCard().id).not.toBe(card.id);
    expect(rolls(lastCard())).toMatchObject([failure]);
    expect(state("Brannoc").statuses).toEqual(["prone"]);

    expect({ ...gm.game.footing.rules.grit.roll({ dice: [7, 1, 3], difficulty: 6 }) }).toEqual({
      successes: 0,
      botch: false,
    });
  });

  test("one Undo takes back a hit's wound, actions, unhorsing and fall, and a second does nothing", async () => {
    await open({ combat: true });
    await edit("Knight", { lethal: 5 });
    const before = ["Skeleton", "Knight", "Warhorse"].map(state);
    // Attack, parry, then damage.
    gm.rollNext([6, 2, 2, ...times(6, 2), 6]);
    const card = await act("attack", "Skeleton", { targets: [gm.token("Knight")] });
    expect(state("Knight")).toMatchObject({ statuses: ["prone"], saddle: null, lethal: 5, bashing: 2, defences: 1 });
    expect(state("Skeleton").actionA).toBe(0);

    await table.run(gm.game.footing.undo(card));
    expect(["Skeleton", "Knight", "Warhorse"].map(state)).toEqual(before);
    table.resetCounts();
    await table.run(gm.game.footing.undo(card).catch(() => {}));
    expect(table.counts.writes).toBe(0);
  });

  test("the A-action is spent by an attack, and comes back with the next round", async () => {
    await open({ combat: true });
    const attack = () => act("attack", "Brannoc", { targets: [gm.token("Troll")], inputs: { modifier: -50 } });
    await attack();
    await expect(attack()).rejects.toThrow("Brannoc has no A-action left this round.");
    await nextRound();
    expect((await attack()).flags.footing.card.state).toBe("applied");
  });

  test("a rider left astride can do nothing that round, and steps off with part of an action in the next", async () => {
    await open({ combat: true });
    const seated = state("Knight");
    gm.rollNext([2, 8]);
    await blow("Warhorse", 30);
    expect(state("Knight")).toMatchObject({ x: seated.x, y: seated.y, statuses: ["astride"], saddle: null });
    await expect(act("getOff", "Knight")).rejects.toThrow("no action left");
    await nextRound();
    await expect(act("attack", "Knight", { targets: [gm.token("Troll")] })).rejects.toThrow("must first get off");
    await act("getOff", "Knight");
    const { x, y, ...after } = state("Knight");
    expect(after).toMatchObject({ statuses: [], actionA: 2, actionB: 1 });
    expect([x, y]).not.toEqual([seated.x, seated.y]);
  });

  test("a rider who is felled while astride ends up beside his mount", async () => {
    await open();
    const seated = placeOf(gm.token("Knight"));
    gm.rollNext([2, 8]);
    await blow("Warhorse", 30);
    expect(state("Knight").statuses).toEqual(["astride"]);
    await blow("Knight", 30, { damageType: "blunt" });
    expect(state("Knight").statuses).toEqual(["prone", "unconscious"]);
    expect(placeOf(gm.token("Knight"))).not.toEqual(seated);
  });

  test("the GM picks a botched landing, and a pinned player's token stays put until she gets free", async () => {
    await open({ combat: true });
    const player = await table.join("player1");
    await table.run(gm.token("Knight").actor.update({ ownership: { [player.game.user.id]: 3 } }));
    gm.rollNext([2, 1]);
    const card = await blow("Warhorse", 30);
    await table.run(gm.game.footing.answer(card, { botch: { choice: "pinned", count: 0 } }));
    const pinned = state("Knight");
    expect(pinned.statuses).toEqual(["pinned", "prone"]);

    await nextRound();
    await table.run(player.token("Knight").update({ x: pinned.x + 200 }));
    expect(state("Knight").x).toBe(pinned.x);
    expect(player.notifications.at(-1).message).toContain("pinned");
    gm.rollNext([7]);
    await act("getFree", "Knight");
    await act("stand", "Knight");
    expect(state("Knight")).toMatchObject({ statuses: [], actionA: 1, actionB: 0 });
  });

  test("boxes ticked on a mount have its rider roll", async () => {
    await open();
    await edit("Warhorse", { lethal: 6 });
    expect(rolls(lastCard())).toMatchObject([{ against: 6, terms: { dexterity: 3, ride: 4 } }]);
    expect(state("Knight")).toMatchObject({ statuses: ["prone"], saddle: null, bashing: 1 });
  });

  test("a corrected difficulty or damage type is worked out again with the same dice", async () => {
    await open();
    gm.rollNext([...times(5, 2), 4, 2, 2]);
    const card = await blow("Brannoc", 6);
    expect(state("Brannoc").statuses).toEqual(["prone"]);
    await table.run(gm.game.footing.correct(card, { footingDifficulty: 4 }));
    expect(state("Brannoc")).toMatchObject({ statuses: [], lethal: 6 });
    gm.rollNext([6, 2, 2]);
    await table.run(gm.game.footing.correct(card, { damageType: "blunt" }));
    expect(rolls(card)).toMatchObject([{ dice: [2, 2, 2, 2, 2, 6, 2, 2] }]);
    expect(state("Brannoc")).toMatchObject({ lethal: 0, bashing: 5 });
  });

  test("a victim is asked twice at most: the Stamina roll follows the troll's knockback unasked", async () => {
    await open({ combat: true, ask: "ask" });
    await edit("Brannoc", { bashing: 5 });
    gm.rollNext([6, 6, 6, 2, 2, 2]);
    const card = await act("attack", "Troll", { targets: [gm.token("Brannoc")], item: "Great club" });
    // Parry, damage and soak, then his balance.
    gm.rollNext([...times(5, 2), 6, ...times(12 + 8, 2), 7]);
    for (let prompts = 0; prompts < 2; prompts++) await table.run(gm.game.footing.answer(card));
    expect(card.flags.footing.card.state).toBe("applied");
    expect(rolls(card).slice(-2)).toMatchObject([
      { against: 7, total: 1 },
      { against: 5, total: 0 },
    ]);
    expect(state("Brannoc")).toMatchObject({ statuses: ["prone"], bashing: 6 });
  });
});
