// Missiles, and what a card tells other modules of who struck with what.
import { expect, test } from "vitest";
import { stage } from "../board/stage.js";
import { loadDice, recordOf } from "../support/fight.js";

const TOKENS = { Brannoc: [1000, 1000], Skeleton: [1400, 1000], Troll: [1100, 1100] };
const KIT = [
  { name: "Old bow", type: "weapon", system: { range: 30 } },
  { name: "Sling", type: "weapon", system: { range: 30, ammunition: "stones" } },
  { name: "Stones", type: "gear", system: { quantity: 2 } },
  { name: "Dart", type: "weapon", system: { range: 30, thrown: true } },
];

async function range(ruleSet, shooter, generation = 13) {
  const { table, gm, token } = await stage({ ruleSet, generation, tokens: TOKENS });
  // Every attack misses, so that nobody is asked anything.
  loadDice(gm, ruleSet === "ground" ? 0.001 : 0.999);
  await table.run(token(shooter).actor.createEmbeddedDocuments("Item", KIT));
  const item = (name) => token(shooter).actor.items.getName(name);
  const shoot = (name, target) =>
    table.run(gm.game.footing.act({ action: "attack", actor: token(shooter), targets: [token(target)], item: name }));
  return { table, gm, token, item, shoot, left: (name) => item(name).system.quantity };
}

test.each([
  ["impact", "Brannoc", 13],
  ["grit", "Troll", 14],
  ["ground", "Brannoc", 14],
])("in %s, %s uses missiles up, and Undo gives them back (v%i)", async (ruleSet, shooter, generation) => {
  const { table, gm, item, shoot, left } = await range(ruleSet, shooter, generation);
  const undo = (card) => table.run(gm.game.footing.undo(card));
  const [first, second] = [await shoot("Sling", "Skeleton"), await shoot("Sling", "Skeleton")];
  expect([left("Stones"), left("Sling")]).toEqual([0, 1]);
  await expect(shoot("Sling", "Skeleton")).rejects.toThrow(`${shooter} has run out: there is no “stones” left`);
  await undo(first);
  expect(left("Stones")).toBe(1);
  await table.run(item("Stones").update({ "system.quantity": 10 }));
  await undo(second);
  expect(left("Stones")).toBe(11);

  await shoot("Dart", shooter === "Troll" ? "Brannoc" : "Troll").then(undo);
  const thrown = await shoot("Dart", "Skeleton");
  expect(left("Dart")).toBe(0);
  await expect(shoot("Dart", "Skeleton")).rejects.toThrow("has run out");
  await undo(thrown);
  expect(left("Dart")).toBe(1);

  for (const _ of [1, 2]) await shoot("Old bow", "Skeleton");
  expect(left("Old bow")).toBe(1);
  const last = await shoot("Sling", "Skeleton");
  await table.run(item("Stones").delete());
  await undo(last);
  await expect(shoot("Sling", "Skeleton")).rejects.toThrow("has run out");
  expect(table.errors).toEqual([]);
});

test("a stab uses no dart, and a card names its speaker and its item unless the attacker is hidden", async () => {
  const { table, gm, token, item, shoot, left } = await range("impact", "Troll");
  const heard = [];
  gm.Hooks.on("footing.attackRolled", (info) => heard.push(info.item?.uuid));
  gm.Hooks.on("footing.applied", (_message, _card, used) => heard.push(used?.uuid));
  const card = await shoot("Dart", "Brannoc");
  const { id, actorId, parent } = token("Troll");
  expect(left("Dart")).toBe(1);
  expect({ ...card.speaker }).toEqual({ scene: parent.id, token: id, actor: actorId, alias: "Troll" });
  await table.run(gm.game.footing.undo(card));
  await shoot("Old bow", "Skeleton");
  expect(heard.slice(-2)).toEqual([item("Old bow").uuid, item("Old bow").uuid]);

  await table.run(token("Troll").update({ hidden: true }));
  const unseen = await shoot("Old bow", "Skeleton");
  expect({ ...unseen.speaker }).toEqual({ scene: null, token: null, actor: null, alias: "Footing" });
  expect(heard.slice(-2)).toEqual([undefined, undefined]);
});

test("a missile is used once through a failed write, a retry and a correction", async () => {
  const { table, gm, shoot, left } = await range("impact", "Brannoc");
  loadDice(gm, 0.001);
  table.spoilWrite(({ documentName }) => documentName === "Item");
  const card = await shoot("Sling", "Skeleton");
  expect([recordOf(card).state, left("Stones"), gm.errors.splice(0).length]).toEqual(["rolledBack", 2, 1]);
  await table.run(gm.game.footing.retry(card));
  expect([recordOf(card).state, left("Stones")]).toEqual(["applied", 1]);
  await table.run(gm.game.footing.correct(card, { damage: 1 }));
  expect([recordOf(card).revision, left("Stones")]).toEqual([1, 1]);
});

test("the card counts what is left in every pile", async () => {
  const { table, token, shoot } = await range("impact", "Brannoc");
  await table.run(token("Brannoc").actor.createEmbeddedDocuments("Item", [KIT[2]]));
  for (const left of [3, 2, 1, 0])
    expect(JSON.stringify(recordOf(await shoot("Sling", "Skeleton")))).toContain(`"left":${left}`);
});
