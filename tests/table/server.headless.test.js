import { expect, test } from "vitest";
import { heard, openProbe } from "./probe-table.js";

test("a player writes only to what he owns", async () => {
  const { table, gm, player } = await openProbe();
  const message = await table.run(gm.ChatMessage.create({ content: "The GM's card" }));
  const refused = [
    () => player.token("RatA").actor.update({ "system.health": 0 }),
    () => player.token("RatA").actor.toggleStatusEffect("prone"),
    () => player.token("RatA").move({ x: 100 }),
    () => player.game.messages.get(message.id).update({ content: "Mine" }),
    () => player.ChatMessage.create({ author: gm.game.user.id }),
    () => player.game.user.update({ role: 4 }),
  ];
  for (const write of refused) await expect(table.run(write)).rejects.toThrow("lacks permission");
  await table.run(player.token("Hero").actor.update({ "system.health": 4 }));
  expect([gm.token("Hero").actor.system.health, table.counts.writes]).toEqual([4, 2]);
});

test("the socket names the sender, skips the emitting tab, and carries only a package's channel", async () => {
  const { table, gm, player } = await openProbe();
  const tabs = { gm, otherTab: await table.join("gm"), player };
  const got = [];
  for (const [name, { game }] of Object.entries(tabs)) {
    for (const channel of ["system.probe", "module.absent"])
      game.socket.on(channel, (...args) => got.push([name, ...args]));
  }
  gm.game.socket.emit("system.probe", 1);
  gm.game.socket.emit("module.absent", 2);
  await table.settle();
  expect(got).toEqual(["player", "otherTab"].map((name) => [name, 1, gm.game.user.id]));
});

test("a user is active until her last tab closes, and then the second GM takes over", async () => {
  const { table, gm, player } = await openProbe();
  const [otherTab, second] = [await table.join("gm"), await table.join("gm2")];
  const presence = heard(player, "userConnected");
  gm.leave();
  await table.settle();
  expect([presence.length, second.game.user.isActiveGM]).toEqual([0, false]);
  otherTab.leave();
  await table.settle();
  expect([presence.length, second.game.user.isActiveGM]).toEqual([1, true]);
});

test("random latency keeps each tab's writes in order", async () => {
  const { table, gm, player } = await openProbe({ latency: { min: 0, max: 400 }, seed: 3 });
  const updates = heard(player, "updateActor");
  const values = [1, 2, 3, 4, 5, 6, 7, 8];
  await table.run(Promise.all(values.map((health) => gm.token("Hero").actor.update({ system: { health } }))));
  expect(updates.map(([, changes]) => changes.system.health)).toEqual(values);
});

test.each([
  ["fail", 10, true],
  ["drop", 10, false],
  ["drop-after", 1, false],
])("a write spoilt with %s", async (fault, health, active) => {
  const { table, gm, player } = await openProbe();
  table.spoilWrite(1, fault);
  const hero = gm.token("Hero").actor;
  hero.update({ "system.health": 1 }).catch(() => {});
  await table.settle();
  expect([player.token("Hero").actor.system.health, player.game.users.activeGM !== null]).toEqual([health, active]);
  expect(hero.system.health).toBe(10);
});

test("an exported world opens as it was left, and a reset restores the opening one", async () => {
  const { table, gm } = await openProbe();
  await table.run(gm.token("RatA").actor.update({ "system.health": 2 }));
  const copy = await openProbe({ world: JSON.parse(JSON.stringify(table.exportWorld())) });
  expect(copy.gm.token("RatA").actor.system.health).toBe(2);
  table.server.reset();
  expect((await table.join("gm")).token("RatA").actor.system.health).toBe(10);
});
