// Whoever is dragged or put somewhere is on the floor there. Mostly that needs no write, since height is derived.
import { floorUnder, isFlat, settled } from "../../board/floors.ts";
import { positionOf } from "../../flow/plan/layout.ts";
import { isEqual } from "../../rules/util/paths.ts";
import { riderOf } from "../board/mounts.ts";
import { putAt } from "../board/move.ts";
import { metresPerUnitOf } from "../board/read.ts";
import { sceneReaderOf } from "../board/scene-reader.ts";
import { idOf, type Spot } from "../board/source.ts";
import { onDrag, walkOf } from "../board/walks.ts";
import { isSystem } from "../package.ts";
import { isWriter } from "./election.ts";
import { enqueue, follow } from "./pair.ts";

async function settle(token: TokenDocument, origin?: Spot): Promise<void> {
  const scene = token.parent;
  if (!scene) return;
  const reader = sceneReaderOf(scene);
  const board = reader.board();
  const piece = board.pieces.get(idOf(token));
  if (!piece || piece.mount !== undefined || (isFlat(board) && !piece.landed)) return;
  // Only creatures stand on anything.
  if (!piece.blocks && !piece.isDown) return;
  const { x, y, elevation = 0, level = piece.level } = origin ?? positionOf(piece, reader);
  const before = { ...piece, position: { x, y }, elevationMetres: elevation * metresPerUnitOf(scene), level };
  // In another game system, a floor that Foundry itself defines is that system's affair.
  if (!isSystem() && !piece.landed && ![before, piece].some((each) => floorUnder(board, each).marked)) return;
  const [from, to] = [positionOf(piece, reader), positionOf(settled(board, before, piece), reader)];
  if (isEqual(from, to)) return;
  await putAt(token, from, to, "place");
  const rider = riderOf(token);
  if (rider) follow(rider, { by: "mount", path: [] });
}

export function registerSettling(): void {
  onDrag(isWriter, async (drag) => {
    const { walker, movements } = drag;
    const walk = walkOf(drag);
    if (walk && !walk.isUndo && !movements.at(-1)?.pending.waypoints.length)
      enqueue(walker, () => settle(walker, { ...movements[0].origin, ...walk.from }));
  });
  Hooks.on("createToken", (token) => {
    if (isWriter()) enqueue(token, () => settle(token));
  });
}
