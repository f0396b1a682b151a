import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesFor, readLedger } from "../../module/foundry/actors/stored-ledger.ts";

const base = { stats: {} };
const stepAt = (order, rest) => ({ id: `${order}-t`, order, source: "a", ruleSet: "grit", operations: [], ...rest });
const merged = (stored, entries) =>
  Object.fromEntries(Object.entries({ ...stored, ...entries }).filter(([, json]) => json !== null));

test("a long ledger reads back as it was written, in few keys, whatever is undone, corrected or folded away", () => {
  const change = fc.tuple(fc.constantFrom("grow", "grow", "grow", "undo", "correct", "fold"), fc.nat());
  const property = fc.property(fc.array(change, { minLength: 20, maxLength: 30 }), (changes) => {
    let [stored, steps, since, order] = [entriesFor({}, { start: { base, since: 0 }, add: [], remove: [] }), [], 0, 0];
    for (const [kind, pick] of changes) {
      const [index, write] = [pick % Math.max(1, steps.length), { add: [], remove: [] }];
      const chosen = steps[index];
      if (kind === "grow") write.add = Array.from({ length: 70 }, () => stepAt((order += 1), { turns: {} }));
      else if (!chosen) continue;
      else if (kind === "undo") write.remove = [chosen.id];
      else if (kind === "correct") write.add = [{ ...chosen, source: "corrected" }];
      else
        Object.assign(write, {
          start: { base, since: (since = chosen.order) },
          remove: steps.slice(0, index + 1).map(({ id }) => id),
        });
      const gone = new Set([...write.remove, ...write.add.map(({ id }) => id)]);
      steps = [...steps.filter(({ id }) => !gone.has(id)), ...write.add].sort((a, b) => a.order - b.order);
      stored = merged(stored, entriesFor(stored, write));
      expect(JSON.stringify(readLedger(stored))).toBe(JSON.stringify({ base, since, steps }));
      expect(Object.keys(stored).length).toBeLessThan(320);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a step that is written sends itself alone, however long the ledger is", () => {
  const add = Array.from({ length: 1000 }, (_, index) => stepAt(index + 1));
  const stored = entriesFor({}, { start: { base, since: 0 }, add, remove: [] });
  expect(Object.keys(entriesFor(stored, { add: [stepAt(1001)], remove: [] }))).toEqual(["1001-t"]);
  expect(entriesFor(stored, { add: [], remove: ["5-t"] })).toEqual({ "5-t": "null" });
});
