import { answeredWith, type Card, eventOf, eventsOf, isGroup, type Run } from "../../flow/card/card.ts";
import { isLeftOut } from "../../foundry/chat/messages.ts";
import { mayAnswer } from "../../foundry/chat/card-actions.ts";
import { actionsOf } from "../../foundry/chat/declare.ts";
import { translate } from "../../foundry/i18n.ts";
import { ruleSetById } from "../../foundry/package.ts";
import { isUntold, redacted } from "../../foundry/chat/secrets.ts";
import { about, text } from "../../rules/engine/text.ts";
import { banner, type Content, element, icon, translateUi } from "../dom.ts";
import { rulesLink } from "../rules-link.ts";
import { namesOf, playersAsked } from "./awaited.ts";
import { changeList } from "./change-list.ts";
import { cardButtons, correctButton, offerList, rollForAllButton } from "./controls.ts";
import { actionLine } from "./action-line.ts";
import { newsLines, reasonLines } from "./news.ts";
import { headlineLine, noteList } from "./notes.ts";
import { portrait } from "./portrait.ts";
import { prompt } from "./prompt.ts";
import { Reader } from "./reader.ts";
import { rulingList } from "./ruling-list.ts";

interface Drawing {
  message: ChatMessage.Implementation;
  card: Card;
  reader: Reader;
}

const STATE_ICONS = { undone: "rotate-left", cancelled: "ban", held: "pause", rolledBack: "triangle-exclamation" };

function stateLine({ card: { notice }, reader }: Drawing, { state, pending, runs, offers }: Card): Content {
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
  ];
}

function outcomeLine({ card, reader }: Drawing, run: Run, tag: "p" | "span"): Content {
  const { question, headline } = run;
  if (!question || card.state !== "waiting") return headline && headlineLine(headline, reader, tag);
  const waiting = about(question.who, question.asks === "gm" ? "ui.state.waitingForGm" : "ui.state.waitingFor");
  return element(tag, "footing-headline waiting", icon("hourglass-half"), element("span", "", reader.nodes(waiting)));
}

function goneLine({ reader }: Drawing, { target }: Run): Content {
  if (!target || reader.subject(target)) return undefined;
  return banner("notice", "ghost", reader.nodes(about(target, "refusal.tokenGone")));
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

/** One line of several: the portrait of `who` and the outcome, with the rest folded beneath, after `opening`. */
function foldedRun(drawing: Drawing, run: Run, who: string, opening?: Content): HTMLElement {
  const { message, card, reader } = drawing;
  const index = card.runs.indexOf(run);
  const outcome = card.state === "waiting" ? "unresolved" : card.state === "applied" ? "target" : "noResult";
  const name = run.refused ?? about(run.target ?? who, `ui.card.${outcome}`);
  const summary = outcomeLine(drawing, run, "span") || element("span", "footing-headline open", reader.plain(name));
  const correct = correctButton(message, card, index, reader);
  const folded = element(
    "div",
    "footing-stack",
    reasonLines(run, reader),
    opening,
    account(drawing, run),
    !run.question && correct,
  );
  return element(
    "li",
    { "data-target": run.target },
    element("details", "", element("summary", "", portrait(who, reader), summary, newsLines(run, reader)), folded),
    goneLine(drawing, run),
    question(drawing, run, index),
    run.question && correct,
  );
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

/** Several who act together get a line each, under the portrait of the one who acts. */
function groupBody(drawing: Drawing, rules: Content): Content {
  const { message, card, reader } = drawing;
  const lines = eventsOf(card).flatMap(({ event, beginning, courses }) => {
    const [first, actor] = [card.runs[beginning], event.actor ?? ""];
    if (!first || isUntold(event, (id) => reader.isUnseen(id))) return [];
    const action = actionLine(event, reader, false);
    if (courses.length === 0 || !first.resolved || first.refused) return foldedRun(drawing, first, actor, action);
    const runs = courses.flatMap((index) => card.runs[index] ?? []).filter(({ target }) => target);
    return runs.map((run) => foldedRun(drawing, run, actor, [action, account(drawing, first)]));
  });
  const ruleSet = ruleSetById(card.event.ruleSet);
  const label = (ruleSet && actionsOf(ruleSet)[card.event.action]?.label) ?? "ui.card.event";
  const heading = translate(text("horde.heading", { action: text(label), count: lines.length }));
  return [
    element("p", "footing-action-line", icon("users"), element("span", "", heading), rules),
    rollForAllButton(message, card),
    element("ul", "footing-targets", lines),
  ];
}

function eventBody(drawing: Drawing, rules: Content, hasSeveral: boolean): Content {
  const { message, card, reader } = drawing;
  const plainRuns = hasSeveral ? card.runs.slice(0, 1) : card.runs;
  const action = actionLine(card.event, reader, rules);
  const outcomes = plainRuns.map((run) => [
    outcomeLine(drawing, run, "p"),
    reasonLines(run, reader),
    newsLines(run, reader),
    goneLine(drawing, run),
  ]);
  return [
    hasSeveral ? [action, outcomes] : [outcomes, action],
    plainRuns.map((run) => account(drawing, run)),
    plainRuns.map((run, index) => question(drawing, run, index)),
    rollForAllButton(message, card),
    hasSeveral &&
      element(
        "ul",
        "footing-targets",
        card.runs.map((run) => !!run.target && foldedRun(drawing, run, run.target)),
      ),
  ];
}

function inFull(drawing: Drawing): Content {
  const { message, card, reader } = drawing;
  const hasSeveral = isGroup(card) || card.runs.filter((run) => run.target).length > 1;
  const rules = rulesLink(card.event.ruleSet, card.runs.findLast((run) => run.headline?.rule)?.headline?.rule);
  return [
    isGroup(card) ? groupBody(drawing, rules) : eventBody(drawing, rules, hasSeveral),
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
  const drawing = { message, card: redacted(card, unseen, owned), reader };
  return element(
    "article",
    { class: "footing footing-card", "data-state": card.pending ? "applying" : card.state },
    stateLine(drawing, card),
    isLeftOut(message.whisper) ? withheld(drawing) : inFull(drawing),
  );
}
