// The ledger as an actor stores it: whose it is, how far it reaches, and what it costs to send.
import { describe, expect, test } from "vitest";
import { openHost } from "../companion/guest-table.js";
import { openAmending } from "../support/amending.js";
import { loadDice, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";

describe.each([13, 14])("v%i", (generation) => {
  test("a copy of a felled token, and a spoilt ledger, take nothing of the first one's past", async () => {
    const { gm, run, fell, undo } = await openAmending("impact", { generation });
    const card = await run(fell(gm, "Skeleton"));
    const { _id, ...source } = gm.token("Skeleton").toObject();
    const [copy] = await run(gm.canvas.scene.createEmbeddedDocuments("Token", [{ ...source, name: "Copy", y: 200 }]));
    const wounds = plain(copy.actor.system.impact.wounds);
    loadDice(gm);
    await undo(await run(fell(gm, "Copy")));
    expect(plain(copy.actor.system.impact.wounds)).toEqual(wounds);
    const [owner] = Object.keys(gm.token("Skeleton").actor.flags.footing.ledger);
    await run(gm.token("Skeleton").actor.update({ [`flags.footing.ledger.${owner}.start`]: "{" }));
    await expect(undo(card)).rejects.toThrow("too old to undo");
    await undo(await run(fell(gm, "Skeleton")));
    expect(plain(gm.token("Skeleton").actor.system.impact.wounds)).toEqual(wounds);
  });
});

test("a card from before the last fight but one is neither corrected nor undone, and the GM is told what it did", async () => {
  const { gm, run, fell, correct, undo, startCombat } = await openAmending("impact");
  const skeleton = gm.token("Skeleton");
  const first = await startCombat(skeleton);
  const card = await run(fell(gm, "Skeleton"));
  await run(first.delete());
  await run((await startCombat(skeleton)).delete());
  await correct(card, { damage: 14 });
  await startCombat(skeleton);
  const before = stateOf(gm);
  await expect(correct(card, { damage: 1 })).rejects.toThrow("Skeleton remembers only");
  await expect(undo(card)).rejects.toThrow(/too old to undo.*pushed 1 m.*from 0 to 1.*prone/);
  expect([stateOf(gm), recordOf(card).state, recordOf(card).offers ?? []]).toEqual([before, "applied", []]);
});

test("a linked character's is found through a token that is placed anew", async () => {
  const { gm, run, fell, correct, undo } = await openAmending("impact");
  const { system } = gm.token("Isolde").actor.toObject();
  const card = await run(fell(gm, "Isolde"));
  const { _id, ...source } = gm.token("Isolde").toObject();
  await run(gm.token("Isolde").delete());
  const [token] = await run(gm.canvas.scene.createEmbeddedDocuments("Token", [source]));
  await expect(correct(card, { damage: 0 })).rejects.toThrow("Isolde");
  expect(statusesOf(token)).toEqual(["prone"]);
  await undo(card);
  expect([plain(token.actor.toObject().system), statusesOf(token)]).toEqual([plain(system), []]);
});

/** The writes that reach the server while something is done. */
async function writesOf(table, act) {
  const writes = [];
  table.server.onWrite = (write) => void writes.push(write);
  await table.run(act);
  table.server.onWrite = undefined;
  return writes;
}

test("a step of 1 m in round 45 sends about what it did in round 1", async () => {
  const { table, gm, run, startCombat } = await openAmending("impact");
  const walker = gm.token("Brannoc");
  const combat = await startCombat(walker, gm.token("Troll"));
  const { x } = walker._source;
  const sent = [];
  for (let round = 1; round <= 45; round++) {
    const writes = await writesOf(table, () => walker.move({ x: x - 100 * (round % 2) }, { method: "dragging" }));
    expect(writes.map(({ documentName }) => documentName)).toContain("Actor");
    sent.push(JSON.stringify(writes).length);
    await run(combat.nextRound());
  }
  expect(sent.at(-1) / sent[0]).toBeLessThanOrEqual(2);
});

test("a companion's actor is not written in rounds that do not touch it", async () => {
  const { table, gm, run, blow } = await openHost("dnd5e");
  loadDice(gm);
  const { scene } = gm.canvas;
  const combatants = scene.tokens.contents.map(({ id, actorId }, initiative) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative,
  }));
  const combat = await run(gm.Combat.create({ scene: scene.id, active: true, combatants }));
  await run(combat.startCombat());
  await blow(gm.token("Goblin"), { damage: 24 });
  expect(statusesOf(gm.token("Goblin"))).toEqual(["prone"]);
  for (let round = 0; round < 2; round++) await run(combat.nextRound());
  const written = [];
  for (let turn = 0; turn < 2 * combatants.length; turn++)
    written.push(...(await writesOf(table, () => combat.nextTurn())));
  expect(written.map(({ documentName }) => documentName).filter((name) => /Actor/.test(name))).toEqual([]);
});
