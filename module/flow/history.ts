// What other cards have done to the same creatures, before and after a run.
import { depthOf } from "../rules/core/creature.ts";
import { isEqual } from "../rules/core/paths.ts";
import { roundFloat } from "../rules/core/round.ts";
import type { CardJob } from "./resolve/advance.ts";
import { type Card, type Change, changesOf, type Run } from "./card/card.ts";
import { aspectOf, isNotable, isReal, isRelative, recorded } from "./plan/change.ts";
import type { Draft } from "./plan/draft.ts";

/** Whether a later event has set what the change is about. */
export type SetSince = (change: Change) => boolean;

interface Entry {
  order: number;
  change: Change;
  /** When it was undone or superseded. */
  goneAt: number | undefined;
}

export interface History {
  setSince: SetSince;
  /** The change, starting from where things would have stood if earlier cards had always been as they are now. */
  rebased(change: Change): Change;
  /** All of them so, with the falls that they have kept a creature from rising from. */
  rebase(changes: Change[]): Change[];
  /** A change that is made only now, starting from where things stood before any later event. */
  backdated(change: Change): Change;
}

function entriesOf({ runs, state, touched }: Card, counted = runs): Entry[] {
  const undoneAt = state === "undone" ? touched : undefined;
  return runs.flatMap((run) => {
    const order = run.settled?.order ?? 0;
    const made = counted.includes(run) ? changesOf(run).filter(isNotable) : [];
    return [
      ...(run.superseded ?? []).map(({ at, change }) => ({ order, change, goneAt: at })),
      ...made.map((change) => ({ order, change, goneAt: undoneAt })),
    ];
  });
}

/** The change, starting from where it would have without those that are gone. They come latest first. */
function without(gone: Entry[], change: Change): Change {
  const from = gone.reduce(
    (value: unknown, { change: each }) => (isEqual(each.to, value) ? each.from : value),
    change.from,
  );
  return { ...change, from } as Change;
}

/** A later blow that found less of a wound than this change had dealt shows that the rest had been healed. */
function withHealing(change: Change & { kind: "data" }, later: Entry[]): Change {
  const dealt = Number(change.to) - Number(change.from);
  const found = later.map(({ change: { from } }) =>
    dealt > 0 ? Number(from) : (change.max ?? Infinity) - Number(from),
  );
  const healed = roundFloat(Math.abs(dealt) - Math.max(0, Math.min(...found)));
  return healed > (change.healed ?? 0) ? { ...change, healed } : change;
}

/** `siblings` are the card's own runs, where they count as events like any other. */
export function historyOf({ ports, id, card, draft }: CardJob, run: Run, siblings: Run[] = []): History {
  const order = run.settled?.order ?? 0;
  const keyOf = (change: Change): string => `${draft.ownerOf(change)}:${aspectOf(change)}`;
  const about = (list: Entry[], change: Change): Entry[] =>
    isRelative(change) ? [] : list.filter((entry) => keyOf(entry.change) === keyOf(change));
  const touchedAfter = (time: number): Entry[] =>
    ports.cards
      .touchedAfter(time)
      .flatMap((other) => (other.id !== id && other.card.event.scene === card.event.scene ? entriesOf(other.card) : []))
      .concat(entriesOf(card, siblings))
      .filter(({ goneAt = Infinity }) => goneAt > time)
      .sort((a, b) => b.order - a.order);
  const entries = touchedAfter(order);
  const later = entries.filter((entry) => !entry.goneAt && entry.order > order);
  const gone = (before: number): Entry[] => entries.filter((entry) => entry.goneAt && entry.order < before);

  // What was found before the card's last correction says nothing about its present result.
  const sinceTouched = later.filter((entry) => entry.order > (card.touched ?? order));
  const rebased = (change: Change): Change => {
    if (change.kind === "data" && change.relative && !change.perRound)
      return withHealing(
        change,
        sinceTouched.filter((entry) => keyOf(entry.change) === keyOf(change)),
      );
    if (change.kind === "position" && !isReal(change)) return change;
    const earlier = about(gone(order), change);
    // The GM may have let an earlier card's correction overwrite this value, and undone that card since.
    const left =
      change.kind === "data" && earlier.find(({ change: { to } }) => to && isEqual(to, draft.current(change)));
    return without(earlier, left ? ({ ...change, to: left.change.to } as Change) : change);
  };
  // One blow after another may have kept him down, so the fall can lie further back than this run's own time.
  const heldFall = (fall: Change, since: number, list: Entry[]): Change => {
    const first = list.findLast(
      ({ change, goneAt }) => goneAt && change.who === fall.who && (holdsDown(change) || change.kind === "posture"),
    );
    if (first && first.order < since) return heldFall(fall, first.order, touchedAfter(first.order));
    // Only by a correction can this run hold one down whom a later blow has felled.
    const postures = about(list, fall).filter((entry) => run.rulings || entry.order < order || !entry.goneAt);
    const standing = postures.findIndex(({ goneAt }) => !goneAt);
    const earliest = (standing < 0 ? postures : postures.slice(0, standing)).at(-1)?.change ?? fall;
    return { ...fall, from: earliest.from } as Change;
  };
  return {
    setSince: (change) => later.some((entry) => keyOf(entry.change) === keyOf(change)),
    rebased,
    rebase(changes) {
      const falls = posturesHeldBy(draft, changes).map((fall) => heldFall(fall, order, entries));
      return [...changes.map(rebased), ...falls.filter(isFall)];
    },
    backdated(change) {
      const next = about(later, change).at(-1)?.change;
      return next ? ({ ...change, from: without(about(gone(order + 1), next), next).from } as Change) : change;
    },
  };
}

/** Keeps the record straight once a run's result has been amended, so that it and later cards can still be undone. */
export function noteAmendment(work: CardJob, run: Run, before: Change[]): void {
  const { backdated, setSince } = historyOf(work, run, work.card.runs);
  const counterpart = (list: Change[], change: Change): Change | undefined =>
    list.find((other) => other.who === change.who && aspectOf(other) === aspectOf(change));
  const after = recorded(changesOf(run).map((change) => (counterpart(before, change) ? change : backdated(change))));
  (run.former ?? run).changes = after;
  const added = after.filter((change) => !counterpart(before, change) && setSince(change));
  for (const old of [...before, ...added.map((change) => ({ ...change, to: change.from }))]) {
    const now = counterpart(after, old as Change);
    const change = { ...old, from: now ? now.to : old.from } as Change;
    if (isReal(change) && !isRelative(change))
      run.superseded = [...(run.superseded ?? []), { at: work.ports.nextOrder(), change }];
  }
}

function isFall({ from, to }: Change): boolean {
  return depthOf(from) < depthOf(to);
}

function holdsDown(change: Change): boolean {
  return change.kind === "condition" || aspectOf(change).startsWith("injuries.");
}

/** Death and ruined legs keep a creature down when the blow that felled it is undone. It rises when they go too. */
function posturesHeldBy(draft: Draft, changes: Change[]): Change[] {
  return [...new Set(changes.filter(holdsDown).map(({ who }) => who))].flatMap((who): Change[] => {
    const posture = draft.creature(who)?.posture;
    const isOwn = changes.some((change) => change.who === who && change.kind === "posture");
    return posture && !isOwn ? [{ kind: "posture", who, from: posture, to: posture }] : [];
  });
}
