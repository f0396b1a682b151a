import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

const FILES_SHOWN = 10;

/** Files that are named anew from one version to the next, or by Foundry as it opens a compendium. */
const GENERATED = [
  /^footing[\w-]*\.mjs(\.map)?$/,
  /^templates\/.+\.hbs$/,
  /^packs\/[\w-]+\/(\d+\.(ldb|log)|MANIFEST-\d+|CURRENT|LOCK|LOG(\.old)?)$/,
  /(^|\/)(\.DS_Store|Thumbs\.db)$/,
];

export function readManifest(path: string): { id?: string; version?: string | number } {
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch {
    return {};
  }
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

function strangers(source: string, target: string): string[] {
  const own = new Set(filesBelow(source));
  return filesBelow(target).filter((path) => {
    const isOtherPack = path.startsWith("packs/") && !own.has(`packs/${path.split("/")[1]}/CURRENT`);
    return !own.has(path) && (!GENERATED.some((pattern) => pattern.test(path)) || isOtherPack);
  });
}

/** What would be lost if one installation replaced another, in sentences. */
export function losses(source: string, target: string, manifest: string): string[] {
  const versionIn = (folder: string): string => String(readManifest(join(folder, manifest)).version ?? "");
  const [ours, theirs] = [versionIn(source), versionIn(target)];
  const files = strangers(source, target);
  const more = files.length > FILES_SHOWN ? [`and ${files.length - FILES_SHOWN} more`] : [];
  const lines: string[] = [];
  if (theirs.localeCompare(ours, "en", { numeric: true }) > 0)
    lines.push(`${target} holds version ${theirs}, which is newer than this one, ${ours}.`);
  if (files.length > 0) {
    const heading = `${target} holds files that are not part of this version. They would be deleted:`;
    lines.push([heading, ...files.slice(0, FILES_SHOWN), ...more].join("\n  "));
  }
  return lines;
}
