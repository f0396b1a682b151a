import { describe, expect, test } from "vitest";
import { planLanding, seatPosition } from "../../module/board/landing.ts";
import { canWalk, mountPositionUnder } from "../../module/board/ride.ts";
import { apart, cellsAt, centreAt, LAYOUTS, ledge, nearestCell, plainBoard, wall } from "./plain-board.js";

const pair = (layout, scene, others, size = 2) =>
  plainBoard(layout, { horse: [5, 5, { size }], knight: [5, 5, { mount: "horse" }], ...others }, scene);
const land = (board, from) => planLanding(board, "knight", "horse", from);
const NORTH_WEST = { x: 350, y: 350 };

describe("an unhorsed rider", () => {
  test("lands on the cell farthest from the attacker", () => {
    expect(land(pair("square"), NORTH_WEST)).toEqual({ x: 700, y: 700 });
  });

  test("lands behind the mount if nobody struck", () => {
    expect(land(pair("square")).y).toBe(400);
  });

  test("takes the next farthest cell if a living creature has that one", () => {
    const from = { x: 350, y: 300 };
    expect(land(pair("square", {}, { other: [7, 7] }), from)).toEqual({ x: 600, y: 700 });
    expect(land(pair("square", {}, { other: [7, 7, { blocks: false }] }), from)).toEqual({ x: 700, y: 700 });
  });

  test.each([...LAYOUTS, "gridless"].flatMap((layout) => ["parapet", "ledge"].map((kind) => [layout, kind])))(
    "on %s stays on the near side of a %s",
    (layout, kind) => {
      const board = pair(layout);
      const horse = board.pieces.get("horse");
      const line = Math.max(...cellsAt(horse).map(({ y }) => y)) + 45;
      if (kind === "ledge") board.ledges.push(ledge(0, line, 2000, line + 20));
      else board.walls.push(wall(0, line, 2000, line));
      const centre = centreAt(board.pieces.get("knight"), land(board, { x: centreAt(horse).x, y: 0 }));
      const gap = Math.min(...cellsAt(horse).map((point) => apart(point, centre)));
      expect(centre.y).toBeLessThan(line);
      expect(gap).toBeGreaterThan(98);
      expect(gap).toBeLessThan(143);
      expect(apart(centre, nearestCell(layout, centre))).toBeLessThan(1);
    },
  );

  test("stays in the scene", () => {
    const board = plainBoard("square", { horse: [0, 0], knight: [0, 0] });
    expect(land(board, { x: 950, y: 50 })).toEqual({ x: 0, y: 100 });
  });

  test("ends under the mount in a closed stall", () => {
    const walls = [
      wall(500, 500, 700, 500),
      wall(700, 500, 700, 700),
      wall(700, 700, 500, 700),
      wall(500, 700, 500, 500),
    ];
    expect(land(pair("square", { walls }), NORTH_WEST)).toEqual({ x: 500, y: 500 });
  });
});

describe.each([...LAYOUTS, "gridless"].flatMap((layout) => [1, 2].map((size) => [layout, size])))(
  "the seat on %s, on a mount of size %i",
  (layout, size) => {
    const board = pair(layout, {}, {}, size);
    const [horse, knight] = board.pieces.values();
    const seat = seatPosition(board, "knight", "horse");

    test("is on the mount, and leaves some of it showing", () => {
      expect(apart(centreAt(knight, seat), centreAt(horse))).toBeLessThan(size * 40);
      expect(horse.position.y + horse.height - seat.y - knight.height).toBeGreaterThan(25);
    });

    test("leads back to the mount's own position", () => {
      expect(mountPositionUnder(board, "knight", "horse", board.snap(knight, seat))).toEqual(horse.position);
    });
  },
);

test("a mount walks round a wall, but not through it or off the map", () => {
  const board = pair("square", { walls: [wall(800, 400, 800, 800)] });
  expect(canWalk(board, "horse", [{ x: 900, y: 500 }])).toBe(false);
  expect(
    canWalk(board, "horse", [
      { x: 500, y: 900 },
      { x: 900, y: 900 },
      { x: 900, y: 500 },
    ]),
  ).toBe(true);
  expect(canWalk(board, "horse", [{ x: 500, y: 1900 }])).toBe(false);
});
