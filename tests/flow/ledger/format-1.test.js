import { expect, test } from "vitest";
import { decodeFormat1 } from "../../../module/foundry/migration/format-1/decode.ts";

const TOKEN = "CrAywTgpZR1nM9jw";
const decode = (run) => decodeFormat1({ names: { [TOKEN]: "Troll" }, runs: [run] }).runs[0];

test("the codes of cards that are already stored keep their meaning", () => {
  expect(decode({ AS: "#0", F: { "*6": [[4], 6, 4] }, A: "CD.CV", max: 1 })).toEqual({
    target: TOKEN,
    roll: { dice: [4], faces: 6, total: 4 },
    key: "impact.damage",
    max: 1,
  });
});

test("words that look like codes come back as they were typed", () => {
  expect(decode({ plain: "#A #BX ABC ##0 #*6 é <b>" })).toEqual({ plain: "A BX ABC #0 *6 é <b>" });
});
