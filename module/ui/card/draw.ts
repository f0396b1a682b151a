import { answeredWith, type Card, eventOf, eventsOf, isGroup, isUndone, type Run } from "../../flow/card/card.ts";
import { presentId } from "../../flow/card/cast.ts";
import { readerOf } from "../../foundry/board/scene-reader.ts";
import { isLeftOut } from "../../foundry/chat/messages.ts";
import { mayAnswer } from "../../foundry/chat/card-actions.ts";
import { translate } from "../../foundry/i18n.ts";
import { actionIn } from "../../foundry/package.ts";
import { rulesById } from "../../foundry/settings.ts";
import type { Rules } from "../../rules/engine/rule-set.ts";
import { isUntold, redacted } from "../../foundry/chat/secrets.ts";
import { about, subjectOf, text } from "../../rules/engine/text.ts";
import { banner, type Content, element, icon, translateUi } from "../dom.ts";
import { rulesLink } from "../rules-link.ts";
import { namesOf, playersAsked } from "./awaited.ts";
import { changeList } from "./change-list.ts";
import { cardButtons, correctButton, offerList, rollForAllButton } from "./controls.ts";
import { actionLine } from "./action-line.ts";
import { fold, showDiceBox, showsDice } from "./folds.ts";
import { hangingList } from "./hanging.ts";
import { mark, markRows } from "./marks.ts";
import { headlineLine, noteList } from "./notes.ts";
import { portrait } from "./portrait.ts";
import { prompt } from "./prompt.ts";
import { Reader } from "./reader.ts";
import { ruledIds, rulingList } from "./ruling-list.ts";
import { isHarmless, type Summary, summaryOf } from "./summary.ts";

interface Drawing {
  message: ChatMessage.Implementation;
  card: Card;
  reader: Reader;
  rules: Rules | undefined;
}

const STATE_ICONS = { undone: "rotate-left", cancelled: "ban", held: "pause", rolledBack: "triangle-exclamation" };

function stateLine(
  { card: { notice, outdated = [] }, reader }: Drawing,
  { state, pending, runs, offers }: Card,
): Content {
  // While others still have to answer, their buttons must not jump about with each target that is applied.
  const isAsking = state === "waiting" && runs.some((run) => run.question);
  const isBusy = !isAsking && (!!pending || (state === "waiting" && !offers?.length));
  return [
    isBusy && banner("waiting", "hourglass-half", translateUi(pending ? "state.applying" : "state.rolling")),
    !pending &&
      state !== "waiting" &&
      state !== "applied" &&
      banner(state, STATE_ICONS[state], translateUi(`state.${state}`)),
    notice && banner("notice", "circle-info", reader.nodes(notice)),
    state !== "undone" && outdated.map((line) => banner("outdated", "clock-rotate-left", reader.nodes(line))),
  ];
}

function summarise({ card, reader, rules }: Drawing, run: Run, brief: boolean): Summary {
  return summaryOf(run, run.target ?? eventOf(card, card.runs.indexOf(run)).actor, rules, reader, brief);
}

function outcomeLine({ card, reader }: Drawing, { question }: Run, { headline }: Summary, tag: "p" | "span"): Content {
  if (!question || card.state !== "waiting") return headline && headlineLine(headline, reader, tag);
  const waiting = about(question.who, question.asks === "gm" ? "ui.state.waitingForGm" : "ui.state.waitingFor");
  return element(tag, "footing-headline waiting", icon("hourglass-half"), element("span", "", reader.nodes(waiting)));
}

/** What it cost. Another game system keeps its own wounds and points, so there the notes say what to apply by hand. */
function costs({ card, reader, rules }: Drawing, run: Run, { fates }: Summary): Content {
  if (isUndone(card) || card.state === "rolledBack") return undefined;
  const headlined = (card.state === "waiting" && run.question?.who) || (run.headline && subjectOf(run.headline.text));
  const byHand = run.notes.filter(
    ({ text, roll, secret }) => rules?.ruleSet.guest && subjectOf(text) && !roll && !secret,
  );
  return [
    markRows(fates, reader, headlined),
    byHand.map((note) => element("span", "footing-by-hand", reader.nodes(note.text))),
    ruledIds(run).length > 0 &&
      element("span", "footing-marks", mark("ruled", "gavel", translate(text("ruling.title")))),
  ];
}

function goneLine({ card, reader }: Drawing, { target }: Run): Content {
  if (!target || reader.subject(target)) return undefined;
  // A linked character may have been placed again.
  const scene = readerOf(card.event.scene);
  const present = scene && presentId(card, scene, target);
  if (present && reader.token(present) && !reader.isUnseen(present)) return undefined;
  return banner("notice", "ghost", reader.nodes(about(target, "refusal.tokenGone")));
}

function reasons({ reader }: Drawing, { notes }: Run): Content {
  return notes.map(({ why }) => why && element("p", "footing-why", reader.nodes(why)));
}

function account({ card, reader }: Drawing, run: Run): Content {
  const { actor, targets } = eventOf(card, card.runs.indexOf(run));
  const notes = noteList(run.notes, reader, [actor, ...(run.target ? [run.target] : targets)], run.target ?? actor);
  return [rulingList(card, run, reader), notes, changeList(run, reader)];
}

function question({ message, card, reader }: Drawing, run: Run, index: number): Content {
  if (card.state !== "waiting" || !run.question || !mayAnswer(message, index)) return undefined;
  const players = game.user.isGM ? playersAsked(message, card.event.scene, run.question) : [];
  return [
    players.length > 0 && banner("waiting", "user-clock", translateUi("awaited.asked", { players: namesOf(players) })),
    prompt(message, index, run.question, reader, answeredWith(card, index).length),
  ];
}

/** What the GM is asked about is told in the notes. */
const startsOpen = (runs: Run[]): boolean => showsDice() || runs.some((run) => run.question?.asks === "gm");

interface Line {
  item: HTMLElement;
  summary: Summary;
}

/** One line of several: the portrait of `who`, the outcome and its cost, with the rest folded beneath, after `opening`. */
function foldedRun(drawing: Drawing, run: Run, who: string, opening?: Content): Line {
  const { message, card, reader } = drawing;
  const index = card.runs.indexOf(run);
  const summary = summarise(drawing, run, true);
  const outcome = card.state === "waiting" ? "unresolved" : card.state === "applied" ? "target" : "noResult";
  const name = run.refused ?? about(run.target ?? who, `ui.card.${outcome}`);
  const said =
    outcomeLine(drawing, run, summary, "span") || element("span", "footing-headline open", reader.plain(name));
  const correct = correctButton(message, card, index, reader);
  const item = element(
    "li",
    { "data-target": run.target },
    fold(
      message,
      { key: `${index}`, class: "footing-line", isOpen: startsOpen([run]) },
      element(
        "summary",
        "",
        portrait(who, reader),
        element("span", "footing-gist", said, costs(drawing, run, summary)),
      ),
      element("div", "footing-stack", reasons(drawing, run), opening, account(drawing, run), !run.question && correct),
    ),
    goneLine(drawing, run),
    question(drawing, run, index),
    run.question && correct,
  );
  return { item, summary };
}

/** Foundry shows a message to its author, so the GM who wrote a private card gets only what waits for her word. */
function withheld(drawing: Drawing): Content {
  const { message, card, reader } = drawing;
  return [
    banner("notice", "eye-slash", translateUi("state.private")),
    card.runs.map((run, index) => run.question?.asks === "gm" && question(drawing, run, index)),
    !card.pending && offerList(message, card, reader),
    rollForAllButton(message, card),
    cardButtons(message, card, undefined),
  ];
}

/** Once all is settled, so that no prompt moves, the attacks that came to nothing share one line. */
function groupLines({ message, card, reader }: Drawing, lines: Line[]): Content {
  const items = (some: Line[]): HTMLElement[] => some.map(({ item }) => item);
  const harmless = lines.filter(({ item, summary }) => item.dataset.target && isHarmless(summary));
  if (card.state === "waiting" || harmless.length < 2) return items(lines);
  const list = Array.from(new Set(harmless.map(({ item }) => item.dataset.target ?? "")), (token) => ({ token }));
  const said = reader.nodes(text("horde.harmless", { count: harmless.length, targets: { list } }));
  const summary = element(
    "summary",
    "",
    element("span", "footing-headline good", icon("shield-halved"), element("span", "", said)),
  );
  const folded = { key: "harmless", class: "footing-harmless", isOpen: showsDice() };
  return [
    items(lines.filter((line) => !harmless.includes(line))),
    element("li", "", fold(message, folded, summary, element("ul", "footing-targets", items(harmless)))),
  ];
}

/** Several who act together get a line each, under the portrait of the one who acts. */
function groupBody(drawing: Drawing, rules: Content): Content {
  const { message, card, reader } = drawing;
  const lines = eventsOf(card).flatMap(({ event, beginning, courses }) => {
    const [first, actor] = [card.runs[beginning], event.actor ?? ""];
    if (!first || isUntold(event, (id) => reader.isUnseen(id))) return [];
    const action = (pictured?: string): Content => actionLine(event, reader, { pictured });
    if (courses.length === 0 || !first.resolved || first.refused) return foldedRun(drawing, first, actor, action());
    const runs = courses.flatMap((index) => card.runs[index] ?? []).filter(({ target }) => target);
    return runs.map((run) => foldedRun(drawing, run, actor, [action(run.target), account(drawing, first)]));
  });
  const label = actionIn(card.event)?.label ?? "ui.card.event";
  const heading = translate(text("horde.heading", { action: text(label), count: lines.length }));
  return [
    element("p", "footing-action-line group", icon("users"), element("span", "", heading), rules),
    rollForAllButton(message, card),
    element("ul", "footing-targets", groupLines(drawing, lines)),
  ];
}

/** Who did what to whom, the outcome and what it cost. The dice and the why unfold beneath. */
function face(drawing: Drawing, runs: Run[], rules: Content): HTMLElement {
  const { message, card, reader } = drawing;
  const hasTargets = card.runs.some((run) => run.target);
  const outcomes = runs.map((run) => {
    const summary = summarise(drawing, run, false);
    // What an attack costs the attacker is no news.
    const cost = run.target || !hasTargets ? summary : { fates: [] };
    return [outcomeLine(drawing, run, summary, "p"), costs(drawing, run, cost), goneLine(drawing, run)];
  });
  const label = translateUi("card.dice");
  const hasNoOutcome = card.state === "applied" && !card.runs.some((run) => run.headline);
  return element(
    "div",
    "footing-face",
    actionLine(card.event, reader, { pictured: runs.find((run) => run.target)?.target }),
    outcomes,
    fold(
      message,
      { key: "card", class: "footing-account", isOpen: startsOpen(runs) || hasNoOutcome },
      element("summary", { "aria-label": label, "data-tooltip-text": label }, icon("dice")),
      element(
        "div",
        "footing-stack",
        runs.map((run) => reasons(drawing, run)),
        runs.map((run) => account(drawing, run)),
        element("div", "footing-foot", showDiceBox(), rules),
      ),
    ),
  );
}

function eventBody(drawing: Drawing, rules: Content, hasSeveral: boolean): Content {
  const { message, card } = drawing;
  const plainRuns = hasSeveral ? card.runs.slice(0, 1) : card.runs;
  const lines = hasSeveral && card.runs.map((run) => !!run.target && foldedRun(drawing, run, run.target).item);
  return [
    face(drawing, plainRuns, rules),
    plainRuns.map((run, index) => question(drawing, run, index)),
    rollForAllButton(message, card),
    lines && element("ul", "footing-targets", lines),
  ];
}

function inFull(drawing: Drawing): Content {
  const { message, card, reader } = drawing;
  const hasSeveral = isGroup(card) || card.runs.filter((run) => run.target).length > 1;
  const rules = rulesLink(card.event.ruleSet, card.runs.findLast((run) => run.headline?.rule)?.headline?.rule);
  return [
    isGroup(card) ? groupBody(drawing, rules) : eventBody(drawing, rules, hasSeveral),
    hangingList(message, card, reader),
    game.user.isGM
      ? [
          !card.pending && offerList(message, card, reader),
          cardButtons(message, card, !hasSeveral && correctButton(message, card, card.runs.length - 1, reader)),
        ]
      : !!card.offers?.length && banner("waiting", "hourglass-half", translateUi("state.gmDecides")),
  ];
}

export function drawCard(message: ChatMessage.Implementation, card: Card): HTMLElement {
  const reader = new Reader(card, card.event.scene);
  // A token that was hidden only afterwards has been seen here already, and just loses its name.
  const unseen = card.hidden?.filter((id) => reader.isUnseen(id)) ?? [];
  const owned = Object.keys(card.names).filter((id) => reader.subject(id)?.isOwner);
  const drawing = { message, card: redacted(card, unseen, owned), reader, rules: rulesById(card.event.ruleSet) };
  return element(
    "article",
    { class: "footing footing-card", "data-state": card.pending ? "applying" : card.state },
    stateLine(drawing, card),
    isLeftOut(message.whisper) ? withheld(drawing) : inFull(drawing),
  );
}
