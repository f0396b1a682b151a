// A plan's writes, where some of its riders are Rideable's.
import type { AnyWrite } from "../../flow/ports.ts";
import { saddleOf } from "../board/mounts.ts";
import { remount, riddenBy, unmount } from "../board/rideable.ts";
import { ensureWriter } from "./election.ts";

/**
 * Rideable drags a rider along with the mount, so riders get off before anything is moved, and on again afterwards.
 * They take turns, because each rewrites the mount's list of riders.
 */
export async function aroundRideable(
  scene: Scene.Implementation,
  changes: AnyWrite[],
  write: (changes: AnyWrite[]) => Promise<void>,
): Promise<void> {
  const seatings = changes.filter((change) => change.kind === "saddle");
  const isPlacedByRideable = ({ kind, who }: AnyWrite): boolean => {
    const [token, seating] = [scene.tokens.get(who), seatings.find((each) => each.who === who)];
    return kind === "position" && !!(seating ? seating.to : token && saddleOf(token))?.rideable;
  };
  const ours = changes.filter((change) => !isPlacedByRideable(change));

  for (const { who, to } of seatings) {
    ensureWriter();
    const rider = scene.tokens.get(who);
    const mount = rider && riddenBy(rider);
    if (mount && !(to?.rideable && to.mount === mount.id)) await unmount(rider);
  }
  await write(ours);
  for (const { who, to } of seatings) {
    const [rider, mount] = [scene.tokens.get(who), to?.rideable && scene.tokens.get(to.mount)];
    ensureWriter();
    if (rider && mount && riddenBy(rider) !== mount) await remount(rider, mount);
  }
}
