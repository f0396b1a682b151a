import { canvas } from "../../client/canvas.ts";
import type { Actor } from "../../client/documents/actor.ts";
import type { Scene } from "../../client/documents/scene.ts";
import type { TokenDocument } from "../../client/documents/token.ts";
import { cellCentres } from "../../client/footprint.ts";
import { fromUuid } from "../../client/uuid.ts";
import type { Data } from "../../protocol.ts";
import { placeActor } from "./commands.ts";
import type { Point } from "./view.ts";

const SEARCH_CELLS = 10;
const STEPS = Array.from({ length: 2 * SEARCH_CELLS + 1 }, (_, index) => index - SEARCH_CELLS);
const NEAREST_FIRST = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/** The centre of the nearest place that the token has to itself. */
function freeCentre({ grid, tokens, dimensions }: Scene, token: TokenDocument, wanted: Point): Point | undefined {
  const cellsOf = (each: TokenDocument, corner: Point): Point[] =>
    cellCentres(grid, each).map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
  const taken = tokens.contents.flatMap((other) => cellsOf(other, other._source));
  const isFree = ({ x, y }: Point): boolean =>
    dimensions.sceneRect.contains(x, y) && taken.every((cell) => Math.hypot(cell.x - x, cell.y - y) > 0.9 * grid.size);
  const middle = token.getCenterPoint({ x: 0, y: 0 });
  const corners = NEAREST_FIRST.map(({ x, y }) =>
    token.getSnappedPosition({ x: wanted.x - middle.x + x * grid.size, y: wanted.y - middle.y + y * grid.size }),
  );
  const free = corners.find((corner) => cellsOf(token, corner).every(isFree));
  return free && token.getCenterPoint(free);
}

export async function placeActorNear(data: Data, wanted: Point): Promise<void> {
  const { scene } = canvas;
  if (data.type !== "Actor" || !scene) return;
  const actor = (await fromUuid(String(data.uuid))) as Actor;
  const centre = freeCentre(scene, await actor.getTokenDocument({}, { parent: scene }), wanted);
  if (!centre) throw new Error(`There is no room for ${actor.name} near there.`);
  await placeActor(data, centre);
}
