// An unlinked token's delta can overwrite what its base actor holds, but not delete it. So an inherited injury is
// ended by making it whole, and an inherited timer by setting it to 0.
import { isPlainObject, valueAt } from "../../rules/util/paths.ts";
import { type ActorFacts, footing } from "../package.ts";

const WHOLE = 100;

/** What to store at a path below the package's data in place of deleting it; null where deleting will do. */
export function ended(actor: Actor.Implementation, path: string): unknown {
  const base = actor.token && /^(injuries|timers)\./.test(path) ? game.actors.get(actor.id ?? "") : undefined;
  const inherited = valueAt(base?._source, `${footing().dataPath}.${path}`);
  if (inherited === undefined) return null;
  return isPlainObject(inherited) ? { ...inherited, works: WHOLE } : 0;
}

export function withoutEnded(facts: ActorFacts): ActorFacts {
  return {
    ...facts,
    injuries: Object.fromEntries(Object.entries(facts.injuries).filter(([, { works }]) => works < WHOLE)),
    timers: Object.fromEntries(Object.entries(facts.timers).filter(([, until]) => until > 0)),
  };
}
