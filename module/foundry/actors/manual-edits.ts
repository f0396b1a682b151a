// A status, an injury or a health box that is set by hand acts like one set by a rule. The `pre` hooks run only in
// the tab that makes the edit, so that tab alone follows it up.
import { dryRun } from "../../flow/resolve/drive.ts";
import { prepareRun } from "../../flow/resolve/scripts.ts";
import type { Operation } from "../../rules/engine/consequence.ts";
import { differences } from "../../rules/engine/differences.ts";
import { depthOf, type Posture, type State } from "../../rules/engine/creature.ts";
import type { Values } from "../../rules/engine/field.ts";
import type { Replay } from "../../rules/engine/replay.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { emptyTranscript } from "../../rules/engine/transcript.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { legBearing } from "../../rules/legs/bearing.ts";
import { BY_WRITER } from "./crossed-updates.ts";
import { surroundingsOf } from "../board/scene-reader.ts";
import { creatureOf, heirsOf, linkedTokens, type Subject, tokenOf } from "./creatures.ts";
import { sceneIdOf } from "./subjects.ts";
import { combatOf } from "./turn-order.ts";
import { declare } from "../chat/declare.ts";
import { activeRuleSet, type ActorFacts, footing, isSystem, type Status } from "../package.ts";
import { rulesOf } from "../settings.ts";
import { isBeingSet, postureOf, setPosture, setStatus, statusId } from "./statuses.ts";
import { warn } from "../i18n.ts";
import { isOffstage } from "./secrecy.ts";

type AnyActor = Actor.Implementation;

const WATCHED: Status[] = ["prone", "kneeling", "hanging", "unconscious", "dead"];

function placedTokens(actor: AnyActor): TokenDocument.Implementation[] {
  return [canvas.scene, game.scenes.active, ...game.scenes.contents].flatMap((scene) => linkedTokens(actor, scene));
}

/** One with no token is followed up only in a combat: outside one, the GM is writing its sheet. */
function subjectFor(actor: AnyActor): Subject | undefined {
  const placed = placedTokens(actor);
  return (
    tokenOf(actor) ??
    placed.find((token) => !isOffstage(token)) ??
    placed[0] ??
    (!actor.pack && combatOf(actor) ? actor : undefined)
  );
}

/** Whether an edit of `origin` reaches this actor only on scenes that the GM is preparing, where no card is posted. */
function isReachedOffstage(actor: AnyActor, origin: AnyActor): boolean {
  if (actor.token) return !origin.token && isOffstage(actor.token);
  const placed = actor.pack || tokenOf(actor) ? [] : placedTokens(actor);
  return placed.length > 0 && placed.every(isOffstage);
}

/** Gives it the statuses that its wounds and legs call for. Nothing is rolled, and nobody is asked. */
async function settleQuietly(actor: AnyActor, before?: ActorFacts): Promise<void> {
  const [was, is] = [before, factsOf(actor)].map(incapacityOf);
  if (before && was !== is) {
    if (was) await setStatus(actor, was, false);
    if (is) await setStatus(actor, is, true);
  }
  const isOut = isSystem() && (["dead", "unconscious"] as const).some((each) => actor.statuses.has(statusId(each)));
  if (was && !isOut) await Promise.all(setPosture(actor, "standing"));
  const due = isOut ? "prone" : duePosture(actor);
  if (due) await Promise.all(setPosture(actor, due));
}

function incapacityOf(facts: ActorFacts | undefined): Status | undefined {
  const { ruleSet, house } = rulesOf();
  return (facts && !ruleSet.guest && ruleSet.incapacity?.(facts, house)) || undefined;
}

/** Follows up an edit of an actor's statuses, for it and for its unlinked tokens. */
function forAllReached(actor: AnyActor, follow: (each: AnyActor) => Promise<void> | void): void {
  for (const each of [actor, ...heirsOf(actor)])
    (isReachedOffstage(each, actor) ? settleQuietly(each) : follow(each))?.catch(warn);
}

const PUBLIC = { whisper: [], blind: false };

/** A flyer who is on the floor has nowhere to fall. */
const isTelling = ({ consequence, move }: Replay["caused"][number]): boolean =>
  consequence.kind !== "stall" || !!move?.brink;

function leadsToAnything(subject: Subject): boolean {
  const { id } = subject;
  if (!id) return false;
  const rules = rulesOf();
  const event = { ruleSet: rules.ruleSet.id, action: "aftermath", scene: "", actor: id, targets: [], inputs: {} };
  const { play, script } = prepareRun(rules, event, surroundingsOf(game.scenes.get(sceneIdOf(subject))), {
    transcript: emptyTranscript(),
    notes: [],
  });
  return play.exists(id) && ("open" in dryRun(script) || play.caused.some(isTelling));
}

async function applyAftermath(actor: AnyActor, reverts?: Operation[]): Promise<void> {
  const subject = subjectFor(actor);
  if (subject) {
    if (leadsToAnything(subject))
      await declare({ action: "aftermath", actor: subject, targets: [], inputs: {}, audience: PUBLIC, reverts });
    return;
  }
  // Its unlinked tokens would inherit the posture, whatever their own legs are like.
  const due = duePosture(actor);
  if (due && heirsOf(actor).length === 0) await Promise.all(setPosture(actor, due));
}

/** The posture that its legs call for, if it is higher than that. */
function duePosture(actor: AnyActor): Posture | undefined {
  const facts = factsOf(actor);
  const allowed = facts && legBearing(facts).posture;
  return allowed && depthOf(allowed) > depthOf(postureOf(actor)) ? allowed : undefined;
}

const isBeast = (actor: AnyActor): boolean => factsOf(actor)?.body.legCount === 4;

function factsOf(actor: AnyActor): ActorFacts | undefined {
  return footing().readActor(actor, activeRuleSet());
}

async function statusSet(actor: AnyActor, status: Status): Promise<void> {
  if (status === "prone" || status === "kneeling") {
    const other = status === "prone" ? "kneeling" : "prone";
    const posture = actor.statuses.has(statusId(other)) ? other : "standing";
    // A game system with postures of its own clears the last one itself.
    if (!footing().postures?.()) await setStatus(actor, other, false);
    return applyAftermath(actor, [{ kind: "posture", posture }]);
  }
  // Another game system decides for itself what its senseless and dead do, but they cannot hold on to an edge.
  if (isSystem() || actor.statuses.has(statusId("hanging")))
    await applyAftermath(actor, [{ kind: "condition", condition: status, active: false }]);
  else if (creatureOf(actor)?.flying) await applyAftermath(actor);
}

/** For a game system whose postures are no active effects. Call it in the tab that has changed one. */
export async function noticePosture(actor: AnyActor, was: Posture): Promise<void> {
  if (isBeingSet(actor, statusId("prone"))) return;
  if (depthOf(postureOf(actor)) <= depthOf(was)) holdDown(actor);
  else await applyAftermath(actor, [{ kind: "posture", posture: was }]);
}

/** What the rules have to say to a change of stats. */
function noticeEdit(
  actor: AnyActor,
  before: ActorFacts,
  after: ActorFacts,
): { action: string; inputs: Values } | undefined {
  const [was, is] = [before, after].map(incapacityOf);
  if (was && !is && actor.statuses.has(statusId("dead"))) return { action: "revive", inputs: {} };
  if (is === "dead" && was !== is) return { action: "succumb", inputs: {} };
  return activeRuleSet().noticeEdit?.(before.stats, after.stats);
}

export async function edited(actor: AnyActor, before: ActorFacts, origin: AnyActor): Promise<void> {
  if (isReachedOffstage(actor, origin)) return settleQuietly(actor, before);
  const after = factsOf(actor);
  if (isBeast(actor) && before.body.legCount !== 4) await setStatus(actor, "kneeling", false);
  const noticed = after && noticeEdit(actor, before, after);
  const subject = noticed && subjectFor(actor);
  // Another game system's damage may come of a private roll, so there the user's roll mode holds.
  const audience = isSystem() ? PUBLIC : undefined;
  if (noticed && subject) await declare({ ...noticed, actor: subject, targets: [], audience });
  else if (noticed && !actor.pack && heirsOf(actor).length === 0) await settleQuietly(actor, before);
  else if (after && !isEqual([before.body, before.injuries], [after.body, after.injuries])) {
    const same: Omit<State, "body" | "injuries" | "timers"> = { posture: "standing", conditions: [], stats: {} };
    const bodyOf = ({ body, injuries, timers }: ActorFacts): State => ({ ...same, body, injuries, timers });
    await applyAftermath(actor, differences(bodyOf(after), bodyOf(before)));
  }
}

function watchedIn({ parent, statuses }: ActiveEffect.Implementation): [AnyActor, Status][] {
  return parent instanceof Actor
    ? WATCHED.filter((each) => statuses.has(statusId(each))).map((each) => [parent, each])
    : [];
}

/** Legs that cannot bear put it down, or down again. */
function holdDown(actor: AnyActor): void {
  if (duePosture(actor)) applyAftermath(actor).catch(warn);
}

function followStatuses(): void {
  const onTheirWay = new Set<string>();
  const byHand = (effect: ActiveEffect.Implementation): [AnyActor, Status][] =>
    watchedIn(effect).filter(([actor, status]) => !isBeingSet(actor, statusId(status)));

  Hooks.on("preCreateActiveEffect", (effect) => {
    const [beast] = byHand(effect).find(([actor, status]) => status === "kneeling" && isBeast(actor)) ?? [];
    if (beast) warn(new Refusal(text("refusal.noKnee", { name: { plain: beast.name } })));
    else for (const [actor, status] of byHand(effect)) onTheirWay.add(`${actor.uuid} ${status}`);
    return !beast;
  });
  Hooks.on("createActiveEffect", (effect, _options, userId) => {
    for (const [actor, status] of watchedIn(effect)) {
      if (!onTheirWay.delete(`${actor.uuid} ${status}`) || userId !== game.user.id) continue;
      forAllReached(actor, (each) => statusSet(each, status));
    }
  });
  // This user's other tab may ask as well. The writer then finds nothing left to do, and posts nothing.
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => {
    const [actor] = byHand(effect).find(([, status]) => status === "prone" || status === "kneeling") ?? [];
    if (actor && userId === game.user.id) forAllReached(actor, holdDown);
  });
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id && token.actor) holdDown(token.actor);
  });
}

function followStats(): void {
  /** By the edited actor: how it was, and its unlinked tokens with it. */
  const before = new Map<string, [AnyActor, ActorFacts | undefined][]>();
  const note = (actor: AnyActor, all: AnyActor[]): void =>
    void before.set(
      actor.uuid,
      all.map((each) => [each, factsOf(each)]),
    );

  Hooks.on("preUpdateActor", (actor, changed, options) => {
    if (BY_WRITER in options || actor.pack) return;
    const [root = ""] = footing().dataPath.split(".");
    note(actor, "system" in changed || root in changed ? [actor, ...heirsOf(actor)] : [actor]);
  });
  Hooks.on("updateActor", (actor, _changed, options, userId) => {
    const noted = before.get(actor.uuid);
    if (!noted) return;
    // Foundry may have built a token's actor anew since.
    const present = (each: AnyActor): AnyActor => each.token?.actor ?? each;
    // Somebody else's update, arriving while this tab's is on its way, is no part of the edit.
    if (BY_WRITER in options || userId !== game.user.id)
      return note(
        actor,
        noted.map(([each]) => present(each)),
      );
    before.delete(actor.uuid);
    for (const [each, facts] of noted) if (facts) edited(present(each), facts, actor).catch(warn);
  });
}

export function registerManualEdits(): void {
  followStatuses();
  followStats();
}
