import { isEqual } from "./paths.ts";

/** The facts that a script read between two waits. A fact that has not changed is not stored again. */
export interface Stage {
  /** The part whose answer ended the stage. */
  until?: string;
  facts: Record<string, unknown>;
}

/**
 * Keeps a replay true to what it saw. What was read before an answered prompt is frozen, so that a defence does not
 * change with a later wound; what comes after is read afresh, so that two blows cannot spend the same points.
 */
export class Memory {
  readonly #stages: Stage[];
  #index = 0;
  #fresh: Record<string, unknown> = {};

  constructor(stages: Stage[]) {
    this.#stages = stages;
  }

  #latest(key: string, before: number): unknown {
    return this.#stages.slice(0, before).findLast(({ facts }) => key in facts)?.facts[key];
  }

  recall<Fact>(key: string, read: () => Fact): Fact {
    const frozen = this.#stages[this.#index];
    const facts = frozen?.facts ?? this.#fresh;
    const known = frozen ? this.#latest(key, this.#index + 1) : facts[key];
    if (known !== undefined) return known as Fact;
    facts[key] = read();
    return facts[key] as Fact;
  }

  /** Moves on to the next stage if one of these answered parts ended the present one. */
  pass(parts: string[]): void {
    const until = this.#stages[this.#index]?.until;
    if (until !== undefined && parts.includes(until)) this.#index += 1;
  }

  /** Fixes what has been read so far: when a prompt is answered, and at the script's end. */
  freeze(until?: string): void {
    if (this.#stages[this.#index]) return;
    const changed = Object.entries(this.#fresh).filter(([key, fact]) => {
      const earlier = this.#latest(key, this.#index);
      return earlier === undefined || !isEqual(fact, earlier);
    });
    this.#stages.push({ ...(until && { until }), facts: Object.fromEntries(changed) });
    this.#fresh = {};
  }
}
