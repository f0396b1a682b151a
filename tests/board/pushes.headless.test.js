import { describe, expect, test } from "vitest";
import { IN_TURN, recordOf } from "../support/fight.js";
import { apart } from "./plain-board.js";
import { cellsOf, centreOf, GRID_TYPES, ledgeAt, positionOf, stage, told } from "./stage.js";

const tokens = { Brannoc: [400, 500], Skeleton: [500, 500] };
const behind = { c: [600, 0, 600, 900] };
const resultsOf = (card) => JSON.stringify(recordOf(card).runs);

// Ground pushes nobody. Impact's push is a metre; Grit's is a cell, or a metre where there are none.
const PUSHING = IN_TURN.filter(({ ruleSet }) => ruleSet !== "ground");

describe.each(PUSHING)("a push in $ruleSet on v$generation", (options) => {
  const { ruleSet } = options;

  test.each([
    ["the joint of two walls", [{ c: [600, 0, 600, 550] }, { c: [600, 550, 600, 900] }], 500],
    ["a shut door", [{ ...behind, door: 1, ds: 0 }], 500],
    ["a locked door", [{ ...behind, door: 1, ds: 2 }], 500],
    ["an open door", [{ ...behind, door: 1, ds: 1 }], 600],
    ["a curtain that stops only sight", [{ ...behind, move: 0 }], 600],
  ])("at %s", async (_, walls, x) => {
    const { token, strike } = await stage({ ...options, tokens, walls });
    await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton"))).toEqual({ x, y: 500 });
    expect(token("Skeleton").hasStatusEffect("prone")).toBe(true);
  });

  test("does not give away a secret door", async () => {
    const { token, strike } = await stage({ ...options, tokens, walls: [{ ...behind, door: 2 }] });
    const card = await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(500);
    expect(resultsOf(card)).toContain("stopped.wall");
    expect(JSON.stringify(card.toObject())).not.toMatch(/door/i);
  });

  test.each([
    [800, { impact: 700, grit: 600 }],
    [600, { impact: 500, grit: 500 }],
  ])("uses the fight's own grid and its wall at %d while the GM looks at another scene", async (wall, x) => {
    const { gm, scene, token, strike } = await stage({
      ...options,
      tokens,
      view: false,
      grid: { distance: 0.25 },
      walls: [{ c: [wall, 0, wall, 900] }],
    });
    await strike("Brannoc", "Skeleton");
    expect(gm.canvas.scene.id).not.toBe(scene.id);
    expect(positionOf(token("Skeleton"))).toEqual({ x: x[ruleSet], y: 500 });
  });

  test.each([
    [{ distance: 0.5, units: "metres" }, 700, 600],
    [{ distance: 2, units: "m" }, 600, 600],
    [{ distance: 5, units: "Feet" }, 600, 600],
    [{ distance: 1, units: "ft." }, 800, 600],
    [{ distance: 1, units: "yd" }, 600, 600],
    [{ type: 0, distance: 1, units: "ft" }, 828, 828],
  ])("on the grid %j", async (grid, impact, grit) => {
    const { gm, token, strike } = await stage({ ...options, tokens, grid });
    await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton"))).toEqual({ x: { impact, grit }[ruleSet], y: 500 });
    expect(told(gm)).toEqual([]);
  });

  test("reads unknown units as metres, and tells the GM once", async () => {
    const { table, gm, token, strike } = await stage({ ...options, tokens, grid: { distance: 0.5, units: "paces" } });
    const player = await table.join("player1");
    await table.run(gm.game.footing.undo(await strike("Brannoc", "Skeleton")));
    await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe({ impact: 700, grit: 600 }[ruleSet]);
    expect(told(gm).filter((message) => message.includes("paces"))).toHaveLength(1);
    expect(told(player)).toEqual([]);
  });

  const hexes = Object.keys(GRID_TYPES).slice(2);
  test.each(hexes.flatMap((layout) => [0.5, 2].map((size) => [layout, size])))(
    "on %s moves a token of size %d a hex in each of six directions",
    async (layout, size) => {
      const { table, gm, token, strike, place, snap } = await stage({
        ...options,
        grid: { type: GRID_TYPES[layout] },
        tokens: { Brannoc: [100, 100], Skeleton: [800, 800, { width: size, height: size, rotation: 30 }] },
      });
      await snap("Skeleton");
      const skeleton = token("Skeleton");
      const [start, centre] = [positionOf(skeleton), centreOf(skeleton)];
      const offset = token("Brannoc").getCenterPoint({ x: 0, y: 0 });
      for (let sixth = 0; sixth < 6; sixth++) {
        const angle = ((sixth * 60 + (layout.endsWith("Columns") ? 30 : 0)) * Math.PI) / 180;
        await place("Brannoc", {
          x: centre.x - offset.x - 160 * Math.cos(angle),
          y: centre.y - offset.y - 160 * Math.sin(angle),
        });
        const card = await strike("Brannoc", "Skeleton");
        expect(apart(centreOf(skeleton), centreOf(token("Brannoc")))).toBeCloseTo(260, -0.6);
        expect(apart(positionOf(skeleton), skeleton.getSnappedPosition(skeleton._source))).toBeLessThan(1);
        expect(cellsOf(skeleton).filter((cell) => cellsOf(token("Brannoc")).includes(cell))).toEqual([]);
        expect(skeleton.rotation).toBe(30);
        await table.run(gm.game.footing.undo(card));
        expect(positionOf(skeleton)).toEqual(start);
      }
    },
  );

  test("is stopped by the living, but not by the dead", async () => {
    const { table, gm, token, strike } = await stage({ ...options, tokens: { ...tokens, Isolde: [600, 500] } });
    const card = await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(500);
    await table.run(gm.game.footing.undo(card));
    await table.run(token("Isolde").actor.toggleStatusEffect("dead", { active: true }));
    await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(600);
  });

  test("uses none of the victim's movement, even on ground that he could not walk", async () => {
    const { gm, token, strike, fight } = await stage({ ...options, tokens });
    await fight("Brannoc", "Skeleton");
    gm.CONFIG.Token.movement.actions.walk.getCostFunction = () => () => Infinity;
    await strike("Brannoc", "Skeleton");
    const skeleton = token("Skeleton");
    expect(positionOf(skeleton).x).toBe(600);
    expect(skeleton.movementHistory.map(({ cost }) => cost)).toEqual([0, 0]);
    expect(skeleton.actor.system.impact.moved).toBe(0);
  });

  test("stops at a ledge until the GM sends the creature over", async () => {
    const { table, gm, token, strike } = await stage({ ...options, tokens, regions: [ledgeAt(600, 0, 300, 900)] });
    const card = await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(500);
    await table.run(gm.game.footing.decide(card, true));
    expect(positionOf(token("Skeleton")).x).toBe(600);
  });

  test("takes no notice of a ledge that is switched off", async () => {
    const { token, strike } = await stage({
      ...options,
      tokens,
      regions: [ledgeAt(600, 0, 300, 900, { disabled: true })],
    });
    await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(600);
  });

  test("that another package vetoes is reported on the card", async () => {
    const { gm, token, strike } = await stage({ ...options, tokens });
    gm.Hooks.on("preMoveToken", () => false);
    const card = await strike("Brannoc", "Skeleton");
    expect(positionOf(token("Skeleton")).x).toBe(500);
    expect(JSON.stringify(recordOf(card))).toMatch(/didNotArrive|rolledBack/);
  });
});

test("on v14 a push passes the walls, ledges and creatures of another level", async () => {
  const { table, scene, token, strike } = await stage({ generation: 14, tokens });
  await table.run(async () => {
    const [{ id }] = await scene.createEmbeddedDocuments("Level", [{ name: "Loft" }]);
    await scene.createEmbeddedDocuments("Wall", [{ ...behind, levels: [id] }]);
    await scene.createEmbeddedDocuments("Region", [{ ...ledgeAt(600, 0, 300, 900), levels: [id] }]);
    await scene.createEmbeddedDocuments("Token", [{ actorId: token("Skeleton").actorId, x: 600, y: 500, level: id }]);
  });
  await strike("Brannoc", "Skeleton");
  expect(positionOf(token("Skeleton")).x).toBe(600);
});

test.each([13, 14])(
  "on v%i Grit rolls against a ledge of the fight's own scene, and stops at the brink",
  async (generation) => {
    const { table, gm, token, strike } = await stage({
      generation,
      ruleSet: "grit",
      view: false,
      tokens: { Isolde: [400, 500], Brannoc: [500, 500] },
      regions: [ledgeAt(600, 0, 300, 900)],
    });
    const card = await strike("Isolde", "Brannoc", 1);
    expect(recordOf(card).runs[1].transcript.answers).toHaveProperty("ledge");
    expect(positionOf(token("Brannoc")).x).toBe(500);
    await table.run(gm.game.footing.decide(card, true));
    expect(positionOf(token("Brannoc")).x).toBe(600);
  },
);
