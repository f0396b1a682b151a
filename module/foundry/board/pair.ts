import { pieceOf } from "../../board/footprint.ts";
import { seatPosition } from "../../board/landing.ts";
import { mountPositionUnder } from "../../board/ride.ts";
import type { Point } from "../../board/types.ts";
import { minus, plus, rounded } from "../../board/vector.ts";
import { isWriter } from "../election.ts";
import { footing } from "../package.ts";
import { warn } from "../words.ts";
import { forceAlong, forceMove, isTeleport, type Waypoint } from "./move.ts";
import { readBoard } from "./read.ts";
import { mountOf, storedSaddle, writeSaddle } from "./saddle.ts";
import { idOf, isAt, type Place, sourceOf } from "./source.ts";

export interface Lead {
  by: "rider" | "mount";
  /** The way that the leader took, if it is known. */
  path: Waypoint[];
}

const queues = new Map<string, Promise<void>>();

/** One piece of work at a time for each rider, and only for as long as this client is the writer. */
function enqueue(rider: TokenDocument, work: () => Promise<void>): void {
  const { uuid } = rider;
  const next = (queues.get(uuid) ?? Promise.resolve())
    .then(() => (isWriter() && rider.parent?.tokens.has(idOf(rider)) ? work() : undefined))
    .catch(warn)
    .finally(() => queues.get(uuid) === next && queues.delete(uuid));
  queues.set(uuid, next);
}

const leads = new Map<string, Lead>();

/** Brings the other half of a pair along. Drags that arrive while it is busy are followed together. */
export function follow(rider: TokenDocument, lead: Lead): void {
  const earlier = leads.get(rider.uuid);
  const { x, y, elevation, level } = sourceOf(rider);
  const path = lead.by === "rider" && !lead.path.length ? [{ x, y, elevation, level, action: "" }] : lead.path;
  leads.set(rider.uuid, { by: lead.by, path: earlier?.by === lead.by ? [...earlier.path, ...path] : path });
  enqueue(rider, async () => {
    const latest = leads.get(rider.uuid);
    leads.delete(rider.uuid);
    if (latest) await reunite(rider, latest);
  });
}

function heightOf({ elevation, level }: Place): Omit<Place, keyof Point> {
  return level === undefined ? { elevation } : { elevation, level };
}

async function reunite(rider: TokenDocument, { by, path }: Lead): Promise<void> {
  const [mount, scene] = [mountOf(rider), rider.parent];
  if (!mount || !scene) return;
  const [riderId, mountId] = [idOf(rider), idOf(mount)];
  const how = !path.length || path.some(isTeleport) ? "place" : "push";

  if (by === "rider") {
    const board = readBoard(scene);
    await forceAlong(
      mount,
      path.map((place) => ({ ...mountPositionUnder(board, riderId, mountId, place), ...heightOf(place) })),
      how,
    );
    // He has been dragged on meanwhile, or thrown: seating him now would pull him back.
    if (leads.has(rider.uuid) || !mountOf(rider)) return;
  }
  const seat = seatPosition(readBoard(scene), riderId, mountId);
  const offset = minus(seat, sourceOf(mount));
  const way = by === "mount" ? path.slice(0, -1).map((place) => ({ ...plus(place, offset), ...heightOf(place) })) : [];
  await forceAlong(rider, [...way, { ...seat, ...heightOf(sourceOf(mount)) }], how);
  await keepAbove(rider);
}

export async function keepAbove(rider: TokenDocument): Promise<void> {
  const mount = mountOf(rider);
  if (mount && sourceOf(rider).sort <= sourceOf(mount).sort) await rider.update({ sort: sourceOf(mount).sort + 1 });
}

/** Notes where the mount stood when its rider was dragged, so that a GM who missed the drag can tell who led. */
export async function noteRiderLed(rider: TokenDocument, mount: TokenDocument): Promise<void> {
  const { x, y } = sourceOf(mount);
  const changes: Record<string, unknown> = { [`flags.${footing().id}.mountLeftAt`]: { x, y } };
  await rider.update(changes);
}

/** Clears a flag that is no link, and puts a rider whose mount is gone back on the grid. */
export function dropFalseLink(token: TokenDocument): void {
  if (!storedSaddle(token) || mountOf(token)) return;
  enqueue(token, async () => {
    if (!token.parent || !storedSaddle(token) || mountOf(token)) return;
    const board = readBoard(token.parent);
    const piece = pieceOf(board, idOf(token));
    await Promise.all([
      writeSaddle(token, null),
      forceMove(token, rounded(board.snap(piece, piece.position)), "place"),
    ]);
  });
}

/** Mends what happened to riders and mounts while no GM was there. */
export function catchUp(): void {
  for (const token of game.scenes?.contents.flatMap((scene) => scene.tokens.contents) ?? []) {
    dropFalseLink(token);
    const mount = mountOf(token);
    if (!mount) continue;
    const leftAt = sourceOf(token).flags[footing().id]?.mountLeftAt as Point | undefined;
    follow(token, { by: leftAt && isAt(mount, leftAt) ? "rider" : "mount", path: [] });
  }
}
