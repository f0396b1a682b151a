import { expect, onTestFinished } from "vitest";

/** Fails the running test if, by its end, a tab of this headless table has logged or shown an error. */
export function failOnErrors(table) {
  onTestFinished(() => expect(table.errors).toEqual([]));
}
