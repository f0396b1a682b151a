/** Compares what an audit of the table saw a package touch with the rows of docs/foundry-api.md. */
import { readFileSync } from "node:fs";

/** A row for a base class covers the same member on these heirs. */
const HEIRS = {
  Document:
    /^(Active|Actor$|Adventure|Chat|Combat$|Combatant|Folder|Item$|Journal|Macro|Region|Scene$|User$|\w+Document$)/,
  Collection: /^(Users|Scenes|Combats)$/,
  DataModel: /^(TypeDataModel|RegionBehaviorType)$/,
  ApplicationV2: /V2$/,
};
const FOOTINGS_OWN = /^(hook:footing\.|game\.footing)/;

export function listedMembers(path = "docs/foundry-api.md") {
  const rows = readFileSync(path, "utf8").match(/^\| `[^|]+/gm) ?? [];
  return rows.flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map(([, member]) => member));
}

/** A row for `game.packs.get` covers `game.packs`, which is read on the way to it. */
export function unlisted(touched, listed = listedMembers()) {
  const isListed = (member) => listed.some((row) => row === member || row.startsWith(`${member}.`));
  return [...touched].filter((member) => {
    const [owner] = member.split(/[#.]/);
    const bases = Object.keys(HEIRS).filter((base) => HEIRS[base].test(owner));
    return !FOOTINGS_OWN.test(member) && ![owner, ...bases].some((name) => isListed(member.replace(owner, name)));
  });
}
