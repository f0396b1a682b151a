import { describe, expect, test } from "vitest";
import { cardsOf, loadDice, openFight, placeOf, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";

const impactOf = (token) => plain(token.actor.toObject().system.impact);
const rollsOf = (card) => recordOf(card).runs.flatMap(({ notes }) => notes.flatMap(({ roll }) => roll ?? []));
const noDice = { footing: { choice: "roll", count: 0 } };

describe.each([13, 14])("v%d", (generation) => {
  test.each([0.001, 0.999])("the troll's 12 knocks the first skeleton over whatever the dice (%d)", async (uniform) => {
    const { gm, run, fell } = await openFight({ generation });
    loadDice(gm, uniform);
    const [x, y] = placeOf(gm.token("Skeleton"));
    const card = await run(fell(gm, "Skeleton", { damage: 12, location: "chest" }));
    expect(placeOf(gm.token("Skeleton"))).toEqual([x + gm.canvas.scene.grid.size, y]);
    expect(statusesOf(gm.token("Skeleton"))).toEqual(["prone"]);
    expect(card.content).toContain("Skeleton is knocked over.");
  });

  test("a late roll takes the old wound's impairment, and the next one the new wound's", async () => {
    const { table, gm, run, fell, set } = await openFight({ generation });
    const man = gm.token("Brannoc");
    await set(man, { impact: { athletics: 20, wounds: { light: 1 } } });
    const first = await run(fell(gm, man, { damage: 17 }));
    await table.advance(60_000);
    await run(gm.game.footing.answer(first, { ...noDice, soak: { choice: "none", count: 0 } }));
    const second = await run(fell(gm, man, { damage: 1 }));
    await run(gm.game.footing.answer(second));
    expect(impactOf(man).wounds).toMatchObject({ light: 1, medium: 1 });
    expect([first, second].map((card) => rollsOf(card)[0].terms.impairment)).toEqual([-1, -2]);
  });

  test("two knockbacks 20 ms apart on a man with 3 points: the second starts from his new cell, and he falls with 0", async () => {
    const { table, gm, join, run, fell, set, startCombat } = await openFight({ generation, latency: 100 });
    const player = await join("player2");
    const woman = gm.token("Isolde");
    await run(gm.token("Skeleton", 2).delete());
    await run(gm.token("Troll").update({ y: placeOf(woman)[1] - 50 }));
    await startCombat(woman, gm.token("Troll"));
    await set(woman, { impact: { hide: 20, actionPoints: { value: 3 } } });
    const [x, y] = placeOf(woman);
    const blow = () => run(fell(gm, woman, { damage: 14, damageType: "cutting" }));
    const [first, second] = [await blow(), await blow()].map(({ id }) => player.game.messages.get(id));
    const answers = [player.game.footing.answer(first, noDice)];
    await table.advance(20);
    await run(Promise.all([...answers, player.game.footing.answer(second, noDice)]));
    expect(
      [first, second].map(
        (card) => recordOf(card).runs[1].changes.find(({ path }) => path === "impact.actionPoints.value").to,
      ),
    ).toEqual([1, 0]);
    expect(placeOf(woman)).toEqual([x - 2 * gm.canvas.scene.grid.size, y]);
    expect(statusesOf(woman)).toEqual(["prone"]);
  });

  test("points are refilled each round, once, also when the GM steps back and forward", async () => {
    const { gm, run, set, startCombat } = await openFight({ generation });
    const man = gm.token("Brannoc");
    const combat = await startCombat(man, gm.token("Troll"));
    expect(impactOf(man).actionPoints.value).toBe(8);
    await set(man, { impact: { wounds: { medium: 1 }, actionPoints: { value: 1 } } });
    await run(combat.nextRound());
    expect(impactOf(man).actionPoints.value).toBe(6);
    await set(man, { impact: { actionPoints: { value: 2 } } });
    await run(combat.previousTurn());
    await run(combat.nextTurn());
    expect(impactOf(man).actionPoints.value).toBe(2);
  });

  test("standing up costs its points, and moving half a point per metre", async () => {
    const { gm, join, run, startCombat } = await openFight({ generation });
    const player = await join("player2");
    const woman = player.token("Isolde");
    await startCombat(gm.token("Isolde"), gm.token("Troll"));
    await run(woman.actor.toggleStatusEffect("prone", { active: true }));
    await run(player.game.footing.act({ action: "stand", actor: woman }));
    expect([statusesOf(woman), impactOf(woman).actionPoints.value]).toEqual([[], 7]);
    await run(woman.move({ x: placeOf(woman)[0] - 3 * gm.canvas.scene.grid.size, y: placeOf(woman)[1] }));
    expect(impactOf(woman).actionPoints.value).toBe(5.5);
  });

  test("a posture set by hand replaces the other one, and a mount laid prone loses its rider", async () => {
    const { gm, run } = await openFight({ generation });
    const man = gm.token("Brannoc");
    await run(man.actor.toggleStatusEffect("oneKnee", { active: true }));
    await run(man.actor.toggleStatusEffect("prone", { active: true }));
    expect(statusesOf(man)).toEqual(["prone"]);
    expect(cardsOf(gm)).toEqual([]);
    await run(gm.token("Warhorse").actor.toggleStatusEffect("prone", { active: true }));
    expect([statusesOf(gm.token("Knight")), gm.token("Knight").flags.footing.saddle]).toEqual([["prone"], null]);
  });

  test("a mortal wound marked by hand kills", async () => {
    const { gm, set } = await openFight({ generation });
    await set(gm.token("Skeleton"), { impact: { wounds: { mortal: 1 } } });
    expect(statusesOf(gm.token("Skeleton"))).toEqual(["dead", "prone"]);
  });
});

describe("hooks", () => {
  async function attackWith(listen) {
    const { gm, run } = await openFight();
    listen(gm.Hooks);
    const before = stateOf(gm);
    const card = await run(
      gm.game.footing.act({
        action: "attack",
        actor: gm.token("Troll"),
        item: "great club",
        targets: [gm.token("Skeleton")],
        inputs: { dice: 1, modifier: "+10" },
      }),
    );
    return {
      gm,
      run,
      card,
      before,
      moved: placeOf(gm.token("Skeleton")).join() !== Object.values(before)[3].place.join(),
    };
  }

  test("attack and damage are Foundry Rolls, announced in order", async () => {
    const heard = [];
    const { gm, run, card, moved } = await attackWith((hooks) => {
      for (const hook of ["attackRolled", "damageRolled", "preCheck", "applied", "undone"])
        hooks.on(`footing.${hook}`, (info) => void heard.push([hook, info]));
    });
    await run(gm.game.footing.undo(card));
    expect(heard.map(([hook]) => hook)).toEqual(["attackRolled", "damageRolled", "preCheck", "applied", "undone"]);
    const [[, attack], [, damage]] = heard;
    expect(attack.roll instanceof gm.Roll && damage.roll instanceof gm.Roll).toBe(true);
    expect([attack.roll.total, damage.roll.total]).toEqual([attack.total, damage.damage]);
    expect([attack.attacker.name, damage.target.name, moved]).toEqual(["Troll", "Skeleton", true]);
  });

  test.each([
    ["preCheck cancels the check", "preCheck", () => false],
    ["preCheck adjusts it", "preCheck", (info) => void (info.modifier += 100)],
    ["a listener on the damage roll calls it off", "damageRolled", (info) => void (info.checkFooting = false)],
  ])("%s", async (_, hook, listener) => {
    expect((await attackWith((hooks) => hooks.on(`footing.${hook}`, listener))).moved).toBe(false);
  });
});

test.each([
  [{ damage: "abc" }, /Damage.*abc/],
  [{ damage: -1 }, /Damage.*-1/],
  [{ damage: 1e9 }, /Damage.*1000/],
  [{ damage: Number.NaN }, /Damage/],
  [{ damage: undefined }, /damage is missing/],
  [{ damageType: "fire" }, /Damage type.*fire/],
  [{ location: "tail" }, /Location.*tail/],
  [{ damgeType: "blunt" }, /damgeType/],
  [{ target: undefined }, /target must be a token/],
  [{ target: [] }, /Nobody is targeted/],
  [{ attacker: "Troll" }, /attacker must be a token/],
])("a macro's %o is rejected by name and changes nothing", async (given, message) => {
  const { table, gm, run } = await openFight();
  table.resetCounts();
  await expect(
    run(gm.game.footing.blow({ attacker: gm.token("Troll"), target: gm.token("Skeleton"), damage: 12, ...given })),
  ).rejects.toThrow(message);
  expect(table.counts.writes).toBe(0);
});

test("a macro may type as people do, and leave out the attacker", async () => {
  const { gm, run } = await openFight();
  const card = await run(
    gm.game.footing.blow({ target: gm.token("Skeleton"), damage: " 12,5 ", damageType: "Blunt", location: "CHEST" }),
  );
  expect(recordOf(card)).toMatchObject({
    state: "applied",
    event: { inputs: { damage: 12.5, damageType: "blunt", location: "chest" } },
  });
  await expect(run(gm.game.footing.undo({}))).rejects.toThrow("not a Footing card");
});
