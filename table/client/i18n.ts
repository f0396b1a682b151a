import type { Data, Translation } from "../protocol.ts";
import { getProperty, mergeObject } from "./utils.ts";

const translations: Data = {};

/** Loads a language over English, which shows wherever it lacks a key. One that no package has is English. */
export function setLanguage(wanted: string, all: Translation[]): void {
  i18n.lang = all.some(({ lang }) => lang === wanted) ? wanted : "en";
  for (const code of new Set(["en", i18n.lang]))
    for (const { lang, strings } of all) if (lang === code) mergeObject(translations, strings);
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
  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
};
