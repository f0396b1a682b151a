// A player's edit and the writer's update of the same number, which cross on their way to the server.
import { expect, test } from "vitest";
import { openAmending } from "../support/amending.js";

const ROUND_TRIP = 300;
/** From the click until after the card's last write, in steps of a third of the way to the server and back. */
const MOMENTS = Array.from({ length: 16 }, (_, index) => (index * ROUND_TRIP) / 3);

async function openArcher(ruleSet) {
  const fight = await openAmending(ruleSet, { latency: ROUND_TRIP });
  const { table, gm, run, join, undo } = fight;
  const kit = [
    { name: "Bow", type: "weapon", system: { range: 100, ammunition: "arrows" } },
    { name: "Arrows", type: "gear", system: { quantity: 20 } },
  ];
  await run(gm.token("Brannoc").actor.createEmbeddedDocuments("Item", kit));
  await run(gm.token("Brannoc").update({ x: 1000, y: 300 }));
  const player = await join("player1");
  return {
    ...fight,
    player,
    /** For each moment: the number in both tabs once he has added 20 to what he saw then, and after Undo. */
    async addingAtEachMoment(declare, documentIn, path) {
      const valueIn = (tab) => tab.foundry.utils.getProperty(documentIn(tab)._source, path);
      const [start, results, seen] = [valueIn(gm), [], new Set()];
      for (const moment of MOMENTS) {
        const declared = declare();
        await table.advance(moment);
        seen.add(valueIn(player));
        const [card] = await run(Promise.all([declared, documentIn(player).update({ [path]: valueIn(player) + 20 })]));
        const after = [valueIn(gm), valueIn(player)];
        await undo(card.id);
        results.push([moment, ...after, valueIn(gm)]);
        await run(documentIn(gm).update({ [path]: start }));
      }
      // The moments lie on both sides of the writer's update.
      expect(seen.size).toBe(2);
      return results;
    },
  };
}

test("a player who shoots, and adds 20 to the arrows that he sees at any moment, has 39", async () => {
  const { player, addingAtEachMoment } = await openArcher("impact");
  const shot = { action: "attack", actor: player.token("Brannoc"), targets: [player.token("Skeleton")], item: "Bow" };
  const results = await addingAtEachMoment(
    () => player.game.footing.act(shot),
    (tab) => tab.token("Brannoc").actor.items.getName("Arrows"),
    "system.quantity",
  );
  expect(results).toEqual(MOMENTS.map((moment) => [moment, 39, 39, 40]));
});

test("a player who is wounded, and adds 20 to the health that he sees at any moment, has both", async () => {
  const { gm, set, blow, undo, addingAtEachMoment } = await openArcher("ground");
  const target = gm.token("Brannoc");
  await set(target, { ground: { health: { value: 50, max: 100 } } });
  const trial = await blow("Brannoc", 9);
  const left = target.actor.system.ground.health.value;
  expect(left).toBeLessThan(50);
  await undo(trial);
  const results = await addingAtEachMoment(
    () => gm.game.footing.blow({ target, damage: 9, damageType: "cutting" }),
    (tab) => tab.token("Brannoc").actor,
    "system.ground.health.value",
  );
  expect(results).toEqual(MOMENTS.map((moment) => [moment, left + 20, left + 20, 70]));
});
