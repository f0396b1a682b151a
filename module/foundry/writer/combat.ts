// What the writer does as a combat goes on, without a card: refills, expiries and the cost of moving.
import {
  catchUp,
  combatIdIn,
  isUpToDate,
  leaveCombat,
  momentsThatCount,
  ruleSetsIn,
  type TurnState,
} from "../../flow/resolve/upkeep.ts";
import { chargeWalk, isCharged, type Walked } from "../../flow/resolve/walks.ts";
import { valueAt } from "../../rules/util/paths.ts";
import { creatureOf, isToken, linkedTokens, type Subject } from "../actors/creatures.ts";
import {
  actorKeyOf,
  marksOf,
  ownSource,
  subjectOf,
  subjectsOf,
  type Turn,
  turnOrder,
  turnStateOf,
} from "../actors/turn-order.ts";
import { type TokenDoc } from "../board/source.ts";
import { flagsOf } from "../flags.ts";
import { activeRuleSet, footing } from "../package.ts";
import { rulesById } from "../settings.ts";
import { isWriter } from "./election.ts";
import { rollOpenPrompts } from "./prompts.ts";
import { queueUpkeep, runUpkeep, type UpkeepStep } from "./upkeep.ts";

/** It builds no unlinked token's actor. */
function isOwed(turn: Turn): boolean {
  const timers = valueAt(ownSource(turn.subject), `${footing().dataPath}.timers`);
  const counting = momentsThatCount(activeRuleSet(), Object.values(timers ?? {}).some(Boolean));
  return !isUpToDate(turnStateOf(turn), marksOf(turn.subject), counting);
}

/** A token if it has one, since what ends for it may end for its neighbours too. Nothing, if it went with its token. */
function whatIsLeftOf(subject: Subject): Subject | [] {
  if (isToken(subject) && game.scenes.get(subject.parent?.id ?? "")?.tokens.has(subject.id ?? "")) return subject;
  const actor = isToken(subject) ? subject.actorLink && subject.actor : subject;
  return actor ? (game.scenes.contents.flatMap((scene) => linkedTokens(actor, scene))[0] ?? actor) : [];
}

/** Ends all that these have from a combat. */
async function leave(subjects: Subject[]): Promise<void> {
  const step: UpkeepStep = async (job, who, subject) => {
    await leaveCombat(job, who);
    return marksOf(subject) && false;
  };
  // The rule set may have been switched during the combat, with debts left in the first.
  const played = subjects.flatMap((subject) => ruleSetsIn(marksOf(subject)));
  for (const id of new Set([activeRuleSet().id, ...played])) {
    const rules = rulesById(id);
    if (rules) await runUpkeep(subjects.flatMap(whatIsLeftOf), step, rules);
  }
}

/** Timers and debts count in the combat that the marks name, and end as soon as the creature is out of that one. */
function strays(subjects: Subject[]): Subject[] {
  const order = turnOrder();
  return subjects.filter((subject) => {
    const marks = marksOf(subject);
    return marks && combatIdIn(marks) !== order.get(actorKeyOf(subject))?.combat.id;
  });
}

/** Brings every combatant up to the present turn. It is safe to call at any time. */
export function keepUp(): Promise<void> {
  return queueUpkeep(async () => {
    const order = turnOrder();
    const subjects = [...order.values()].filter(isOwed).map(({ subject }) => subject);
    await leave(strays(subjects));
    await runUpkeep(subjects, async (job, who, subject) => {
      const turn = order.get(actorKeyOf(subject));
      return turn && catchUp(job, who, turnStateOf(turn), marksOf(subject));
    });
  });
}

/** For all who carry the marks of a combat that they are not in: it has ended, their token has gone, or they are a copy. */
export function leaveEndedCombats(justLeft: Subject[] = []): void {
  const outside = (): Subject[] => {
    const order = turnOrder();
    const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
    const left = justLeft.filter((subject) => !order.has(actorKeyOf(subject)));
    return [...left, ...strays([...game.actors, ...unlinked])];
  };
  if (isWriter()) rollOpenPrompts(outside());
  void queueUpkeep(() => leave(outside()));
}

/** Charges a creature for its walk or its mount's. `turn` is when that was made, if it is not now. */
export function chargeMove(token: TokenDoc, walk?: Walked, turn?: Omit<TurnState, "fight">): Promise<void> {
  return queueUpkeep(() =>
    runUpkeep([token], async (job, who) => {
      const { id, movement, aftermath } = job.rules.ruleSet;
      if ((!movement?.moved && !aftermath) || (walk && isCharged(job, who, walk))) return undefined;
      const combat = turn && turnOrder().get(actorKeyOf(token))?.combat;
      const isEarlier = turn && combat && turn.round <= combat.round;
      const marks = isEarlier
        ? await catchUp(job, who, { ...turn, fight: `${combat.id} ${id}` }, marksOf(token))
        : undefined;
      await chargeWalk(job, who, walk);
      return marks;
    }),
  );
}

/** Whoever was locked with a token that is gone is free. */
function release(gone: TokenDoc): void {
  if (!isWriter()) return;
  const { lockedWith } = activeRuleSet();
  if (!lockedWith) return;
  for (const token of gone.parent?.tokens.contents ?? []) {
    const creature = creatureOf(token);
    if (creature && lockedWith(creature).includes(gone.id ?? "")) void chargeMove(token);
  }
}

export function registerUpkeep(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const [before, after] = [prior.round ?? 0, current.round ?? 0];
    const isLaterTurn = (current.turn ?? 0) > (prior.turn ?? 0) && current.combatantId !== prior.combatantId;
    if (before > 0 && (after > before || (after === before && isLaterTurn))) {
      const order = turnOrder();
      rollOpenPrompts(subjectsOf(combat).filter((subject) => order.get(actorKeyOf(subject))?.combat === combat));
    }
    void keepUp();
  });
  // A change of initiative, or a shared turn, may bring somebody's turn without changing whose it is.
  for (const hook of ["createCombatant", "updateCombatant"] as const) Hooks.on(hook, () => void keepUp());
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("sharing" in flagsOf(changes)) void keepUp();
  });
  // A correction may have given him a timer that is over already.
  Hooks.on("updateActor", (_actor, changes) => {
    if (valueAt(changes, `${footing().dataPath}.timers`)) void keepUp();
  });
  // After a change of rule set, its combatants are owed this round's points.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key.startsWith(`${footing().id}.`)) void keepUp();
    });
  }
  Hooks.on("deleteCombat", (combat) => leaveEndedCombats(combat.round > 0 ? subjectsOf(combat) : []));
  Hooks.on("deleteCombatant", (combatant) => {
    if (combatant.parent?.started) leaveEndedCombats([subjectOf(combatant) ?? []].flat());
  });
  Hooks.on("deleteScene", () => leaveEndedCombats());
  Hooks.on("deleteToken", (token) => {
    release(token);
    if (token.actorLink && marksOf(token)) leaveEndedCombats();
  });
}
