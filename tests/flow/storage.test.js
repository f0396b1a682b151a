import fc from "fast-check";
import { expect, test } from "vitest";
import { packed, readCard, storedCard } from "../../module/flow/card/format-1.ts";
import { plain } from "../support/fight.js";

const TOKEN = "CrAywTgpZR1nM9jw";
const PIECES = [TOKEN, "A", "BX", "ABC", "#", "#0", "*", "*6", "0", "key", "plain", "dice", ".", " ", "é", "$&", "<b>"];
const words = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(""));

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(words, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("data"), { maxLength: 3 }),
    fc.dictionary(words, tie("data"), { maxKeys: 3 }),
    fc.record({ dice: tie("data"), faces: tie("data"), total: tie("data"), "*6": tie("data") }),
  ),
}));

test("a card comes back as it was stored, even if its words look like codes", () => {
  fc.assert(
    fc.property(data, data, words, (run, offer, name) => {
      const card = plain({ names: { [TOKEN]: name }, runs: [run], offers: [offer] });
      expect(readCard(plain(packed(storedCard(card))))).toEqual(card);
    }),
    { numRuns: 1000 },
  );
});

test("the codes of cards that are already stored keep their meaning", () => {
  const stored = { names: { [TOKEN]: "Troll" }, runs: [{ AS: "#0", F: { "*6": [[4], 6, 4] }, A: "CD.CV", max: 1 }] };
  expect(readCard(stored).runs).toEqual([
    { target: TOKEN, roll: { dice: [4], faces: 6, total: 4 }, key: "impact.damage", max: 1 },
  ]);
});
