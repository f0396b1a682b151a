import { describe, expect, test } from "vitest";
import { centreOf, GRID_TYPES, stage } from "../board/stage.js";
import { FELLING, RULE_SETS, recordOf, stateOf } from "../support/fight.js";

const CENTRE = { x: 1050, y: 1050 };
const struckBy = (card, scene) =>
  recordOf(card)
    .event.targets.map((id) => scene.tokens.get(id).name)
    .sort((a, b) => a.localeCompare(b));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const TOKENS = { Skeleton: [1200, 1000], Brannoc: [1000, 800], Isolde: [800, 1000], Wolf: [1000, 1500] };
const WALL = { c: [950, 950, 950, 1150] };

describe.each(RULE_SETS)("in %s", (ruleSet) => {
  test("a blast throws those in the open outwards, and is undone", async () => {
    const { table, gm, scene, token } = await stage({ ruleSet, tokens: TOKENS, walls: [WALL] });
    const before = stateOf(gm);
    const card = await table.run(gm.game.footing.blow({ origin: CENTRE, radius: 3, damage: FELLING[ruleSet] + 2 }));
    expect(struckBy(card, scene)).toEqual(["Brannoc", "Skeleton"]);
    expect(["Skeleton", "Brannoc"].map((name) => centreOf(token(name)))).toMatchObject([
      { x: 1350, y: 1050 },
      { x: 1050, y: 750 },
    ]);
    await table.run(gm.game.footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
  });
});

test.each(Object.entries(GRID_TYPES))("on a %s grid in feet, the radius is in metres", async (_, type) => {
  const tokens = { Skeleton: [1200, 1000], Wolf: [1600, 1000] };
  const grid = { type, distance: 5, units: "ft" };
  const { table, gm, scene, token, snap } = await stage({ ruleSet: "impact", grid, tokens });
  await snap("Skeleton");
  const distance = () => apart(CENTRE, centreOf(token("Skeleton")));
  const [pixels, metres] = [distance(), (distance() / 100) * 1.524];
  const blast = (radius) => table.run(gm.game.footing.blow({ origin: CENTRE, radius, damage: 15 }));
  await expect(blast(metres - 0.1)).rejects.toThrow("reaches nobody");
  expect(struckBy(await blast(metres), scene)).toEqual(["Skeleton"]);
  expect(distance()).toBeGreaterThan(pixels + 50);
});

test("damage falls off evenly to half at the rim, and a correction starts from each one's share", async () => {
  const tokens = { Skeleton: [1000, 1000], Wolf: [1200, 1000], Isolde: [1000, 600] };
  const { table, gm, token } = await stage({ ruleSet: "ground", tokens });
  const card = await table.run(gm.game.footing.blow({ origin: CENTRE, radius: 4, damage: 12, falloff: true }));
  const lost = (name) => {
    const { value, max } = token(name).actor.system.ground.health;
    return max - value;
  };
  // Their hide and armour stop 2, 1 and 2.
  expect(Object.keys(tokens).map(lost)).toEqual([12 - 2, 9 - 1, 6 - 2]);
  await table.run(gm.game.footing.correct(card, { damageType: "cutting" }, token("Wolf")));
  expect(lost("Wolf")).toBe(8);
});

test("a blast around its attacker spares him, and passes under a flyer", async () => {
  const tokens = { ...TOKENS, Wolf: [1100, 1000, { elevation: 10 }], Knight: [1000, 1000] };
  const { table, gm, scene, token } = await stage({ ruleSet: "impact", tokens });
  const blast = async (from) => {
    const card = await table.run(gm.game.footing.blow({ ...from, radius: 2, damage: 0 }));
    return struckBy(card, scene);
  };
  const around = ["Brannoc", "Isolde", "Skeleton"];
  expect(await blast({ attacker: token("Knight") })).toEqual(around);
  expect(await blast({ origin: token("Knight") })).toEqual(["Brannoc", "Isolde", "Knight", "Skeleton"]);
  expect(await blast({ origin: CENTRE, attacker: token("Knight") })).toEqual([
    "Brannoc",
    "Isolde",
    "Knight",
    "Skeleton",
  ]);
});

test("nonsense is refused by name, and changes nothing", async () => {
  const { table, gm, token } = await stage({ ruleSet: "impact", tokens: TOKENS });
  const messages = gm.game.messages.size;
  const refuses = (given, reason) =>
    expect(table.run(gm.game.footing.blow({ damage: 5, ...given }))).rejects.toThrow(reason);
  for (const radius of [0, -1, 101, Number.NaN, Infinity, "wide"]) await refuses({ origin: CENTRE, radius }, /Radius/);
  await refuses({ origin: { x: 1 }, radius: 3 }, /origin/);
  await refuses({ radius: 3 }, /origin/);
  await refuses({ origin: CENTRE }, /radius/);
  await refuses({ origin: CENTRE, radius: 3, target: token("Wolf") }, /radius or target/);
  await refuses({ target: token("Wolf"), falloff: true }, /radius/);
  expect(gm.game.messages.size).toBe(messages);
});
