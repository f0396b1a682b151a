// Cards of version 0.1.0 name an action, a sentence and creatures that the rules no longer have.
import { expect, test } from "vitest";
import { PLAN, upgraded } from "../../module/foundry/migration/steps.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { readData } from "../../tools/package/files.ts";

const cardsOf = (game) =>
  readData(`tests/fixtures/world-format-1-${game}.json`).ChatMessage.flatMap(({ flags }) => flags.footing?.card ?? []);
const upgrade = (card) => upgraded(PLAN, "card", card, 1, { id: "card", type: "base" });
const runsOf = (game) => cardsOf(game).flatMap((card) => upgrade(card).runs);

test("an edit of health in Ground becomes the action that follows one today", () => {
  const [card] = cardsOf("ground");
  const { action } = upgrade({ ...card, event: { ...card.event, action: "healthEdited" } }).event;
  expect(groundRules.actions[action]).toMatchObject({ label: "ground.stat.health" });
});

test("what is left of an action in Grit is told in today's words", () => {
  const texts = runsOf("grit").flatMap(({ notes }) => notes.map(({ text }) => text));
  expect(texts.filter(({ key }) => key.startsWith("grit.part"))).toEqual([
    { key: "grit.partLeft", args: { action: { key: "grit.slot.actionB" }, count: 2 } },
  ]);
});

test("a creature that Impact had frozen without Willpower feels no pain", () => {
  const frozen = runsOf("impact").flatMap(({ transcript }) => Object.values(transcript.creatures));
  expect(new Set(frozen.filter(Boolean).map(({ stats }) => stats.painless))).toEqual(new Set([true]));
});
