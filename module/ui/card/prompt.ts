import { answer, hasAnswered } from "../../foundry/chat/card-actions.ts";
import { translate, warn } from "../../foundry/i18n.ts";
import type { Choice, Part, Question } from "../../rules/engine/question.ts";
import { type Text, text } from "../../rules/engine/text.ts";
import { splitChoice, withTicks } from "../../rules/mechanics/ticks.ts";
import { button, type Content, element, fill, icon, numeral, translateUi, uiText } from "../dom.ts";
import { oddsBar, oddsLegend } from "../figures.ts";
import { countedBonuses, tickBoxes } from "./bonuses.ts";
import type { Reader } from "./reader.ts";

type Pick = Part["automatic"];

interface Draft {
  who: string;
  picks: Record<string, Pick>;
  ticked: Set<string>;
  forAll: boolean;
}

/** What this user has picked but not sent. It outlasts the redrawing that another target's answer causes. */
const drafts = new WeakMap<ChatMessage.Implementation, Map<string, Draft>>();

function diceLabel({ faces }: Choice, count: number): string {
  return faces && count ? translateUi("prompt.dice", { count, faces }) : translateUi("prompt.noDice");
}

function withDice(choice: Choice, count: number): Text {
  const { label, faces = 0 } = choice;
  return uiText(count > 0 ? "prompt.withDice" : "prompt.withoutDice", { choice: label, count, faces });
}

function bar({ outcomes }: Part, choice: Choice, count: number): Content {
  const chances = choice.odds?.[choice.counts.indexOf(count)];
  return outcomes && chances && oddsBar({ outcomes, chances });
}

function select(label: string, options: Content, onChange: (index: number) => void): HTMLElement {
  const made = element("select", { "aria-label": label }, options);
  made.addEventListener("change", () => onChange(made.selectedIndex));
  return made;
}

function answerButton(pick: Pick, isRecommended: boolean, send: () => void, ...content: Content[]): HTMLElement {
  const attributes = { class: `footing-answer${isRecommended ? " recommended" : ""}`, "data-choice": pick.choice };
  const star = [icon("star"), element("span", "footing-unseen", translateUi("prompt.recommended"))];
  return button({ ...attributes, "data-count": pick.count }, send, content, isRecommended && star);
}

function countRows(part: Part, choice: Choice, reader: Reader, send: (pick: Pick) => void): Content {
  const isOnlyWay = choice.counts.length === 1;
  const plus = part.plus ? numeral(part.plus, true) : "";
  return choice.counts.map((count) => {
    const pick = { choice: choice.id, count };
    const dice = diceLabel(choice, count);
    const roll = count ? translateUi("prompt.roll", { dice: { plain: dice + plus } }) : reader.nodes(choice.label);
    const label = element("span", "footing-answer-label", isOnlyWay ? roll : dice);
    const isRecommended = !isOnlyWay && count === part.automatic.count;
    return answerButton(pick, isRecommended, () => send(pick), label, bar(part, choice, count));
  });
}

/** The count with the best chance of the first outcome; among equals, the part's automatic one. */
function bestCount({ automatic }: Part, { counts, odds }: Choice): number {
  const chances = counts.map((_count, index) => odds?.[index]?.[0] ?? 0);
  const best = counts.filter((_count, index) => chances[index] === Math.max(...chances));
  return best.includes(automatic.count) ? automatic.count : (best[0] ?? 0);
}

function choiceRow(part: Part, choice: Choice, reader: Reader, send: (pick: Pick) => void): HTMLElement {
  const isRecommended = choice.id === part.automatic.choice;
  const pick = { choice: choice.id, count: isRecommended ? part.automatic.count : bestCount(part, choice) };
  const odds = element("span", "footing-row-odds", bar(part, choice, pick.count));
  const options = choice.counts.map((count) =>
    element("option", { selected: count === pick.count }, diceLabel(choice, count)),
  );
  const picker =
    options.length > 1 &&
    select(translateUi("prompt.diceFor", { choice: { plain: reader.plain(choice.label) } }), options, (index) => {
      pick.count = choice.counts[index] ?? 0;
      fill(odds, bar(part, choice, pick.count));
    });
  const hasFixedDice = !picker && pick.count > 0;
  const label = element("span", "", reader.nodes(hasFixedDice ? withDice(choice, pick.count) : choice.label));
  return element(
    "div",
    "footing-row",
    answerButton(pick, isRecommended, () => send(pick), label, odds),
    picker,
  );
}

/** A part beside the first: every way to answer it in one list, with the recommended one chosen. */
function sidePart(part: Part, reader: Reader, picks: Record<string, Pick>): HTMLElement {
  const ways = part.choices.flatMap((choice) => choice.counts.map((count) => ({ choice, count })));
  const indexOf = (pick?: Pick): number =>
    ways.findIndex(
      ({ choice, count }) =>
        splitChoice(choice.id).choice === splitChoice(pick?.choice).choice && count === pick?.count,
    );
  const odds = element("span", "footing-row-odds");
  const choose = (index: number): void => {
    const way = ways[index];
    if (!way) return;
    picks[part.id] = { choice: way.choice.id, count: way.count };
    const shown = bar(part, way.choice, way.count);
    fill(odds, shown, shown && oddsLegend(part.outcomes ?? []));
  };
  const chosen = [indexOf(picks[part.id]), indexOf(part.automatic)].find((index) => index >= 0) ?? 0;
  choose(chosen);
  const options = ways.map(({ choice, count }, index) => {
    const rolled = part.choices.length > 1 ? reader.plain(withDice(choice, count)) : diceLabel(choice, count);
    return element("option", { selected: index === chosen }, choice.faces ? rolled : reader.plain(choice.label));
  });
  const label = reader.plain(part.label);
  return element("div", "footing-row side", element("span", "", label), select(label, options, choose), odds);
}

function answerRows(
  [first, ...others]: Part[],
  reader: Reader,
  picks: Record<string, Pick>,
  send: (picks: Record<string, Pick>) => void,
): Content {
  if (!first) return undefined;
  const sendFirst = (pick: Pick): void => send({ ...picks, [first.id]: { ...pick } });
  const [only] = first.choices.length === 1 ? first.choices : [];
  const hasChoice = !only || only.counts.length > 1;
  const legend = oddsLegend(first.outcomes ?? []);
  if (hasChoice) legend.append(element("li", "", icon("star"), translateUi("prompt.recommended")));
  return [
    others.map((part) => sidePart(part, reader, picks)),
    element("p", "footing-part", reader.nodes(first.label)),
    only
      ? countRows(first, only, reader, sendFirst)
      : first.choices.map((choice) => choiceRow(first, choice, reader, sendFirst)),
    legend,
  ];
}

function forAllBox(draft: Draft, count: number): HTMLElement {
  const box = element("input", { type: "checkbox", name: "forAll", checked: draft.forAll });
  box.addEventListener("change", () => {
    draft.forAll = box.checked;
  });
  const attributes = { class: "footing-tick", "data-tooltip-text": translate(text("horde.forAllHint")) };
  return element("label", attributes, box, translate(text("horde.forAll", { count })));
}

/** `attacks` is how many of the card's attacks one answer can settle. */
export function prompt(
  message: ChatMessage.Implementation,
  run: number,
  question: Question,
  reader: Reader,
  attacks: number,
): Content {
  const known = drafts.get(message) ?? new Map<string, Draft>();
  const key = [run, ...question.parts.map(({ id }) => id)].join();
  // Whoever has chosen to answer one attack at a time goes on so.
  const forAll = [...known.values()].every((earlier) => earlier.who !== question.who || earlier.forAll);
  const draft = known.get(key) ?? { who: question.who, picks: {}, ticked: new Set<string>(), forAll };
  const { picks, ticked } = draft;
  drafts.set(message, known.set(key, draft));

  const group = element("fieldset", "footing-prompt", element("legend", "", reader.nodes(question.title)));
  const unlock = (): void => {
    group.disabled = hasAnswered(message, run);
  };
  const send = (all: Record<string, Pick>): void => {
    group.disabled = true;
    void answer(message, run, all, draft.forAll).catch(warn).finally(unlock);
  };
  unlock();
  const ways = element("div", "footing-stack");
  const draw = (): void =>
    fill(
      ways,
      answerRows(
        question.parts.map((part) => withTicks(part, [...ticked])),
        reader,
        picks,
        send,
      ),
    );
  draw();
  group.append(
    element(
      "div",
      "footing-stack",
      attacks > 1 && forAllBox(draft, attacks),
      countedBonuses(question),
      tickBoxes(question, ticked, reader, draw),
      ways,
    ),
  );
  return group;
}
