import { filesIn, readData } from "./files.ts";

type Strings = { [key: string]: string | Strings };

export function flatten(strings: Strings, prefix = ""): [string, string][] {
  return Object.entries(strings).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Merges language files, given by name. Keys may be nested or dotted; two that clash are an error. */
export function mergeLanguage(files: Record<string, Strings>): Strings {
  const merged: Strings = {};
  const origins = new Map<string, string>();
  for (const [file, strings] of Object.entries(files)) {
    for (const [key, value] of flatten(strings)) {
      const parts = key.split(".");
      let parent = merged;
      for (const [depth, part] of parts.entries()) {
        const path = parts.slice(0, depth + 1).join(".");
        const present = Object.hasOwn(parent, part) ? parent[part] : undefined;
        const isLast = depth === parts.length - 1;
        if (present === undefined) origins.set(path, file);
        else if (isLast || typeof present === "string") {
          throw new Error(`The language key ${key} in ${file} clashes with ${path} in ${origins.get(path)}.`);
        }
        const child = isLast ? value : (present ?? {});
        parent[part] = child;
        if (typeof child === "object") parent = child;
      }
    }
  }
  return merged;
}

/** The folders of `lang/`, English first. */
export function languageCodes(): string[] {
  return [...new Set(["en", ...filesIn("lang").flatMap((path) => path.split("/").slice(1, -1))])];
}

/** A language as a manifest lists it, under its own name. */
export function languageEntry(lang: string): { lang: string; name: string; path: string } {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  return { lang, name: name.replace(/^./u, (first) => first.toLocaleUpperCase(lang)), path: `lang/${lang}.json` };
}

/** A language's files as one. A file goes wherever its English namesake is `shipped`. */
export function stringsOf(lang: string, shipped: (path: string) => boolean): Strings {
  const files = filesIn(`lang/${lang}`).filter((path) => shipped(path.replace(`lang/${lang}/`, "lang/en/")));
  return mergeLanguage(Object.fromEntries(files.map((path) => [path, readData(path)])));
}
