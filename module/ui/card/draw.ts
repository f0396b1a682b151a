import type { Card, Run } from "../../flow/card/card.ts";
import { isLeftOut } from "../../foundry/chat/messages.ts";
import { mayAnswer } from "../../foundry/chat/card-actions.ts";
import { redacted } from "../../foundry/chat/secrets.ts";
import { about } from "../../rules/core/text.ts";
import { banner, type Content, element, icon, translateUi } from "../dom.ts";
import { rulesLink } from "../rules-link.ts";
import { namesOf, playersAsked } from "./awaited.ts";
import { changeList } from "./change-list.ts";
import { cardButtons, correctButton, offerList, rollForAllButton } from "./controls.ts";
import { actionLine } from "./action-line.ts";
import { newsLines } from "./news.ts";
import { headlineLine, noteList } from "./notes.ts";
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
  const sides = [card.event.actor, ...(run.target ? [run.target] : card.event.targets)];
  const notes = noteList(run.notes, reader, sides, run.target ?? card.event.actor);
  return [rulingList(card, run, reader), notes, changeList(run, reader)];
}

function question({ message, card, reader }: Drawing, run: Run, index: number): Content {
  if (card.state !== "waiting" || !run.question || !mayAnswer(message, index)) return undefined;
  const players = game.user.isGM ? playersAsked(message, card.event.scene, run.question) : [];
  return [
    players.length > 0 && banner("waiting", "user-clock", translateUi("awaited.asked", { players: namesOf(players) })),
    prompt(message, index, run.question, reader),
  ];
}

/** One of several targets: its outcome, with the rest folded beneath. */
function targetBlock(drawing: Drawing, run: Run, index: number): HTMLElement {
  const { message, card, reader } = drawing;
  const outcome = card.state === "waiting" ? "unresolved" : card.state === "applied" ? "target" : "noResult";
  const name = about(run.target ?? "", `ui.card.${outcome}`);
  const summary = outcomeLine(drawing, run, "span") || element("span", "footing-headline", reader.plain(name));
  const correct = correctButton(message, card, index, reader);
  const folded = element("div", "footing-stack", account(drawing, run), !run.question && correct);
  return element(
    "li",
    { "data-target": run.target },
    element("details", "", element("summary", "", summary, newsLines(run, reader)), folded),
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

function inFull(drawing: Drawing): Content {
  const { message, card, reader } = drawing;
  const hasSeveral = card.runs.filter((run) => run.target).length > 1;
  const rule = card.runs.findLast((run) => run.headline?.rule)?.headline?.rule;
  const plainRuns = hasSeveral ? card.runs.slice(0, 1) : card.runs;
  const action = actionLine(card.event, reader, rulesLink(card.event.ruleSet, rule));
  const outcomes = plainRuns.map((run) => [
    outcomeLine(drawing, run, "p"),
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
        card.runs.map((run, index) => !!run.target && targetBlock(drawing, run, index)),
      ),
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
