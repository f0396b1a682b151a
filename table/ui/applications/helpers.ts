import Handlebars from "handlebars";
import { html } from "../dom.ts";
import { game } from "../../client/game.ts";
import { localize } from "../localize.ts";
import type { Data } from "./options.ts";

type Call = { hash: Data };
const safe = (markup: string) => new Handlebars.SafeString(markup);

function selectOptions(choices: Data | unknown[], { hash }: Call): Handlebars.SafeString {
  if ("nameAttr" in hash) throw new Error("selectOptions has no nameAttr option on v14.");
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const { valueAttr, labelAttr = "label", blank } = hash as Record<string, string | undefined>;
  const options = Object.entries(choices).map(([key, choice]) => {
    const entry = (typeof choice === "object" ? choice : { [labelAttr]: choice }) as Record<
      string,
      string | number | boolean
    >;
    const value = String(entry[valueAttr ?? "value"] ?? key);
    const label = String(entry[labelAttr]);
    const chosen = selected.includes(value) || entry.selected === true;
    return html("option", { value, selected: chosen }, hash.localize ? localize(label) : label);
  });
  if (blank !== undefined) options.unshift(html("option", { value: "" }, hash.localize ? localize(blank) : blank));
  return safe(options.map((option) => option.outerHTML).join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

/** The core helpers that both v13 and v14 have, and that need no data field. Any other fails by name at render. */
export const helpers: Record<string, Handlebars.HelperDelegate> = {
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : localize(String(key)),
  concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  lt: (a: number, b: number) => a < b,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  not: (value: unknown) => !value,
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  object: ({ hash }: Call) => hash,
  numberInput: (value: number, { hash }: Call) =>
    safe(html("input", { type: "number", value, ...(hash as Record<string, string>) }).outerHTML),
  numberFormat,
  selectOptions,
};
