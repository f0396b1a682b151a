// Keeps open prompts in step with their creatures and with the turn.
import type { Subject } from "../actors/creatures.ts";
import { actorOf, stillExists, subjectAt } from "../actors/subjects.ts";
import { actorKeyOf } from "../actors/turn-order.ts";
import type { TokenDoc } from "../board/source.ts";
import { openCards } from "../chat/open-cards.ts";
import { checkOnWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { requestQueue } from "./foundry-ports.ts";

function openCardsAbout(isConcerned: (subject: Subject | undefined, id: string) => boolean): string[] {
  return [...openCards()].flatMap(
    ([
      id,
      {
        event: { scene },
        names,
      },
    ]) => (stillExists(scene) && Object.keys(names).some((who) => isConcerned(subjectAt(scene, who), who)) ? id : []),
  );
}

/** A prompt does not outlive its turn: it is rolled automatically. */
export function rollOpenPrompts(subjects: Subject[]): void {
  if (!isWriter() || openCards().size === 0) return;
  const keys = new Set(subjects.map(actorKeyOf));
  for (const id of openCardsAbout((subject) => !!subject && keys.has(actorKeyOf(subject))))
    requestQueue.resumeCard(id, { turnEnded: true }).catch(warnIfStillWriter);
}

const due = new Set<string>();

/** One blow brings many hooks, and a card that is already in the queue will see them all. */
function refresh(cards: string[]): void {
  if (cards.length > 0) checkOnWriter();
  for (const id of isWriter() ? cards.filter((each) => !due.has(each)) : []) {
    due.add(id);
    requestQueue.refreshCard(id, () => due.delete(id)).catch(warnIfStillWriter);
  }
}

/** Whatever changed while nobody was writing. */
export function refreshAllPrompts(): void {
  refresh(openCardsAbout(() => true));
}

function refreshFor({
  parent,
  uuid,
}: {
  parent: { uuid: string; parent: { uuid: string } | null } | null;
  uuid: string;
}): void {
  // An actor, its item or effect, or its item's effect.
  const uuids = [uuid, parent?.uuid, parent?.parent?.uuid];
  refresh(openCardsAbout((subject) => uuids.includes(actorOf(subject)?.uuid ?? "")));
}

export function registerPromptRefresh(): void {
  Hooks.on("updateActor", refreshFor);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}ActiveEffect`, refreshFor);
    Hooks.on(`${change}Item`, refreshFor);
    // The terrain may have changed.
    Hooks.on(`${change}Region`, refreshAllPrompts);
    Hooks.on(`${change}RegionBehavior`, refreshAllPrompts);
  }
  Hooks.on("deleteActor", (actor) => refresh(openCardsAbout((_, id) => id === actor.id)));
  for (const hook of ["updateToken", "deleteToken"] as const)
    Hooks.on(hook, (token: TokenDoc) => refresh(openCardsAbout((_, id) => id === token.id)));
}
