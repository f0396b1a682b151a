import type { Headline, Note } from "../../rules/core/play.ts";
import type { Tone } from "../../rules/core/question.ts";
import { about } from "../../rules/core/text.ts";
import { type Content, element, icon, numeral, translateUi } from "../dom.ts";
import { termList } from "../figures.ts";
import { type Reader, subjectOf } from "./reader.ts";

type Rolled = NonNullable<Note["roll"]>;

const MOST_DICE_IN_LINE = 4;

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

function score({ total, against, pool }: Rolled): HTMLElement {
  const unit = total === 1 ? "card.success" : "card.successes";
  const beside = against === undefined ? "" : translateUi(pool ? "card.atDifficulty" : "card.against", { against });
  return element(
    "span",
    "footing-score",
    element("b", "", numeral(total)),
    ` ${pool ? translateUi(unit) : ""} ${beside}`,
  );
}

/** A line with no name is read as the `owner`'s, so anybody else's is given one. */
function wordsOf({ text, of }: Note, reader: Reader, owner: string | undefined): HTMLElement {
  const words = element("span", "footing-note-text", reader.nodes(text));
  const whose = of ?? subjectOf(text);
  if (!owner || !whose || whose === owner || words.querySelector(".footing-name") || reader.isUnseen(whose))
    return words;
  return element("span", "footing-note-text", reader.nodes(about(whose, "ui.card.whose", { line: text })));
}

function noteLine(note: Note, reader: Reader, knowsBothSides: boolean, owner: string | undefined): HTMLElement {
  const { of, roll, terms } = note;
  const words = wordsOf(note, reader, owner);
  const isOpen = reader.knowsNumbers(of);
  if (!roll)
    return element(
      "li",
      "",
      isOpen && terms ? element("details", "", element("summary", "", words), termList(terms)) : words,
    );
  const line = element("span", "footing-roll", words, isOpen && dice(roll), score(roll));
  const lists = [
    isOpen && roll.terms && termList(roll.terms),
    // A difficulty may be made of either side's numbers.
    isOpen && knowsBothSides && roll.againstTerms && termList(roll.againstTerms),
  ].map((list) => list && list.childElementCount > 0 && list);
  if (!lists.some(Boolean)) return element("li", "", line);
  const heading = lists[1] && element("p", "footing-soft", translateUi("card.difficultyTerms"));
  return element("li", "", element("details", "", element("summary", "", line), lists[0], heading, lists[1]));
}

export function noteList(notes: Note[], reader: Reader, sides: (string | undefined)[] = [], owner?: string): Content {
  const knowsBothSides = sides.every((id) => reader.knowsNumbers(id));
  const lines = notes
    .filter(({ secret, of }) => !secret || (of === undefined ? game.user.isGM : reader.knowsNumbers(of)))
    .map((note) => noteLine(note, reader, knowsBothSides, owner));
  return lines.length > 0 && element("ol", "footing-notes", lines);
}
