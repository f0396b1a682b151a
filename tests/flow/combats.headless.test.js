// Several combats, time that runs backwards, and combatants that vanish.
import { describe, expect, test } from "vitest";
import { EVERYWHERE, openFight, plain, statusesOf } from "../support/fight.js";

describe.each(EVERYWHERE)("points in $ruleSet on v$generation", (options) => {
  const path = options.ruleSet === "grit" ? "grit.actionA" : `${options.ruleSet}.actionPoints.value`;

  async function open() {
    const fight = await openFight(options);
    const [man, troll] = [fight.gm.token("Brannoc"), fight.gm.token("Troll")];
    return {
      ...fight,
      man,
      troll,
      hasPoints: () => fight.gm.foundry.utils.getProperty(man.actor.system, path) > 0,
      spend: () => fight.run(man.actor.update({ [`system.${path}`]: 0 })),
    };
  }

  test("renew in today's combat while last week's still runs, and in that one once it goes on", async () => {
    const { gm, run, man, troll, hasPoints, spend, startCombat } = await open();
    const old = await startCombat(man, troll);
    const tokens = [{ name: "Brannoc", actorId: man.actorId, actorLink: true }];
    const cave = await run(gm.Scene.create({ name: "Cave", tokens }));
    const today = await startCombat(...cave.tokens);
    for (const combat of [today, today, old, today]) {
      await spend();
      await run(combat.nextRound());
      expect(hasPoints()).toBe(true);
    }
    await run(today.delete());
    await run(man.actor.update({ "system.timers.reeling": 1 }));
    await run(gm.game.footing.act({ action: "rest", actor: man }));
    expect(plain(man.actor.system.timers)).toEqual({});
  });

  test.each([
    [
      "round by round",
      async (combat, run) => [
        await run(combat.previousRound()),
        await run(combat.previousRound()),
        await run(combat.previousRound()),
      ],
    ],
    ["at once", (combat, run) => run(combat.update({ round: 1, turn: 1 }))],
  ])("go on after a step from round 4 back to round 1, %s, and a timer keeps its length", async (_, stepBack) => {
    const { run, man, troll, hasPoints, spend, startCombat } = await open();
    const combat = await startCombat(man, troll);
    await run(combat.update({ round: 4 }));
    await run(man.actor.update({ "system.timers.reeling": 5 }));
    await run(man.actor.toggleStatusEffect("reeling", { active: true }));
    await spend();
    await stepBack(combat, run);
    const seen = [[combat.round, hasPoints(), statusesOf(man)]];
    while (combat.round < 3) {
      await spend();
      await run(combat.nextRound());
      seen.push([combat.round, hasPoints(), statusesOf(man)]);
    }
    expect(seen).toEqual([
      [1, true, ["reeling"]],
      [2, true, ["reeling"]],
      [3, true, []],
    ]);
  });
});

describe.each([13, 14])("reeling from round 6, on v%i,", (generation) => {
  async function reeling(name) {
    const fight = await openFight({ generation, ruleSet: "ground" });
    const token = fight.gm.token(name);
    const { actor } = token;
    const combat = await fight.startCombat(token, fight.gm.token("Troll"));
    await fight.run(combat.update({ round: 6 }));
    await fight.run(actor.update({ "system.timers.reeling": 7 }));
    await fight.run(actor.toggleStatusEffect("reeling", { active: true }));
    return { ...fight, token, actor, combat };
  }
  const left = (actor) => [[...actor.statuses], plain(actor.system.timers)];

  test.each(["token", "scene"])("ends with the combat though his %s was deleted", async (gone) => {
    const { gm, run, token, actor, combat } = await reeling("Brannoc");
    const scenes = gm.game.scenes.filter((scene) => scene !== token.parent);
    for (const document of [...scenes, gone === "token" ? token : token.parent]) await run(document.delete());
    await run(combat.delete());
    expect(left(actor)).toEqual([[], {}]);
  });

  test("ends with the combat for a copy that was pasted elsewhere", async () => {
    const { gm, run, token, combat } = await reeling("Skeleton");
    const [copy] = (await run(gm.Scene.create({ name: "Cave", tokens: [token.toObject()] }))).tokens;
    expect(statusesOf(copy)).toEqual(["reeling"]);
    await run(combat.delete());
    expect(left(copy.actor)).toEqual([[], {}]);
  });

  test("is not carried into another combat", async () => {
    const { gm, run, token, startCombat } = await reeling("Skeleton");
    const [copy] = (await run(gm.Scene.create({ name: "Cave", tokens: [token.toObject()] }))).tokens;
    await startCombat(copy);
    expect([left(copy.actor), statusesOf(token)]).toEqual([[[], {}], ["reeling"]]);
  });

  test("is left alone by a new writer, who builds no token's actor for it", async () => {
    const { gm, run, join, token } = await reeling("Skeleton");
    await run((await run(gm.Scene.create({ name: "Cave" }))).activate());
    gm.leave();
    const { tokens } = (await join("gm2")).game.scenes.get(token.parent.id);
    expect(tokens.filter((each) => each._isActorBuilt).map(({ name }) => name)).toEqual([]);
    expect(statusesOf(tokens.get(token.id))).toEqual(["reeling"]);
  });
});
