// A status, an injury or a health box that is set by hand acts like one set by a rule. The `pre` hooks run only in
// the tab that makes the edit, so that tab alone follows it up.
import { dryRun } from "../../flow/resolve/drive.ts";
import { prepareRun } from "../../flow/resolve/scripts.ts";
import type { Operation } from "../../rules/core/consequence.ts";
import { differences } from "../../rules/core/differences.ts";
import { depthOf, type State } from "../../rules/core/creature.ts";
import type { Values } from "../../rules/core/field.ts";
import { isEqual } from "../../rules/core/paths.ts";
import { emptyTranscript } from "../../rules/core/transcript.ts";
import { legBearing } from "../../rules/legs/bearing.ts";
import { BY_WRITER, surroundingsOf } from "../board/scene-reader.ts";
import { linkedTokens, tokenOf } from "./creatures.ts";
import { declare } from "../chat/declare.ts";
import { activeRuleSet, type ActorFacts, footing, type Status } from "../package.ts";
import { rulesOf } from "../settings.ts";
import { isBeingSet, postureOf, setPosture, setStatus, statusId } from "./statuses.ts";
import { warn } from "../i18n.ts";

type AnyActor = Actor.Implementation;

const WATCHED: Status[] = ["prone", "kneeling", "unconscious", "dead"];

function anyTokenOf(actor: AnyActor): TokenDocument.Implementation | undefined {
  const scenes = [canvas.scene, game.scenes.active, ...game.scenes.contents];
  return tokenOf(actor) ?? scenes.flatMap((scene) => linkedTokens(actor, scene))[0];
}

function followUp(
  token: TokenDocument.Implementation,
  action: string,
  inputs: Values,
  reverts?: Operation[],
): Promise<unknown> {
  // Another game system's damage may come of a private roll, so there the user's roll mode holds.
  const isPublic = footing().kind === "system" || action === "aftermath";
  const audience = isPublic ? { whisper: [], blind: false } : undefined;
  return declare({ action, actor: token, targets: [], inputs, audience, reverts });
}

function leadsToAnything(token: TokenDocument.Implementation): boolean {
  if (!token.parent || !token.id) return false;
  const rules = rulesOf();
  const event = { ruleSet: rules.ruleSet.id, action: "aftermath", scene: "", actor: token.id, targets: [], inputs: {} };
  const { play, script } = prepareRun(rules, event, surroundingsOf(token.parent), {
    transcript: emptyTranscript(),
    notes: [],
  });
  return play.exists(token.id) && ("open" in dryRun(script) || play.consequences.length > 0);
}

async function applyAftermath(actor: AnyActor, reverts: Operation[]): Promise<void> {
  const token = anyTokenOf(actor);
  if (token) {
    if (leadsToAnything(token)) await followUp(token, "aftermath", {}, reverts);
    return;
  }
  const facts = factsOf(actor);
  const allowed = facts && legBearing(facts).posture;
  if (allowed && depthOf(allowed) > depthOf(postureOf(actor))) await Promise.all(setPosture(actor, allowed));
}

function factsOf(actor: AnyActor): ActorFacts | undefined {
  return footing().readActor(actor, activeRuleSet());
}

async function statusSet(actor: AnyActor, status: Status): Promise<void> {
  if (status === "prone" || status === "kneeling") {
    const other = status === "prone" ? "kneeling" : "prone";
    const posture = actor.statuses.has(statusId(other)) ? other : "standing";
    await setStatus(actor, other, false);
    return applyAftermath(actor, [{ kind: "posture", posture }]);
  }
  // Another game system decides for itself what its senseless and dead do.
  if (footing().kind === "system")
    await applyAftermath(actor, [{ kind: "condition", condition: status, active: false }]);
}

async function edited(actor: AnyActor, before: ActorFacts): Promise<void> {
  const after = factsOf(actor);
  const noticed = after && activeRuleSet().noticeEdit?.(before.stats, after.stats);
  const token = noticed && anyTokenOf(actor);
  if (noticed && token) await followUp(token, noticed.action, noticed.inputs);
  else if (after && !isEqual([before.body, before.injuries], [after.body, after.injuries])) {
    const same: Omit<State, "body" | "injuries" | "timers"> = { posture: "standing", conditions: [], stats: {} };
    const bodyOf = ({ body, injuries, timers }: ActorFacts): State => ({ ...same, body, injuries, timers });
    await applyAftermath(actor, differences(bodyOf(after), bodyOf(before)));
  }
}

export function registerManualEdits(): void {
  const statusesOnTheirWay = new Set<string>();
  const factsBefore = new Map<string, ActorFacts | undefined>();
  const watchedIn = (effect: ActiveEffect.Implementation): [AnyActor, Status][] => {
    const actor = effect.parent;
    return actor instanceof Actor
      ? WATCHED.filter((each) => effect.statuses.has(statusId(each))).map((each) => [actor, each])
      : [];
  };
  Hooks.on("preCreateActiveEffect", (effect) => {
    for (const [actor, status] of watchedIn(effect)) {
      if (!isBeingSet(actor, statusId(status))) statusesOnTheirWay.add(`${actor.uuid} ${status}`);
    }
  });
  Hooks.on("createActiveEffect", (effect, _options, userId) => {
    for (const [actor, status] of watchedIn(effect)) {
      if (statusesOnTheirWay.delete(`${actor.uuid} ${status}`) && userId === game.user.id)
        statusSet(actor, status).catch(warn);
    }
  });
  Hooks.on("preUpdateActor", (actor, _changed, options) => {
    if (!(BY_WRITER in options) && !actor.pack) factsBefore.set(actor.uuid, factsOf(actor));
  });
  Hooks.on("updateActor", (actor, _changed, options, userId) => {
    const before = factsBefore.get(actor.uuid);
    if (!before) return;
    // Somebody else's update, arriving while this tab's is on its way, is no part of the edit.
    if (BY_WRITER in options || userId !== game.user.id) return void factsBefore.set(actor.uuid, factsOf(actor));
    factsBefore.delete(actor.uuid);
    edited(actor, before).catch(warn);
  });
}
