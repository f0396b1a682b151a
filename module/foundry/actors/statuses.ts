import type { Posture } from "../../rules/engine/creature.ts";
import { addStatus } from "../compat.ts";
import { footing, isSystem, packageUrl, type Postures, type Status } from "../package.ts";

/** Foundry brings prone, unconscious and dead. */
const OWN_STATUSES: Status[] = ["kneeling", "reeling", "shaken", "astride", "pinned"];

export function statusId(status: Status): string {
  return footing().statusIds[status] ?? status;
}

export function registerStatuses(): void {
  for (const status of footing().addedStatuses ?? OWN_STATUSES) {
    const id = statusId(status);
    const name = `FOOTING.${status === "kneeling" || status === "prone" ? "posture" : "condition"}.${status}`;
    addStatus({
      id,
      _id: `footing${status}`.padEnd(16, "0").slice(0, 16),
      // dnd5e has translated its list by now, and shows each name as it stands.
      name: isSystem() ? name : game.i18n.localize(name),
      img:
        status === "prone"
          ? "icons/svg/falling.svg"
          : packageUrl(`assets/status/${status === "kneeling" ? "oneKnee" : status}.svg`),
    });
  }
}

export function postureOf(actor: Actor.Implementation): Posture {
  const own = footing().postures?.()?.read(actor);
  if (own) return own;
  if (actor.statuses.has(statusId("prone"))) return "prone";
  return actor.statuses.has(statusId("kneeling")) ? "kneeling" : "standing";
}

const beingSet = new Set<string>();

/** Whether this client's own code is setting the status, as against a click on the token HUD. */
export function isBeingSet(actor: Actor.Implementation, id: string): boolean {
  return beingSet.has(`${actor.uuid} ${id}`);
}

export function setStatus(actor: Actor.Implementation, status: Status, active: boolean): Promise<void> {
  return setStatusId(actor, statusId(status), active);
}

export async function setStatusId(actor: Actor.Implementation, id: string, active: boolean): Promise<void> {
  if (actor.statuses.has(id) === active) return;
  const key = `${actor.uuid} ${id}`;
  beingSet.add(key);
  try {
    await actor.toggleStatusEffect(id, { active, overlay: id === statusId("dead") });
    // A disabled copy counts as present, though its status is off.
    if (active && !actor.statuses.has(id))
      await actor.effects.find((effect) => effect.statuses.has(id))?.update({ disabled: false });
  } catch (error) {
    // Somebody else may have set it in the same moment.
    if (actor.statuses.has(id) !== active) throw error;
  } finally {
    beingSet.delete(key);
  }
}

async function setOwnPosture(postures: Postures, actor: Actor.Implementation, posture: Posture): Promise<void> {
  const keys = [statusId("prone"), statusId("kneeling")].map((id) => `${actor.uuid} ${id}`);
  for (const key of keys) beingSet.add(key);
  try {
    if (postureOf(actor) !== posture) await postures.set(actor, posture);
  } finally {
    for (const key of keys) beingSet.delete(key);
  }
}

export function setPosture(actor: Actor.Implementation, posture: Posture): Promise<void>[] {
  const postures = footing().postures?.();
  if (postures) return [setOwnPosture(postures, actor, posture)];
  return [setStatus(actor, "prone", posture === "prone"), setStatus(actor, "kneeling", posture === "kneeling")];
}
