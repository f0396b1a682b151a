import { describe, expect, test } from "vitest";
import { injuryKey, legInjury } from "../../module/rules/legs/injuries.ts";
import { cardsOf, IN_TURN, openFight, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";

const SHINS = { injuries: { left: legInjury(0, "shinBone", "broken"), right: legInjury(1, "shinBone", "broken") } };
const DOWN = { impact: { wounds: { mortal: 1 } }, grit: { lethal: 99 }, ground: { health: { value: 0 } } };
const WHOLE = { impact: { wounds: { mortal: 0 } }, grit: { lethal: 0 }, ground: { health: { value: 5 } } };

describe.each([13, 14])("as v%i", (generation) => {
  test("a full pool follows its maximum, a wounded one is only held to it", async () => {
    const { gm, run, set } = await openFight({ ruleSet: "ground", generation });
    const create = (system) => run(gm.Actor.implementation.create({ name: "Rat", type: "npc", system }));
    const actor = await create({});
    const healthAfter = async (health) => {
      await set({ actor }, { ground: { health } });
      return Object.values(plain(actor.system.health));
    };
    expect(await healthAfter({ max: 6 })).toEqual([6, 6]);
    expect(await healthAfter({ max: 60 })).toEqual([60, 60]);
    expect(await healthAfter({ value: 20 })).toEqual([20, 60]);
    expect(await healthAfter({ max: 70 })).toEqual([20, 70]);
    expect(await healthAfter({ value: 500 })).toEqual([70, 70]);
    expect(await healthAfter({ value: 30, max: 10 })).toEqual([10, 10]);
    expect(plain((await create({ ground: { health: { max: 60 } } })).system.health)).toEqual({ value: 60, max: 60 });

    await set(gm.token("Skeleton"), { ground: { health: { value: 9 } } });
    await set({ actor: gm.game.actors.getName("Skeleton") }, { ground: { health: { max: 6 } } });
    expect(plain(gm.token("Skeleton").actor.system.health)).toEqual({ value: 6, max: 6 });
  });

  test("no wind passes its maximum, and no marks the track", async () => {
    const { gm, run, set } = await openFight({ ruleSet: "grit", generation });
    const actor = await run(gm.Actor.implementation.create({ name: "Rat", type: "npc" }));
    const { max } = actor.system.health;
    const marksAfter = async (grit) => {
      await set({ actor }, { grit });
      return [actor.system.grit.lethal, actor.system.grit.bashing];
    };
    expect(await marksAfter({ lethal: 2, bashing: 50 })).toEqual([2, max - 2]);
    expect(await marksAfter({ boxes: { bruised: actor.system.grit.boxes.bruised - 1 } })).toEqual([2, max - 3]);
    expect(await marksAfter({ lethal: 50 })).toEqual([max - 1, 0]);
    await set({ actor }, { ground: { wind: { value: 999 } } });
    expect(actor.system.ground.wind.value).toBe(100);
  });
});

describe.each(IN_TURN)("in $ruleSet on v$generation", (options) => {
  const { ruleSet } = options;

  test("an edit of a base actor counts for its unlinked tokens", async () => {
    const { gm, run, set } = await openFight(options);
    const base = (name) => ({ actor: gm.game.actors.getName(name) });
    await set(base("Troll"), { [ruleSet]: DOWN[ruleSet] });
    expect(statusesOf(gm.token("Troll"))).toEqual(ruleSet === "grit" ? ["prone", "unconscious"] : ["dead", "prone"]);

    await set(base("Warhorse"), { body: { spineHurt: true } });
    const card = cardsOf(gm).at(-1);
    while (recordOf(card).state === "waiting") await run(gm.game.footing.answer(card));
    expect(statusesOf(gm.token("Warhorse"))).toEqual(["prone"]);
    expect(gm.token("Knight").flags.footing?.saddle?.mount).toBeFalsy();
  });

  test("broken shins keep a man down, and a beast does not kneel", async () => {
    const { gm, run, set } = await openFight(options);
    const [man, beast] = [gm.token("Brannoc"), gm.token("Warhorse")];
    await set(man, SHINS);
    await run(man.actor.toggleStatusEffect("prone", { active: false }));
    expect(statusesOf(man)).toEqual(["prone"]);
    await run(beast.actor.toggleStatusEffect("oneKnee", { active: true }));
    expect([statusesOf(beast), gm.notifications.at(-1).message]).toEqual([[], expect.stringContaining("four legs")]);
  });

  test("a corpse is not killed twice, and taking off the wound that killed offers to revive", async () => {
    const { gm, run, set } = await openFight(options);
    const target = gm.token("Skeleton");
    const slay = () => run(gm.game.footing.blow({ target, damage: 90, damageType: "cutting" }));
    const [first, second] = [await slay(), await slay()];
    expect(first.content).toContain("Skeleton is killed.");
    expect(first.content).not.toContain("out of the fight");
    expect(second.content).not.toContain("killed");

    await set(target, { [ruleSet]: WHOLE[ruleSet] });
    const card = cardsOf(gm).at(-1);
    expect(recordOf(card).offers).toHaveLength(1);
    expect(statusesOf(target)).toContain("dead");
    await run(gm.game.footing.decide(card, true));
    expect(statusesOf(target)).toEqual(["prone"]);
  });
});

test.each(IN_TURN)(
  "in $ruleSet, Undo of the card that follows an injury by hand takes the injury back",
  async (options) => {
    const { gm, run, set } = await openFight(options);
    const before = stateOf(gm);
    const injury = legInjury(0, "shinBone", "broken");
    await set(gm.token("Isolde"), { injuries: { [injuryKey(injury)]: injury } });
    expect(statusesOf(gm.token("Isolde"))).toEqual(["oneKnee"]);
    await run(gm.game.footing.undo(cardsOf(gm)[0]));
    expect(stateOf(gm)).toEqual(before);
  },
);

test("a renewal that a wound has lowered does not keep the GM from typing the points that she wants", async () => {
  const { gm, run, set, startCombat } = await openFight();
  const target = gm.token("Brannoc");
  const points = () => target.actor.system.impact.actionPoints.value;
  const combat = await startCombat(gm.token("Troll"), target);
  const full = points();
  await set(target, { impact: { wounds: { medium: 1 } } });
  await run(combat.nextRound());
  expect(points()).toBe(full - 2);
  await set(target, { impact: { actionPoints: { value: full } } });
  expect(points()).toBe(full);
});
