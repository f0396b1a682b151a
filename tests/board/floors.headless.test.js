import { expect, test } from "vitest";
import { ledgeAt } from "./stage.js";
import { chasm, everything, yard } from "./yard.js";

const [GROUND, UP] = ["defaultLevel0000", "up00000000000000"];
const box = (x, y, width, height, hole = false) => ({ type: "rectangle", x, y, width, height, hole });
const platform = (height) => ledgeAt(300, 300, 300, 500, { type: "platform", system: { height } });
const storedOf = ({ _source: { elevation, level } }) => [elevation, level];

test("on v14 she falls through a hole to the level below, by a push or the GM's drag", async () => {
  const grid = { distance: 5, units: "ft" };
  const fight = await yard({ generation: 14, grid, tokens: { Isolde: [500, 500] } });
  const { table, scene, token, push, call, offers, drag, gm, height } = fight;
  const upstairs = { elevation: { bottom: 20, top: 40 } };
  const floor = {
    ...upstairs,
    shapes: [box(0, 0, 1000, 1000), box(600, 500, 100, 100, true)],
    levels: [UP],
    behaviors: [{ type: "defineSurface", system: { placement: "bottom", move: true } }],
  };
  await table.run(scene.createEmbeddedDocuments("Level", [{ _id: UP, name: "Up", ...upstairs }], { keepId: true }));
  await table.run(scene.createEmbeddedDocuments("Region", [floor]));
  await table.run(token("Isolde").move({ elevation: 20, level: UP, action: "displace" }));
  const card = await push("Isolde", 1);
  expect([offers(card), height("Isolde")]).toEqual([["Does Isolde go over the edge, 20 ft down?"], 6.096]);
  await call("decide", card, true);
  expect(storedOf(token("Isolde"))).toEqual([0, GROUND]);
  await call("undo", card);
  expect(storedOf(token("Isolde"))).toEqual([20, UP]);
  await drag(gm, "Isolde", { x: 600, y: 500 });
  await table.settle();
  expect(storedOf(token("Isolde"))).toEqual([0, GROUND]);
});

test.each([
  ["the level's range", { bottom: 0, top: 20 }],
  ["its own depth", { bottom: -6, top: 0 }],
])("on v14 a ledge with %s catches a man, and no flyer", async (_, elevation) => {
  const tokens = { Brannoc: [500, 500], Isolde: [500, 700, { elevation: 3 }] };
  const { push, offers, set } = await yard({ generation: 14, tokens, regions: [{ ...chasm(600, 6), elevation }] });
  await set("Isolde", { body: { flies: true } });
  expect(offers(await push(["Brannoc", "Isolde"], 2))).toEqual(["Does Brannoc go over the edge, 6 m down?"]);
});

test("whoever is dragged is on the floor there, and in sight", async () => {
  const tokens = { Brannoc: [400, 500, { elevation: 3 }], Isolde: [100, 100] };
  const { table, gm, token, drag, height } = await yard({ tokens, regions: [platform(3), chasm(800, 6)] });
  const after = async (name, waypoint) => {
    await drag(gm, name, waypoint);
    await table.settle();
    return [height(name), token(name).elevation];
  };
  expect(await after("Brannoc", { x: 100, y: 500 })).toEqual([0, 0]);
  expect(await after("Isolde", { x: 400, y: 400 })).toEqual([3, 0]);
  expect(await after("Isolde", { x: 900, y: 400 })).toEqual([-6, 0]);
  expect(await after("Isolde", { elevation: -6 })).toEqual([-6, 0]);
});

test("a flyer who is knocked out from the HUD is offered his fall, and Undo takes it back", async () => {
  const fight = await yard({ tokens: { Brannoc: [700, 500] }, regions: [chasm(600, 6)] });
  const { table, gm, token, offers, call, height } = fight;
  const mark = (status) => table.run(token("Brannoc").actor.toggleStatusEffect(status, { active: true }));
  await mark("fly");
  const before = everything(gm);
  await mark("unconscious");
  await table.settle();
  const card = gm.game.messages.contents.at(-1);
  expect(offers(card)).toEqual(["Brannoc is knocked down in the air. Is that a fall of 6 m?"]);
  await call("decide", card, true);
  expect(height("Brannoc")).toBe(-6);
  await call("undo", card);
  expect([height("Brannoc"), everything(gm)]).toEqual([0, before]);
});

test("a height that makes no sense is refused by name", async () => {
  const { table, gm, scene } = await yard({ tokens: {}, regions: [platform(3)] });
  const [behaviour] = scene.regions.contents[0].behaviors.contents;
  for (const height of [-1, 5000, "high"])
    await expect(table.run(async () => behaviour.updateSource({ system: { height } }))).rejects.toThrow("height");
  expect(behaviour.system.height).toBe(3);
  expect(() => gm.game.footing.heightOf("Brannoc")).toThrow("token");
});
