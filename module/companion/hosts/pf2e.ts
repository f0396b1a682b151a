// Pathfinder 2e. A check's chat message names its action, its target and its degree of success.
import { creatureOf } from "../../foundry/actors/creatures.ts";
import { noticePosture } from "../../foundry/actors/manual-edits.ts";
import { undo } from "../../foundry/chat/card-actions.ts";
import { declare } from "../../foundry/chat/declare.ts";
import { audienceOf, cardOf, type Message } from "../../foundry/chat/messages.ts";
import { flagsOf, withFlags } from "../../foundry/flags.ts";
import type { ActorFacts } from "../../foundry/package.ts";
import { houseOf } from "../../foundry/settings.ts";
import { isWriter } from "../../foundry/writer/election.ts";
import type { Posture, Size } from "../../rules/engine/creature.ts";
import { valueAt } from "../../rules/util/paths.ts";
import type { Adapter } from "../adapter.ts";
import { numberAt } from "../facts.ts";
import { DEGREES, MANOEUVRES, type Pf2eStats, pf2eRules as rules } from "../rules/pf2e.ts";

type AnyActor = Actor.Implementation;

interface Conditions {
  hasCondition(slug: string): boolean;
  getCondition(slug: string): { isLocked: boolean; appliedBy: { name: string } | null } | null;
  isImmuneTo(slug: string): boolean;
  toggleCondition(slug: string, options: { active: boolean }): Promise<unknown>;
}

const SIZES: Record<string, Size> = { tiny: "small", sm: "small", lg: "large", huge: "huge", grg: "huge" };

const conditionsOf = (actor: AnyActor): Conditions => actor as AnyActor & Conditions;

function read(actor: AnyActor): ReturnType<Adapter["read"]> {
  const pf2eReflex = numberAt(actor, "saves.reflex.mod");
  if (pf2eReflex === undefined) return undefined;
  const immune = conditionsOf(actor).isImmuneTo("prone");
  const onlyNeverProne = immune && !flagsOf<ActorFacts>(actor).body?.immune;
  const prone = conditionsOf(actor).getCondition("prone");
  const heldDownBy = (prone?.isLocked && prone.appliedBy?.name) || "";
  const stats: Pf2eStats = { count: 1, faces: 20, terms: { pf2eReflex }, onlyNeverProne, heldDownBy };
  const size = SIZES[String(valueAt(actor.system, "traits.size.value"))] ?? "human";
  return { stats, body: { size, immune, ...(!!valueAt(actor.system, "movement.speeds.fly") && { flies: true }) } };
}

/** The game system has no kneeling, and keeps its own list of statuses, so that is a flag. */
const kneels = (actor: AnyActor): boolean => flagsOf<{ kneels: boolean }>(actor).kneels === true;
const uprightPosture = (actor: AnyActor): Posture => (kneels(actor) ? "kneeling" : "standing");
const isProne = (actor: AnyActor): boolean => conditionsOf(actor).hasCondition("prone");

const postures: Adapter["postures"] = {
  read: (actor) => (isProne(actor) ? "prone" : uprightPosture(actor)),
  async set(actor, posture) {
    const active = posture === "prone";
    if (isProne(actor) !== active) await conditionsOf(actor).toggleCondition("prone", { active });
    if (kneels(actor) !== (posture === "kneeling")) await actor.update(withFlags({ kneels: posture === "kneeling" }));
  },
};

const contextOf = (message: Message): unknown =>
  valueAt(message, "flags.pf2e.context") ?? valueAt(message, "system.context");

/** A reroll deletes the check's message and posts another. This is the card that followed the one last deleted. */
let discarded: Message | undefined;

function noteDeleted(message: Message): void {
  if (contextOf(message)) discarded = game.messages.get(flagsOf<{ followedBy: string }>(message).followedBy ?? "");
}

/** It runs in the GM's tab, since only there can a rerolled card be undone. */
async function afterCheck(message: Message): Promise<void> {
  const context = contextOf(message);
  const options = valueAt(context, "options");
  const action = MANOEUVRES.find((id) => Array.isArray(options) && options.includes(`action:${id}`));
  const degree = DEGREES.find((each) => each === valueAt(context, "outcome"));
  if (!action || !degree || valueAt(context, "type") !== "skill-check" || !houseOf(rules)[action] || !isWriter())
    return;

  const { speaker, author } = message;
  const tokens = game.scenes.get(speaker.scene ?? "")?.tokens;
  const actor = tokens?.get(speaker.token ?? "");
  const target = tokens?.find(({ uuid }) => uuid === valueAt(context, "target.token"));
  if (!author || !actor?.actor?.testUserPermission(author, "OWNER")) return;
  if (!target || target === actor || !creatureOf(target, rules)) return;

  const earlier = valueAt(context, "isReroll") ? discarded : undefined;
  discarded = undefined;
  if (earlier && cardOf(earlier)?.state !== "undone") await undo(earlier);
  if (degree === "failure") return;
  const card = await declare({ action, actor, targets: [target], inputs: { degree }, audience: audienceOf(message) });
  if (card && game.messages.has(message.id ?? "")) await message.update(withFlags({ followedBy: card.id }));
}

/** Prone is an item, so the module does not see it come and go by itself. */
async function proneByHand(item: Item.Implementation, userId: string, isAdded: boolean): Promise<void> {
  const { parent: actor } = item;
  if (actor && userId === game.user.id && valueAt(item.system, "slug") === "prone" && `${item.type}` === "condition")
    await noticePosture(actor, isAdded ? uprightPosture(actor) : "prone");
}

export const pf2e: Adapter = {
  system: "pf2e",
  rules,
  postures,
  lifeless: ["hazard", "loot", "party", "vehicle", "army"],
  read,
  listen(guard) {
    const noticeProne = guard(proneByHand);
    Hooks.on("createChatMessage", guard(afterCheck));
    Hooks.on("deleteChatMessage", guard(noteDeleted));
    Hooks.on("createItem", (item, _options, userId) => noticeProne(item, userId, true));
    Hooks.on("deleteItem", (item, _options, userId) => noticeProne(item, userId, false));
  },
};
