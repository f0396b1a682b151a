import { expect, test } from "vitest";
import { numberField, readFields, readNumber } from "../../module/rules/engine/field.ts";

const read = (input) => readNumber(input, { key: "kit" }, { min: -5, max: 2000 });

test.each([
  ["12,5", 12.5],
  ["12.5", 12.5],
  [" +12 ", 12],
  ["−2", -2],
  ["– 2", -2],
  ["１２", 12],
  [",5", 0.5],
  ["－１，５", -1.5],
  ["–\u00a02", -2],
  ["12.", 12],
  ["\u00a07\u200b", 7],
  ["0,125", 0.125],
  ["1000", 1000],
  ["1.1250", 1.125],
  ["-0", 0],
])("%j is read as %d", (input, value) => {
  expect(read(input)).toBe(value);
});

test.each(
  [
    ["", "empty"],
    ["  ", "empty"],
    [null, "empty"],
    ["abc", "notNumber"],
    ["1 2", "notNumber"],
    ["1,000", "ambiguous"],
    ["1.000", "ambiguous"],
    ["1.000,5", "notNumber"],
    ["0x10", "notNumber"],
    ["1²", "notNumber"],
    ["①", "notNumber"],
    ["1e3", "notNumber"],
    ["9".repeat(1e5), "notNumber"],
    [Number.NaN, "notNumber"],
    [[1], "notNumber"],
    ["-6", "outOfRange"],
    [2001, "outOfRange"],
  ].map(([input, cause]) => [cause, input]),
)("refused as %s (%#)", (cause, input) => {
  expect(() => read(input)).toThrow(`input.${String(cause)}`);
});

test("a refusal has the id of the field at fault, also among fields with one label", () => {
  const fields = ["own", "other"].map((id) => numberField(id, "field.modifier", 0, { min: 0, max: 5 }));
  for (const field of ["own", "other", "stray"])
    expect(() => readFields(fields, { [field]: 9 })).toThrow(expect.objectContaining({ field }));
});
