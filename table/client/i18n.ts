import type { Data } from "../protocol.ts";
import { getProperty, mergeObject } from "./utils.ts";

const translations: Data = {};

/** Adds strings, with nested or dotted keys. */
export function addTranslations(strings: Data): void {
  mergeObject(translations, strings);
}

function lookUp(key: string): string | undefined {
  const value = getProperty(translations, String(key));
  return typeof value === "string" ? value : undefined;
}

export const i18n = {
  lang: "en",
  translations,
  has: (key: string): boolean => lookUp(key) !== undefined,
  localize: (key: string): string => lookUp(key) ?? key,
  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => String(data[name])),
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat("en", options),
};
