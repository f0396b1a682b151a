// The price of a move that a creature makes of its own accord.
import type { Stride } from "../../rules/engine/rule-set.ts";
import { isEqual } from "../../rules/util/paths.ts";
import type { Step } from "../ledger/ledger.ts";
import { stopHanging } from "../../rules/mechanics/hanging.ts";
import { hangsFromNothing } from "../plan/brinks.ts";
import { playUpkeep, type UpkeepJob } from "./upkeep.ts";

type Way = NonNullable<Step["walk"]>;

export interface Walked extends Way {
  id: string;
  stride: Stride;
  /** It is Ctrl+Z. */
  isUndo: boolean;
}

const sourceFor = ({ id }: Walked): string => `walk ${id}`;

export function isCharged({ draft }: UpkeepJob, who: string, walk: Walked): boolean {
  return !!draft.reader.ledger(who)?.steps.some(({ source }) => source === sourceFor(walk));
}

/** Takes out the walks that led from where this undo ends to where it starts, if they are his latest. */
function refund({ draft }: UpkeepJob, who: string, undo: Walked): void {
  const walks = draft.reader.ledger(who)?.steps.filter(({ walk }) => walk?.walker === undo.walker) ?? [];
  const first = walks.findLastIndex(({ walk }) => isEqual(walk?.from, undo.to));
  if (first < 0 || !isEqual(walks.at(-1)?.walk?.to, undo.from)) return;
  const sources = new Set(walks.slice(first).map(({ source }) => source));
  const isRefunded = ({ source }: Step): boolean => sources.has(source);
  // The move may have freed somebody else too.
  const touched = [...draft.board.pieces.keys()].filter((each) => draft.reader.ledger(each)?.steps.some(isRefunded));
  draft.amend(touched, isRefunded);
}

/** A rider pays nothing for his mount's walk. A move that costs nothing may still part two who were locked together. */
export async function chargeWalk(job: UpkeepJob, who: string, walk?: Walked): Promise<void> {
  const { movement, aftermath } = job.rules.ruleSet;
  const own = walk?.walker === who ? walk : undefined;
  if (own?.isUndo) refund(job, who, own);
  const slot =
    walk && walk.stride.metres > 0
      ? { source: sourceFor(walk), walk: { walker: walk.walker, from: walk.from, to: walk.to } }
      : { source: "move" };
  await playUpkeep(job, who, slot, function* (play) {
    if (hangsFromNothing(job.draft, who)) stopHanging(play, who);
    if (movement?.moved) yield* movement.moved(play, own?.stride ?? { cells: 0, metres: 0 });
    if (aftermath) yield* aftermath(play, who);
  });
}
