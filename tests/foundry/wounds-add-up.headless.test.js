import { expect, test } from "vitest";
import { openFight, recordOf, statusesOf } from "../support/fight.js";

test("wounds add up on the bar and to a death, which Undo of an earlier one puts in question", async () => {
  const { gm, run, set } = await openFight();
  const skeleton = gm.token("Skeleton");
  const health = () => skeleton.actor.system.health.value;
  const house = (impact) => run(gm.game.settings.set("footing", "house", { impact }));
  await set(skeleton, { impact: { wounds: { light: 3, critical: 0 } } });
  expect(health()).toBe(3);
  await house({ woundsAddUp: false });
  expect(health()).toBe(4);

  await house({ knockback: false, soakFrom: 6 });
  const critical = () => run(gm.game.footing.blow({ target: skeleton, damage: 18, damageType: "cutting" }));
  const first = await critical();
  await critical();
  expect([statusesOf(skeleton), health()]).toEqual([[], 1]);
  await critical();
  expect([statusesOf(skeleton), health()]).toEqual([["dead", "prone"], 0]);
  await run(gm.game.footing.undo(first));
  expect([recordOf(first).offers.map(({ kind }) => kind), health()]).toEqual([["wake"], 1]);
});

test.each([
  ["impact", { wounds: { light: 3 } }],
  ["grit", { bashing: 4 }],
  ["ground", { health: { value: 16 } }],
])("in %s, harm that is marked by hand puts a minion out, and nobody else", async (ruleSet, harm) => {
  const { gm, set } = await openFight({ ruleSet });
  const [minion, other] = [gm.token("Skeleton"), gm.token("Skeleton", 1)];
  await set(minion, { body: { minion: true } });
  for (const token of [minion, other]) await set(token, { [ruleSet]: harm });
  expect([minion, other].map(statusesOf)).toEqual([["dead", "prone"], []]);
});

test("a beast that names no weapon uses its own, or else bites or kicks", async () => {
  const { gm, run } = await openFight();
  const actor = gm.token("Warhorse");
  const weaponUsed = async () =>
    recordOf(await run(gm.game.footing.act({ action: "attack", actor, targets: [gm.token("Troll")] }))).event.weapon
      .name;
  expect(await weaponUsed()).toBe("Hooves");
  await run(actor.actor.items.getName("Hooves").delete());
  expect(await weaponUsed()).toBe("Bite or kick");
});
