// What a correction alters of a run's former result. All the rest is left alone, whatever has become of it.
import type { Consequence } from "../rules/core/consequence.ts";
import { isEqual } from "../rules/core/paths.ts";
import type { Change, Former } from "./card/card.ts";
import { rulesPath } from "./plan/change.ts";

type Effect = Change | Consequence;

const PLACE = "place";

export function isPlace({ kind }: Effect): boolean {
  return ["position", "saddle", "push", "mount", "dismount"].includes(kind);
}

export class Alteration {
  readonly #before: readonly Consequence[];
  readonly #after: readonly Consequence[];
  readonly #ruleSet: string;
  readonly #wentOver: boolean;

  constructor({ consequences, results }: Former, after: readonly Consequence[], ruleSet: string) {
    this.#before = consequences;
    this.#after = after;
    this.#ruleSet = ruleSet;
    this.#wentOver = results?.some(({ key }) => key === "result.over") ?? false;
  }

  /** What an effect is about. Places are one subject, since a rider lands beside where his mount was pushed to. */
  subjectOf(effect: Effect): string {
    if (isPlace(effect)) return PLACE;
    const aspect = "path" in effect ? rulesPath(effect.path, this.#ruleSet) : effect.kind;
    return `${effect.who}:${"condition" in effect ? effect.condition : aspect}`;
  }

  #about(list: readonly Consequence[], subject: string): Consequence[] {
    return list.filter((each) => this.subjectOf(each) === subject);
  }

  #differs(subject: string): boolean {
    return !isEqual(this.#about(this.#before, subject), this.#about(this.#after, subject));
  }

  get altersPlaces(): boolean {
    return this.#differs(PLACE);
  }

  alters(effect: Effect): boolean {
    return this.#differs(this.subjectOf(effect));
  }

  /** Whether a former change is to be taken back. A number that is still changed moves by the difference instead. */
  revokes(change: Change): boolean {
    const subject = this.subjectOf(change);
    if (this.#about(this.#after, subject).some(({ kind }) => kind === "adjust")) return false;
    if (this.#wentOver && change.kind === "posture" && !this.altersPlaces) return false;
    if (this.#about(this.#before, subject).length > 0) return this.#differs(subject);
    // The script did not ask for it: it came of a fall over the ledge, or of wounds that added up.
    return this.#differs(subject) || (this.#wentOver ? this.altersPlaces : !isEqual(this.#before, this.#after));
  }

  /** Whether he is pushed or unhorsed just as before, so that only the spot can differ. */
  movesAsBefore(who: string): boolean {
    const moves = (list: readonly Consequence[]): string[] =>
      this.#about(list, PLACE).flatMap((each) => (each.who === who ? each.kind : []));
    return isEqual(moves(this.#before), moves(this.#after));
  }
}
