// Unlinked tokens inherit from their sidebar actor. What befalls that actor in a fight with no map is not theirs.
import { clone, isEqual, isPlainObject, valueAt, withValueAt } from "../../rules/util/paths.ts";
import { heirsOf } from "../actors/creatures.ts";
import { ended } from "../actors/inherited.ts";
import { setStatusId } from "../actors/statuses.ts";
import { BY_WRITER } from "../actors/crossed-updates.ts";
import { footing } from "../package.ts";

type AnyActor = Actor.Implementation;

/** The paths at which two values differ, each with what the first has there. */
function changedPaths(before: unknown, after: unknown, path: string): [string, unknown][] {
  if (isEqual(before, after)) return [];
  const isBranch = isPlainObject(after) && (isPlainObject(before) || /\.(injuries|timers)$/.test(path) || !path);
  if (!isBranch) return [[path, before]];
  const old = isPlainObject(before) ? before : {};
  return Object.keys({ ...old, ...after }).flatMap((key) => changedPaths(old[key], after[key], `${path}.${key}`));
}

const dataOf = ({ _source }: AnyActor): unknown => valueAt(_source, footing().dataPath) ?? {};

/** Gives a function that puts the token's actor back as it is now. */
function keeper(heir: AnyActor): () => Promise<void> {
  const [data, statuses] = [clone(dataOf(heir)), new Set(heir.statuses)];
  const quantityOf = (item: Item.Implementation): unknown => valueAt(item._source, "system.quantity");
  const quantities = new Map(heir.items.map((item) => [item.id, quantityOf(item)]));
  return async () => {
    // Foundry may have built it anew since.
    const actor = heir.token?.actor ?? heir;
    const update = changedPaths(data, dataOf(actor), "").reduce(
      (root, [path, value]) => withValueAt(root, footing().dataPath + path, value ?? ended(actor, path.slice(1))),
      {},
    );
    if (Object.keys(update).length > 0) await actor.update(update, { [BY_WRITER]: true } as object);
    for (const id of new Set([...statuses, ...actor.statuses])) await setStatusId(actor, id, statuses.has(id));
    for (const item of actor.items.filter((each) => quantityOf(each) !== quantities.get(each.id)))
      await item.update({ "system.quantity": quantities.get(item.id) } as object);
  };
}

/** Makes a write to the creatures with these ids, and leaves the unlinked tokens of any sidebar actor among them as they were. */
export async function sparingHeirs<Result>(ids: string[], write: () => Promise<Result>): Promise<Result> {
  const keepers = [...new Set(ids)]
    .flatMap((id) => game.actors.get(id) ?? [])
    .flatMap(heirsOf)
    .map(keeper);
  try {
    return await write();
  } finally {
    await Promise.all(keepers.map((restore) => restore()));
  }
}
