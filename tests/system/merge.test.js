import { expect, test } from "vitest";
import { merged } from "../../module/system/sheets/merge.ts";

test.each([
  ["each adds a paragraph", "a b", "a b m", "t a b", "t a b m"],
  ["both begin an empty text", "", "m", "t", "t m"],
  ["each rewrites another paragraph", "a b c", "A b c", "a b C", "A b C"],
  ["both rewrite one paragraph", "a b c", "a m c", "a t c", "a t m c"],
  ["one deletes what the other rewrites", "a b", "a", "a B", "a B"],
  ["each deletes one", "a b c", "b c", "a b", "b"],
  ["both write the same", "a", "a x", "a x", "a x"],
])("%s", (_what, ...texts) => {
  const [base, mine, theirs, both] = texts.map((text) => text.split(" ").filter(Boolean));
  expect(merged(base, mine, theirs)).toEqual(both);
});
