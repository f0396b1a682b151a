import { expect, test } from "vitest";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { grit } from "../../module/system/grit/presentation.ts";
import { fighter } from "../support/grit.js";

test("the sheet shows no dodge or parry for one who hangs from an edge", () => {
  const house = houseDefaults(grit.rules.house);
  const guards = (conditions) =>
    grit
      .defences({ creature: fighter("man", { conditions, gear: { guard: true } }), house })
      .slice(0, 2)
      .map(({ value }) => value);
  expect(guards([])).toEqual([expect.any(Number), expect.any(Number)]);
  expect(guards(["hanging"])).toEqual([undefined, undefined]);
});
