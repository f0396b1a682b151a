// What other cards have done to the same creatures, before and after a run.
import { POSTURES } from "../rules/core/creature.ts";
import { same } from "../rules/core/paths.ts";
import type { Work } from "./advance.ts";
import { type Change, changesOf, type Run } from "./card.ts";
import { aspectOf, isNotable } from "./changes.ts";
import type { Draft } from "./draft.ts";

/** Whether a later event has set what the change is about. */
export type SetSince = (change: Change) => boolean;

interface Entry {
  order: number;
  change: Change;
  undoneAt: number | undefined;
}

export interface History {
  setSince: SetSince;
  /** The changes, starting from where things would have stood without earlier cards that have been undone since. */
  rebase(changes: Change[]): Change[];
}

/** `siblings` are the card's own runs, where they count as events like any other. */
export function historyOf({ ports, id, card, draft }: Work, run: Run, siblings: Run[] = []): History {
  const order = run.settled?.order ?? 0;
  const keyOf = (change: Change): string => `${draft.ownerOf(change)}:${aspectOf(change)}`;
  const others = ports.cards
    .touchedAfter(order)
    .flatMap((other) => (other.id !== id && other.card.event.scene === card.event.scene ? other.card : []));
  const entries = [...others, { ...card, runs: siblings }].flatMap(({ runs, state, touched }) =>
    runs.flatMap((each) =>
      changesOf(each)
        .filter(isNotable)
        .map(
          (change): Entry => ({
            order: each.settled?.order ?? 0,
            change,
            undoneAt: state === "undone" ? touched : undefined,
          }),
        ),
    ),
  );
  const later = new Set(
    entries.filter((entry) => entry.order > order && entry.undoneAt === undefined).map(({ change }) => keyOf(change)),
  );
  const undone = entries
    .filter((entry) => entry.order < order && entry.undoneAt !== undefined)
    .sort((a, b) => b.order - a.order);
  const rebased = (change: Change): Change => {
    if (change.kind === "data" ? change.relative : change.kind === "position" && !isNotable(change)) return change;
    const earlier = undone.filter((entry) => keyOf(entry.change) === keyOf(change)).map((entry) => entry.change);
    const from = earlier.reduce((value: unknown, each) => (same(each.to, value) ? each.from : value), change.from);
    return { ...change, from } as Change;
  };
  return {
    setSince: (change) => later.has(keyOf(change)),
    rebase: (changes) => [...changes.map(rebased), ...posturesHeldBy(draft, changes).map(rebased).filter(isFall)],
  };
}

function isFall({ from, to }: Change): boolean {
  const depth = (value: unknown): number => POSTURES.findIndex((posture) => posture === value);
  return depth(from) < depth(to);
}

/** Death and ruined legs keep a creature down when the blow that felled it is undone. It rises when they go too. */
function posturesHeldBy(draft: Draft, changes: Change[]): Change[] {
  const holds = (change: Change): boolean => change.kind === "condition" || aspectOf(change).startsWith("injuries.");
  return [...new Set(changes.filter(holds).map(({ who }) => who))].flatMap((who): Change[] => {
    const posture = draft.creature(who)?.posture;
    const isOwn = changes.some((change) => change.who === who && change.kind === "posture");
    // One good leg has let him up as far as the knee, so the fall to look for may be a worse one.
    const falls = posture && !isOwn ? POSTURES.slice(POSTURES.indexOf(posture)) : [];
    return falls.map((from) => ({ kind: "posture", who, from, to: posture ?? from }));
  });
}
