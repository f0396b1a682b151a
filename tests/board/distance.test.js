import { expect, test } from "vitest";
import { distanceBetween, isFree, neighboursOf } from "../../module/board/distance.ts";
import { metresPerUnit } from "../../module/board/units.ts";
import { HEX_LAYOUTS, plainBoard, wall } from "./plain-board.js";

test.each([
  ["the same cell", "square", [5, 5], 0],
  ["a neighbour", "square", [6, 5], 1],
  ["a diagonal neighbour", "square", [6, 6], 1],
  ["a far cell", "square", [9, 7], 4],
  ["a big token's nearest cell", "square", [3, 3, { size: 2 }], 1],
  ["a small token in the next cell's far corner", "square", [6.25, 5.25, { size: 0.5 }], 1],
  ["a flyer overhead", "square", [5, 5, { elevationMetres: 6 }], 3],
  ["a hex two rows down", "oddRows", [5, 7], 2],
  ["a far hex", "oddRows", [8, 7], 4],
  ["a far hex, in columns", "evenColumns", [9, 5], 4],
  ["someone a short gap away, without a grid", "gridless", [6.3, 5], 1],
  ["someone far off, without a grid", "gridless", [8, 9], 5],
])("the distance to %s", (_, layout, other, cells) => {
  const board = plainBoard(layout, { man: [5, 5], other }, { metresPerCell: 2 });
  expect(distanceBetween(board, "man", "other")).toEqual({ cells, metres: cells * 2 });
  expect(distanceBetween(board, "other", "man").cells).toBe(cells);
});

test.each([["square", 8], ...HEX_LAYOUTS.map((layout) => [layout, 6])])(
  "in a crowd on %s a man has %i neighbours",
  (layout, count) => {
    const range = [3, 4, 5, 6, 7];
    const crowd = Object.fromEntries(range.flatMap((column) => range.map((row) => [`${column}${row}`, [column, row]])));
    expect(neighboursOf(plainBoard(layout, crowd), "55")).toHaveLength(count);
  },
);

test("a wall parts neighbours", () => {
  const board = plainBoard(
    "square",
    { man: [5, 5], near: [4, 5], behind: [6, 5] },
    { walls: [wall(600, 0, 600, 900)] },
  );
  expect(neighboursOf(board, "man")).toEqual(["near"]);
});

test.each([
  ["where it stands", 500, 500, [], true],
  ["beside a creature", 700, 500, [], true],
  ["on a creature", 800, 400, [], false],
  ["on a creature that is ignored", 800, 400, ["living"], true],
  ["on the dead", 200, 200, [], true],
  ["along a wall", 500, 800, [], true],
  ["astride a wall", 500, 900, [], false],
  ["off the map", -300, 500, [], false],
])("whether a place is free %s", (_, x, y, ignoring, free) => {
  const pieces = { troll: [5, 5, { size: 2 }], living: [9, 5], dead: [2, 2, { blocks: false }] };
  expect(
    isFree(plainBoard("square", pieces, { walls: [wall(0, 1000, 2000, 1000)] }), "troll", { x, y }, ignoring),
  ).toBe(free);
});

test.each([
  [1, ["m", " M ", "metres", "Meters", "mètres", "m."]],
  [0.3048, ["ft", "Feet", "ft.", "foot", "'", "Fuß", "pés"]],
  [0.9144, ["yd", "yds.", "Yards"]],
  [1000, ["km"]],
  [1609.344, ["mi", "miles"]],
  [undefined, ["", "squares", "paces", "constructor"]],
])("units that are %s m long", (metres, names) => {
  expect(names.map(metresPerUnit)).toEqual(names.map(() => metres));
});
