import { has, isHelpless } from "../engine/creature.ts";
import { choiceField } from "../engine/field.ts";
import type { Script } from "../engine/play.ts";
import type { Odds, Tone } from "../engine/question.ts";
import { fell } from "../mechanics/aftermath.ts";
import { about, text } from "../engine/text.ts";
import { chances, shownOdds, type Tally } from "./dice.ts";
import { type Bodies, type FootingPlay, type Reflex, reflex } from "./reflex.ts";
import { LANDINGS, type Landing, landingOf } from "./tables.ts";

export function unhorse(play: FootingPlay, bodies: Bodies, who: string, heavily = false): void {
  fell(play, who);
  const levels = heavily ? play.house.greaterFall : play.house.lesserFall;
  if (levels === 0) return;
  play.note({ text: about(who, heavily ? "grit.heavyFall" : "grit.fall") });
  bodies.hurtByFall(who, levels);
}

/** Whether the rider stays on; undefined if the check is called off. */
export function* keepSaddle(play: FootingPlay, bodies: Bodies, check: Reflex): Script<boolean | undefined> {
  const result = yield* reflex(play, check);
  if (result?.successes === 0) unhorse(play, bodies, check.who, result.botch);
  return result ? result.successes > 0 : undefined;
}

const TONES: Record<Landing, Tone> = { botched: "bad", fell: "bad", astride: "poor", onFeet: "fair", ready: "good" };

const RESULTS: Record<string, Tally> = Object.fromEntries(
  LANDINGS.map((landing, row) => [landing, { successes: Math.max(0, row - 1), botch: row === 0 }]),
);

function landingOdds(pool: number, difficulty: number): Odds {
  const { botch, atLeast } = chances(pool, difficulty);
  return shownOdds([
    ["ready", "good", atLeast(3)],
    ["onFeet", "fair", atLeast(2) - atLeast(3)],
    ["astride", "fair", atLeast(1) - atLeast(2)],
    ["fell", "poor", 1 - atLeast(1) - botch],
    ["botched", "bad", botch],
  ]);
}

const BOTCHES = ["heavyFall", "pinned"];

function* botchPins(play: FootingPlay, who: string): Script<boolean> {
  const choices = BOTCHES.map((id) => ({ id, label: text(`grit.botch.${id}`), counts: [0] }));
  const part = { id: "botch", label: text("grit.botch.label"), choices, automatic: { choice: "heavyFall", count: 0 } };
  const [answer] = yield* play.ask({ who, asks: "gm", title: about(who, "grit.ask.botch"), parts: [part] });
  const picked = answer?.choice ?? part.automatic.choice;
  return play.ruled<string>(choiceField("botch", "grit.botch.label", picked, BOTCHES, "grit.botch")) === "pinned";
}

/** How a rider comes off a mount that has gone down. With the check off, he is left to land prone. */
export function* land(play: FootingPlay, bodies: Bodies, who: string): Script {
  play.checkpoint("landing");
  const rider = play.exists(who) ? play.creature(who) : undefined;
  if (!rider?.saddle || isHelpless(rider) || !play.house.landingChecks) return;
  const mount = play.creature(rider.saddle.mount);
  if (mount.posture !== "prone") return;
  const difficulty = { base: play.house.landingDifficulty };
  const check = { id: "landing", who, pool: bodies.pool(who, "reins"), difficulty } as const;
  const result = rider.body.immune
    ? RESULTS.ready
    : yield* reflex(play, { ...check, results: RESULTS, odds: landingOdds });
  if (!result) return;

  const landing = landingOf(result);
  const pinned = landing === "botched" && (yield* botchPins(play, who));
  if (!play.exists(who) || !play.creature(who).saddle) return;
  if (pinned || landing === "astride") {
    const condition = pinned ? "pinned" : "astride";
    play.cause({ kind: "dismount", who, stays: true }, { kind: "condition", who, condition, active: true });
    if (pinned) fell(play, who);
  } else if (result.successes === 0) unhorse(play, bodies, who, result.botch);
  else play.cause({ kind: "dismount", who });
  if (landing !== "ready") bodies.loseActions(who);

  const fate = text(has(mount, "dead") ? "grit.landing.killed" : "grit.landing.down", { mount: { token: mount.id } });
  const said = about(who, `grit.landing.${pinned ? "pinned" : landing}`, { fate });
  play.headline({ text: said, tone: TONES[landing], rule: "landing" });
}

/** Whoever loses his place astride a fallen mount ends up beside it. */
export function slideOff(play: Pick<FootingPlay, "creature" | "cause">, who: string): void {
  if (has(play.creature(who), "astride"))
    play.cause({ kind: "condition", who, condition: "astride", active: false }, { kind: "dismount", who });
}
