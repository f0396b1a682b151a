// The drop beside a creature that no push has brought there: one who hangs, jumps or walks into a trap.
import { centreOf, pieceOf } from "../../board/footprint.ts";
import { neighbourSteps } from "../../board/lattice.ts";
import type { Point } from "../../board/types.ts";
import { least, lengthOf, minus } from "../../board/vector.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Brink } from "../../rules/engine/play.ts";
import { isHanging } from "../../rules/mechanics/rising.ts";
import type { Layout } from "./layout.ts";
import { brinkAt, push } from "./pushes.ts";
import { dropBelow } from "../../board/ledges.ts";

/** The nearest drop within a step of him, and of several the deepest. */
export function brinkBeside(layout: Layout, creature: Creature): Brink | undefined {
  const { board, reader } = layout;
  const centre = centreOf(pieceOf(board, creature.id));
  // Nobody is run into, so nobody is waited for.
  const still: Layout = { board, reader, origin: undefined, creature: (id) => layout.creature(id) };
  const found = neighbourSteps(board.grid).flatMap((step) => {
    const by = { from: minus(centre, step), metres: board.grid.metresPerCell / 2, cells: 1, evenIfImmune: true };
    const { brink, push: result } = push(still, { ...creature, conditions: [] }, { kind: "push", ...by });
    return brink ? { brink, away: Math.round(lengthOf(step)) + (result?.metres ?? 0) } : [];
  });
  const deepestFirst = found.toSorted((a, b) => (b.brink.depth?.metres ?? 0) - (a.brink.depth?.metres ?? 0));
  return least(deepestFirst, ({ away }) => away)?.brink;
}

/** The drop from where he is to the floor under a token with its corner there. */
export function brinkOver(layout: Layout, { id }: Creature, position: Point): Brink {
  const piece = pieceOf(layout.board, id);
  return brinkAt(layout, piece, position, dropBelow(layout.board, { ...piece, position }), "ledge");
}

/** He has the status, but his token is at no edge. */
export function hangsFromNothing(layout: Layout, who: string): boolean {
  const creature = layout.creature(who);
  return !!creature && isHanging(creature) && layout.board.pieces.has(who) && !brinkBeside(layout, creature);
}
