import type { Bonus } from "../../rules/engine/creature.ts";
import { roundFloat } from "../../rules/util/round.ts";
import { text } from "../../rules/engine/text.ts";
import { type StoredActor, storedActor } from "../data/stored.ts";
import { type Applied, applyChanges, type EffectChange } from "./changes.ts";
import { isSecret, sourceName } from "./sources.ts";
import { changesOf, type Effect } from "./versions.ts";

export type Effective = Applied<StoredActor, Effect>;

// Cards keep a copy of the bonuses, so their number and their names are bounded.
const MOST_NAMED = 6;
const LONGEST_NAME = 60;

export type ActiveChanges = (EffectChange & { source: Effect })[];

export function activeChanges(actor: Actor.Implementation): ActiveChanges {
  return [...actor.allApplicableEffects()]
    .filter((effect) => effect.active)
    .flatMap((source) => changesOf(source).map((change) => ({ ...change, source })));
}

/** The actor's values with its effects. What is spent is as it is stored. */
export function effective(actor: Actor.Implementation, stored = storedActor(actor)): Effective {
  return applyChanges(stored, activeChanges(actor));
}

/** A rule set's section with its effects. The bonuses are left out: they are no stats. */
export function effectiveStats({ data }: Effective, ruleSetId: string): object {
  const { bonus: _bonus, ...stats } = (data[ruleSetId] ?? {}) as { bonus?: object };
  return stats;
}

function bonusesTo(to: string, shifts: Effective["shifts"]): Bonus[] {
  const total = (some: Effective["shifts"]): number => roundFloat(some.reduce((sum, { by }) => sum + by, 0));
  const sources = [...new Set(shifts.map(({ source }) => source))];
  const named = sources.length > MOST_NAMED ? sources.slice(0, MOST_NAMED - 1) : sources;
  const bonuses = named.map(
    (effect): Bonus => ({
      to,
      name: sourceName(effect).slice(0, LONGEST_NAME),
      value: total(shifts.filter(({ source }) => source === effect)),
      ...(isSecret(effect) && { secret: true }),
    }),
  );
  const rest = total(shifts.filter(({ source }) => !named.includes(source)));
  return [...bonuses, { to, name: text("effects.others"), value: rest }].filter(({ value }) => value !== 0);
}

export function bonusesOf({ shifts }: Effective, ruleSetId: string): Bonus[] {
  const prefix = `${ruleSetId}.`;
  const paths = new Set(shifts.map(({ path }) => path).filter((path) => path.startsWith(prefix)));
  return [...paths].flatMap((path) =>
    bonusesTo(
      path.slice(prefix.length),
      shifts.filter((shift) => shift.path === path),
    ),
  );
}
