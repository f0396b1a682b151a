// What other cards have done to the same creatures, before and after a run.
import { same } from "../rules/core/paths.ts";
import type { Work } from "./advance.ts";
import type { Change, Run } from "./card.ts";
import { aspectOf, isReal } from "./changes.ts";

/** Whether a later event has set what the change is about. */
export type SetSince = (change: Change) => boolean;

interface Entry {
  order: number;
  change: Change;
  undoneAt: number | undefined;
}

export interface History {
  setSince: SetSince;
  /** The change, starting from where things would have stood without earlier cards that have been undone since. */
  rebased(change: Change): Change;
}

export function historyOf({ ports, id, card, draft }: Work, run: Run): History {
  const order = run.settled?.order ?? 0;
  const keyOf = (change: Change): string => `${draft.ownerOf(change)}:${aspectOf(change)}`;
  const entries = ports.cards
    .touchedAfter(order)
    .filter((other) => other.id !== id && other.card.event.scene === card.event.scene)
    .flatMap(({ card: { runs, state, touched } }) =>
      runs.flatMap(({ settled, changes = [] }) =>
        changes.filter(isReal).map(
          (change): Entry => ({
            order: settled?.order ?? 0,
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
  return {
    setSince: (change) => later.has(keyOf(change)),
    rebased(change) {
      if ((change.kind === "data" && change.relative) || !isReal(change)) return change;
      const earlier = undone.filter((entry) => keyOf(entry.change) === keyOf(change)).map((entry) => entry.change);
      return {
        ...change,
        from: earlier.reduce((from: unknown, each) => (same(each.to, from) ? each.from : from), change.from),
      } as Change;
    },
  };
}
