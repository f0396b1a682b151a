// A headline has room for one creature. What is grave for anybody else stands right under it, and is never folded.
import type { Run } from "../../flow/card/card.ts";
import type { Change } from "../../flow/plan/change.ts";
import type { Text } from "../../rules/engine/text.ts";
import { type Content, element } from "../dom.ts";
import { told } from "./change-list.ts";
import { type Reader, subjectOf } from "./reader.ts";

const FALLS = ["push.falls.ledge", "push.falls.flyer", "result.over"];

const isUnhorsed = (change: Change): boolean => change.kind === "saddle" && !change.to;
const isFelled = (change: Change): boolean => change.kind === "posture" && change.to === "prone";
const isOut = (change: Change): boolean =>
  change.kind === "condition" && change.to && ["dead", "unconscious"].includes(change.condition);

function graveNews({ target, headline, notes, changes = [] }: Run): Text[] {
  if (!target) return [];
  const lines = (test: (change: Change) => boolean): Text[] => changes.filter(test).flatMap((each) => told(each) ?? []);
  const falls = notes.map(({ text }) => text).filter(({ key }) => FALLS.includes(key));
  // The worst comes first, and each creature goes down only once.
  const downs = [...falls, ...lines(isUnhorsed), ...lines(isFelled)].filter(
    (line, index, all) => all.findIndex((other) => subjectOf(other) === subjectOf(line)) === index,
  );
  const headlined = headline && subjectOf(headline.text);
  return [...downs.filter((line) => subjectOf(line) !== headlined), ...lines(isOut)].filter(
    (line) => subjectOf(line) !== target,
  );
}

export function newsLines(run: Run, reader: Reader): Content {
  return graveNews(run).map((line) => element("span", "footing-news", reader.nodes(line)));
}

/** Why each creature that goes down does so. */
export function reasonLines({ notes }: Run, reader: Reader): Content {
  return notes.map(({ why }) => why && element("span", "footing-why", reader.nodes(why)));
}
