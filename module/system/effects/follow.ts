// An effect that begins or ends, or its item, changes an actor's values with no update of the actor. The tab that
// made the change follows it up as it would an edit of those values.
import { heirsOf } from "../../foundry/actors/creatures.ts";
import { edited } from "../../foundry/actors/manual-edits.ts";
import { warn } from "../../foundry/i18n.ts";
import { activeRuleSet } from "../../foundry/package.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { storedActor } from "../data/stored.ts";
import { followLimits } from "../limits.ts";
import { readActor } from "../read-actor.ts";
import { applyChanges } from "./changes.ts";
import { type ActiveChanges, activeChanges, effective, effectiveStats } from "./effective.ts";

type AnyActor = Actor.Implementation;
type Embedded = { parent: Embedded | AnyActor | null };

/** By actor: what worked on it and on its unlinked tokens, and how many of this tab's writes are on their way. */
const noted = new Map<string, { underWay: number; bearers: [AnyActor, ActiveChanges][] }>();

function ownerOf({ parent }: Embedded): AnyActor | undefined {
  if (parent instanceof Actor) return parent.pack ? undefined : parent;
  return parent ? ownerOf(parent) : undefined;
}

function note(actor: AnyActor, underWay: number): void {
  if (underWay === 0) noted.delete(actor.uuid);
  else noted.set(actor.uuid, { underWay, bearers: [actor, ...heirsOf(actor)].map((it) => [it, activeChanges(it)]) });
}

/** The former effects are laid over the present data, so a blow that landed meanwhile is no part of the difference. */
async function follow(actor: AnyActor, former: ActiveChanges, origin: AnyActor): Promise<void> {
  const before = applyChanges(storedActor(actor), former);
  const rules = activeRuleSet();
  const facts = !isEqual(before.data, effective(actor).data) && readActor(actor, rules);
  if (!facts) return;
  await followLimits(actor, before.data);
  const was = { ...facts, body: before.data.body, stats: effectiveStats(before, rules.id) };
  await edited(actor.token?.actor ?? actor, was, origin);
}

async function followAll(origin: AnyActor, bearers: [AnyActor, ActiveChanges][]): Promise<void> {
  // The base actor goes first, since its tokens may inherit the result. Foundry may have built theirs anew.
  for (const [actor, former] of bearers) await follow(actor.token?.actor ?? actor, former, origin);
}

/** An item without effects changes no value, and watching it would build the actor of every unlinked token. */
function bearerOf(document: Embedded): AnyActor | undefined {
  return document instanceof Item && document.effects.size === 0 ? undefined : ownerOf(document);
}

function before(document: Embedded): void {
  const actor = bearerOf(document);
  if (actor) note(actor, (noted.get(actor.uuid)?.underWay ?? 0) + 1);
}

function after(document: Embedded, ...rest: unknown[]): void {
  const actor = bearerOf(document);
  const known = actor && noted.get(actor.uuid);
  if (!known) return;
  const isOwn = rest.at(-1) === game.user.id;
  note(actor, known.underWay - Number(isOwn));
  if (isOwn) followAll(actor, known.bearers).catch(warn);
}

export function followEffects(): void {
  for (const change of ["Create", "Update", "Delete"]) {
    for (const name of ["ActiveEffect", "Item"]) {
      Hooks.on(`pre${change}${name}` as "preCreateItem", before);
      Hooks.on(`${change.toLowerCase()}${name}` as "createItem", after);
    }
  }
}
