import { translate } from "../../foundry/i18n.ts";
import type { Headline, Note } from "../../rules/engine/play.ts";
import type { Tone } from "../../rules/engine/question.ts";
import { about, subjectOf, type Terms, type Text } from "../../rules/engine/text.ts";
import { type Content, element, icon, numeral, translateUi, uiText } from "../dom.ts";
import { addingUpTo, termList } from "../figures.ts";
import type { Reader } from "./reader.ts";

type Rolled = NonNullable<Note["roll"]>;

const MOST_DICE_IN_LINE = 4;
/** Stands in a sentence for the total, which is drawn large. */
const TOTAL = "\uE002";

const TONE_ICONS: Record<Tone, string> = {
  good: "shield-halved",
  fair: "circle-exclamation",
  poor: "triangle-exclamation",
  bad: "burst",
};

export function headlineLine({ text, tone }: Headline, reader: Reader, tag: "p" | "span" = "p"): HTMLElement {
  const words = element("span", "", reader.nodes(text));
  // One stop per outcome, so that the keyboard can light up a token without wading through every name.
  if (tag === "p") words.querySelector(".footing-name")?.setAttribute("tabindex", "0");
  return element(tag, `footing-headline ${tone}`, icon(TONE_ICONS[tone]), words);
}

function dice({ dice: faces, faces: size, total, pool, against = Infinity }: Rolled): Content {
  const die = (face: number): HTMLElement => {
    const mark = !pool ? "plain" : face >= against ? "success" : face === 1 ? "cancels" : "miss";
    const label = translateUi(`card.die.${mark}`, { face, size });
    return element("span", { class: `footing-die ${mark}`, role: "img", "aria-label": label }, `${face}`);
  };
  // A lone die that is also the total would only say the same thing twice.
  if (faces.length === 0 || (!pool && faces.length === 1 && faces[0] === total)) return undefined;
  const isBelow = pool || against !== Infinity || faces.length > MOST_DICE_IN_LINE;
  return element("span", `footing-dice${isBelow ? " below" : ""}`, faces.map(die));
}

function score({ total, against, pool, under }: Rolled): HTMLElement {
  const args = { total: { plain: TOTAL }, count: total, against: against ?? 0 };
  const words =
    against === undefined ? TOTAL : translateUi(pool ? "card.pool" : under ? "card.under" : "card.outOf", args);
  const [before, after] = words.split(TOTAL);
  return element("span", "footing-score", before, element("b", "", numeral(total)), after);
}

/** Each roll says whose it is. Any other line with no name is read as the `owner`'s, so anybody else's is given one. */
function wordsOf({ text: said, of, roll, cost }: Note, reader: Reader, owner: string | undefined): HTMLElement {
  const text = cost ? uiText("card.paid", { line: said, cost }) : said;
  const words = element("span", "footing-note-text", reader.nodes(text));
  const whose = of ?? subjectOf(said);
  const isPlain = !owner || !whose || (whose === owner && !roll) || words.querySelector(".footing-name");
  if (isPlain || reader.isUnseen(whose)) return words;
  return element("span", "footing-note-text", reader.nodes(about(whose, "ui.card.whose", { line: text })));
}

/** The terms of a number, with the number itself as their last line. */
function sumOf(terms: Terms | undefined, total: number, label: Text): Content {
  if (!terms || Object.keys(terms).length === 0) return undefined;
  const list = termList(addingUpTo(total, terms));
  list.append(element("div", "footing-total", element("dt", "", translate(label)), element("dd", "", numeral(total))));
  return list;
}

/** A pool's terms come to its number of dice. Any other roll's come to its total, with the dice among them. */
function ownSum({ terms, dice, total, pool }: Rolled): Content {
  if (pool) return sumOf(terms, dice.length, uiText("card.poolSize"));
  const rolled = {
    name: uiText("card.rolled", { count: dice.length }),
    value: dice.reduce((all, face) => all + face, 0),
  };
  return sumOf(terms && dice.length > 0 ? { ...terms, rolled } : terms, total, uiText("card.total"));
}

function noteLine(note: Note, reader: Reader, knowsBothSides: boolean, owner: string | undefined): HTMLElement {
  const { of, roll, terms } = note;
  const words = wordsOf(note, reader, owner);
  const isOpen = reader.knowsNumbers(of);
  const line = roll ? element("span", "footing-roll", words, isOpen && dice(roll), score(roll)) : words;
  const sums = [
    roll ? ownSum(roll) : terms && termList(terms),
    // A difficulty may be made of either side's numbers.
    knowsBothSides &&
      roll &&
      sumOf(roll.againstTerms, roll.against ?? 0, uiText(roll.under ? "card.limit" : "card.difficulty")),
  ];
  return element(
    "li",
    "",
    isOpen && sums.some(Boolean) ? element("details", "", element("summary", "", line), sums) : line,
  );
}

export function noteList(notes: Note[], reader: Reader, sides: (string | undefined)[] = [], owner?: string): Content {
  const knowsBothSides = sides.every((id) => reader.knowsNumbers(id));
  const lines = notes
    .filter(({ secret, of }) => !secret || (of === undefined ? game.user.isGM : reader.knowsNumbers(of)))
    .map((note) => noteLine(note, reader, knowsBothSides, owner));
  return lines.length > 0 && element("ol", "footing-notes", lines);
}
