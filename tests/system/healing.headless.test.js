import { describe, expect, test } from "vitest";
import { legInjury } from "../../module/rules/legs/injuries.ts";
import { loadDice, openFight, plain, RULE_SETS, recordOf, stateOf, statusesOf } from "../support/fight.js";

const impact = (wounds) => ({ wounds: { scratch: 0, light: 0, medium: 0, serious: 0, ...wounds } });
const ground = (value) => ({ health: { value, max: 40 } });

/** Brannoc when hurt, after a night, after first aid alone, and after first aid for one more wound. */
const STATES = {
  impact: {
    hurt: impact({ serious: 1, medium: 1, scratch: 1 }),
    rested: impact({ medium: 1, light: 1 }),
    aided: impact({ medium: 1, light: 1, scratch: 1 }),
    hurtAgain: impact({ medium: 1, light: 1, scratch: 2 }),
    whole: impact({}),
  },
  grit: {
    hurt: { bashing: 2, lethal: 3 },
    rested: { bashing: 0, lethal: 2 },
    aided: { bashing: 0, lethal: 2 },
    hurtAgain: { bashing: 0, lethal: 3 },
    whole: { bashing: 0, lethal: 0 },
  },
  ground: { hurt: ground(20), rested: ground(30), aided: ground(28), hurtAgain: ground(27), whole: ground(40) },
};
const MEDICINE = { firstAid: true, impact: { rating: 12 }, grit: { rating: 5 }, ground: { rating: 45 } };

const headlinesOf = (card) => recordOf(card).runs.flatMap(({ headline }) => headline?.text.key ?? []);

describe.each(RULE_SETS)("healing in %s", (ruleSet) => {
  const states = STATES[ruleSet];
  const [GOOD, BAD] = ruleSet === "ground" ? [0.85, 0.01] : [0.05, 0.85];

  async function open() {
    const fight = await openFight({ ruleSet });
    const { gm, run } = fight;
    const [brannoc, isolde] = [gm.token("Brannoc"), gm.token("Isolde")];
    const { actor } = brannoc;
    const hurt = (state, whom = actor) => run(whom.update({ system: { [ruleSet]: state } }));
    const statsOf = () => plain(actor.toObject().system[ruleSet]);
    await run(isolde.actor.createEmbeddedDocuments("Item", [{ name: "Medicine", type: "skill", system: MEDICINE }]));
    return { ...fight, brannoc, isolde, actor, hurt, statsOf, footing: gm.game.footing };
  }

  test("the party rests on one card, which can be undone; the dead and lasting injuries stay as they are", async () => {
    const { gm, run, footing, brannoc, isolde, actor, hurt, statsOf, set, join, startCombat } = await open();
    await hurt(states.hurt);
    const injuries = {
      hip0bruised: legInjury(0, "hip", "bruised"),
      shinBone0broken: legInjury(0, "shinBone", "broken"),
    };
    await set(brannoc, { injuries });
    await hurt(states.hurt, isolde.actor);
    await run(isolde.actor.toggleStatusEffect("dead"));
    const before = stateOf(gm);
    const card = await run(footing.rest());
    expect(statsOf()).toMatchObject(states.rested);
    expect(Object.keys(actor.system.injuries)).toEqual(["shinBone0broken"]);
    expect(headlinesOf(card)).toContain("rest.dead");
    expect(plain(isolde.actor.system[ruleSet])).toMatchObject(states.hurt);
    await run(footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
    await expect(footing.rest({ target: isolde })).rejects.toThrow("Isolde is dead");
    await expect(footing.rest({ nights: 0 })).rejects.toThrow("not between 1 and 365");

    const player = await join("player1");
    const others = { actor: player.token("Brannoc"), targets: [player.token("Troll")] };
    await expect(player.game.footing.act({ action: "longRest", ...others })).rejects.toThrow(/own/);
    const own = await run(player.game.footing.rest({ nights: 30 }));
    expect(recordOf(own).event.targets).toEqual([brannoc.id]);
    expect(statsOf()).toMatchObject(states.whole);
    expect(statusesOf(brannoc)).toEqual(ruleSet === "ground" ? ["oneKnee"] : []);
    await set(brannoc, { injuries: { foot1severed: legInjury(1, "foot", "severed") } });
    expect(headlinesOf(await run(footing.rest({ target: brannoc, nights: 365 })))).toEqual(["rest.wholeButLegs"]);

    await startCombat(brannoc, gm.token("Troll"));
    await expect(footing.rest()).rejects.toThrow("Brannoc is in a combat");
    await expect(footing.firstAid({ actor: brannoc })).rejects.toThrow("Brannoc is in a combat");
  });

  test("first aid treats each wound once, with or without tokens", async () => {
    const { gm, run, footing, isolde, actor, hurt, statsOf } = await open();
    const healer = isolde.actor;
    for (const scene of gm.game.scenes.contents) await run(scene.delete());
    const aid = (call) => run(footing.firstAid({ actor: healer, target: actor, ...call }));
    await expect(aid()).rejects.toThrow("no wound to treat");
    await hurt(states.hurt);
    loadDice(gm, BAD);
    const failed = await aid({ modifier: -20 });
    expect(headlinesOf(failed)).toEqual(["rest.aid.fails"]);
    expect(statsOf()).toMatchObject(states.hurt);
    await expect(aid()).rejects.toThrow("has had first aid");
    await run(footing.undo(failed));

    loadDice(gm, GOOD);
    const card = await aid({ target: undefined });
    expect(JSON.stringify(recordOf(card).runs.map(({ notes }) => notes))).toContain("Medicine");
    expect(statsOf()).toMatchObject(states.aided);
    await expect(aid()).rejects.toThrow("has had first aid");
    // Only the new wound is treated.
    await hurt(states.hurtAgain);
    await aid();
    expect(statsOf()).toMatchObject(states.aided);
    await run(footing.rest({ target: actor }));
    await expect(aid()).rejects.toThrow("has had first aid");
    // Healing by hand leaves no treatment over for the next wound.
    await hurt(states.whole);
    await hurt(states.hurt);
    await aid();
    expect(statsOf()).toMatchObject(states.aided);
  });

  test("a blow that is undone after its wound was treated and slept on leaves nothing behind", async () => {
    const { gm, run, footing, brannoc, isolde, statsOf, fell } = await open();
    const before = statsOf();
    const blow = await run(fell(gm, brannoc, { damage: { impact: 24, grit: 8, ground: 24 }[ruleSet] }));
    while (recordOf(blow).state === "waiting") await run(footing.answer(blow));
    loadDice(gm, GOOD);
    await run(footing.firstAid({ actor: isolde, target: brannoc }));
    await run(footing.rest({ target: brannoc }));
    expect(statsOf()).not.toEqual(before);
    expect(statusesOf(brannoc)).toEqual([]);
    await run(footing.undo(blow));
    expect(statsOf()).toEqual(before);
  });
});

test("in Grit, healing wakes whoever its wounds no longer keep senseless", async () => {
  const { gm, run, set } = await openFight({ ruleSet: "grit" });
  const [target, actor] = [gm.token("Brannoc"), gm.token("Isolde")];
  await set(target, { grit: { bashing: 10 } });
  expect(statusesOf(target)).toEqual(["prone", "unconscious"]);
  loadDice(gm, 0.05);
  const card = await run(gm.game.footing.firstAid({ actor, target }));
  expect(statusesOf(target)).toEqual(["prone"]);
  await run(gm.game.footing.undo(card));
  expect(statusesOf(target)).toEqual(["prone", "unconscious"]);
});

test("in Impact no treatment is left over when Undo takes the last wound that healing by hand had left", async () => {
  const { gm, run, set } = await openFight();
  const [target, actor] = [gm.token("Skeleton"), gm.token("Isolde")];
  const { blow, firstAid, undo } = gm.game.footing;
  const mark = (light) => set(target, { impact: { wounds: { light } } });
  await set(target, { body: { immune: true }, impact: { hide: 0 } });
  await run(gm.game.settings.set("footing", "house", { impact: { pain: false, soakFrom: 6 } }));
  await mark(1);
  await run(firstAid({ actor, target, modifier: -20 }));
  const second = await run(blow({ target, damage: 4, damageType: "impaling" }));
  expect(target.actor.system.impact.wounds.light).toBe(2);
  await mark(1);
  await run(undo(second));
  expect(target.actor.system.impact.wounds.light).toBe(0);
  await mark(1);
  await run(firstAid({ actor, target, modifier: 20 }));
  expect(plain(target.actor.system.impact.wounds)).toMatchObject({ light: 0, scratch: 1 });
});
