import { expect, test } from "vitest";
import { EVERYWHERE, loadDice, openFight, statusesOf } from "../support/fight.js";

test.each(EVERYWHERE)(
  "in $ruleSet on v$generation, a GM who has just reloaded loses neither a blow nor a status set by hand",
  async (options) => {
    const { gm: first, table, run, fell } = await openFight(options);
    first.leave();
    const gm = await table.join("gm", { settle: false });
    loadDice(gm);
    const edit = gm.token("Skeleton", 1).actor.toggleStatusEffect("unconscious", { active: true });
    await run(Promise.all([fell(gm, "Skeleton"), edit]));
    expect(statusesOf(gm.token("Skeleton"))).toContain("prone");
    expect(statusesOf(gm.token("Skeleton", 1))).toEqual(["prone", "unconscious"]);
  },
);

test("after a switch and a reload, an old card is corrected by its own rules, and old debts end with the combat", async () => {
  const { gm: first, run, join, startCombat } = await openFight({ ruleSet: "ground" });
  const [actor, target] = [first.token("Troll"), first.token("Skeleton")];
  await startCombat(actor, target);
  await run(first.game.footing.act({ action: "ward", actor }));
  const { id } = await run(first.game.footing.blow({ attacker: actor, target, damage: 2 }));
  for (const ruleSet of ["grit", "impact"]) await run(first.game.settings.set("footing", "ruleSet", ruleSet));
  first.leave();
  const gm = await join("gm");
  const points = () => gm.token("Troll").actor.system.ground.actionPoints;
  expect(points().value).toBe(points().max - 2);
  await run(gm.game.combats.contents[0].delete());
  expect(points().value).toBe(points().max);

  gm.leave();
  const next = await join("gm");
  await run(next.game.footing.correct(id, { damage: 5 }));
  const { value, max } = next.token("Skeleton").actor.system.ground.health;
  // Its leather stops 2.
  expect(max - value).toBe(3);
});
