// What the writer does after a token has been moved by hand: it charges the move, and brings a rider or mount along.
import { isPlainObject } from "../../rules/util/paths.ts";
import { riderOf } from "../board/mounts.ts";
import { ON_THE_SPOT } from "../board/walk.ts";
import { type Drag, type MissedWalk, onDrag, type Walk, walkOf } from "../board/walks.ts";
import { removal } from "../compat.ts";
import { flagsOf } from "../flags.ts";
import { footing } from "../package.ts";
import { chargeMove } from "./combat.ts";
import { checkOnWriter, ensureWriter, isWriter } from "./election.ts";
import { follow } from "./pair.ts";

/** A walk's steps in the ledgers say where it led, since Foundry does not say which move Ctrl+Z takes back. */
const sourceOf = ({ id, walker, from, to }: Walk): string => `move ${walker} ${from} ${to} ${id}`;

/** The walks that led from where this undo ends to where it starts, if they are his latest. */
function undoneBy(undo: Walk, sources: string[]): string[] {
  const walks = sources.filter((source) => source.startsWith(`move ${undo.walker} `));
  const first = walks.findLastIndex((source) => source.split(" ")[2] === undo.to);
  return first >= 0 && walks.at(-1)?.split(" ")[3] === undo.from ? walks.slice(first) : [];
}

/**
 * By walker: the last walk, with whether it stands. Bringing the other half of a pair back is itself a move of the
 * GM's, so her next Ctrl+Z makes the walk again.
 */
const latest = new Map<string, { walk: Walk; isUndone: boolean }>();

function asMeant(walk: Walk): Walk {
  const last = latest.get(walk.walker);
  const leads = (from: string, to: string): boolean => last?.walk.from === from && last.walk.to === to;
  const meant = walk.isUndo && last?.isUndone && leads(walk.from, walk.to) ? { ...last.walk, id: walk.id } : walk;
  if (!meant.isUndo) latest.set(walk.walker, { walk: meant, isUndone: false });
  else if (last && leads(walk.to, walk.from)) last.isUndone = true;
  return meant;
}

/** A move that costs nothing still counts: it may have parted two who were locked together. */
async function charge(walker: TokenDocument, walk: Walk, turn?: MissedWalk["turn"]): Promise<void> {
  const rider = riderOf(walker);
  const source = walk.stride.metres > 0 ? sourceOf(walk) : undefined;
  const refunds = walk.isUndo ? (sources: string[]) => undoneBy(walk, sources) : undefined;
  await Promise.all([
    chargeMove(walker, walk.stride, { source, turn, refunds }),
    rider && chargeMove(rider, ON_THE_SPOT, { source }),
  ]);
}

async function finish(drag: Drag): Promise<void> {
  const { walker, leader, movements } = drag;
  const [rider, walk] = [riderOf(walker), walkOf(drag)];
  const path = movements.flatMap(({ passed }) => passed.waypoints);
  const unfinished = Boolean(movements.at(-1)?.pending.waypoints.length);
  if (rider) follow(rider, { by: leader === walker ? "mount" : "rider", path, unfinished });
  if (walk) await charge(walker, rider ? asMeant(walk) : walk);
}

/** A player can write anything on his own user. */
function isSound(walk: MissedWalk): boolean {
  const numbers = isPlainObject(walk) ? [walk.stride?.cells, walk.stride?.metres, walk.time, walk.turn?.round] : [NaN];
  return numbers.every((number) => Number.isFinite(number) && Number(number) >= 0);
}

/** Charges the moves that were made while no GM was online. It queues them at once, ahead of the present turn's upkeep. */
export async function chargeMissedMoves(): Promise<void> {
  const keptBy = (user: User): Record<string, MissedWalk> | undefined =>
    flagsOf<{ walks: Record<string, MissedWalk> }>(user).walks;
  const users = game.users.filter((user) => !!keptBy(user));
  const charges = users
    .flatMap((user) =>
      Object.values(keptBy(user) ?? {})
        .filter(isSound)
        .map((walk) => ({ user, walk })),
    )
    .toSorted((a, b) => a.walk.time - b.walk.time)
    .flatMap(({ user, walk }) => {
      const walker = game.scenes.get(walk.scene)?.tokens.get(walk.walker);
      const isHis = (token?: TokenDocument): boolean => !!token?.actor?.testUserPermission(user, "OWNER");
      return walker && (isHis(walker) || isHis(riderOf(walker))) ? [charge(walker, walk, walk.turn)] : [];
    });
  await Promise.all(charges);
  ensureWriter();
  await Promise.all(users.map((user) => user.update(removal(`flags.${footing().id}.walks`))));
}

export function registerMoves(): void {
  const isWanted = (): boolean => {
    checkOnWriter();
    return isWriter();
  };
  onDrag(isWanted, finish);
}
