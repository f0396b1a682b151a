// The targets of one event are taken farthest first, so that each is out of the way before the next is pushed.
import { centreOf, facingOf } from "../../board/footprint.ts";
import type { Point } from "../../board/types.ts";
import { apart, dot } from "../../board/vector.ts";
import { beginningOf, type Run } from "../card/card.ts";
import type { Progress } from "../plan/layout.ts";
import type { CardJob } from "./job.ts";

/** Sorts the indices of the targets' runs. With no origin, each is as far as he stands along the way that he would go. */
export function farthestFirst({ card, draft }: CardJob, indices: number[], origin: Point | undefined): number[] {
  if (indices.length < 2) return indices;
  const ranked = indices.map((index) => {
    const piece = draft.board.pieces.get(draft.footprint(card.runs[index]?.target ?? ""));
    if (!piece) return { index, far: 0, x: 0, y: 0 };
    const centre = centreOf(piece);
    return { index, far: Math.round(origin ? apart(centre, origin) : -dot(centre, facingOf(piece))), ...centre };
  });
  return ranked.sort((a, b) => b.far - a.far || a.y - b.y || a.x - b.x).map(({ index }) => index);
}

/** How a creature in the way of this run's pushes stands. Only runs that are `ahead` are waited for, so none waits in a ring. */
export function progressFor({ card, draft }: CardJob, own: number, ahead: number[]): (id: string) => Progress {
  return (id) => {
    const isFellow = (index: number): boolean => index !== own && beginningOf(card, index) === beginningOf(card, own);
    const isOpen = ({ target, resolved }: Run): boolean => !resolved && !!target && draft.footprint(target) === id;
    if (ahead.some((index) => card.runs[index] && isOpen(card.runs[index]))) return "undecided";
    const changes = card.runs.flatMap((other, index) => (isFellow(index) ? (other.changes ?? []) : []));
    return changes.some((change) => change.who === id && change.kind === "position" && change.pushed)
      ? "moving"
      : undefined;
  };
}
