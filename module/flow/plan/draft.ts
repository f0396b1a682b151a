import { distanceBetween, neighboursOf } from "../../board/distance.ts";
import { planPush } from "../../board/push.ts";
import type { Board, Point } from "../../board/types.ts";
import type { Creature } from "../../rules/core/creature.ts";
import type { Distance, Surroundings } from "../../rules/core/play.ts";
import type { RuleSet } from "../../rules/core/rule-set.ts";
import type { Change } from "../card/card.ts";
import { belongsToToken, changed, isReal, merged, valueOf } from "./change.ts";
import type { SceneReader } from "../ports.ts";

/** A scene with the changes that are planned so far laid over it, so that each target sees what befell the others. */
export class Draft implements Surroundings {
  readonly reader: SceneReader;
  readonly ruleSet: RuleSet;
  /** Where pushes come from. */
  origin: Point | undefined;
  readonly #changes: Change[] = [];
  readonly #stored = new Map<string, Creature | undefined>();
  #board: Board | undefined;

  constructor(reader: SceneReader, ruleSet: RuleSet, origin?: Point) {
    this.reader = reader;
    this.ruleSet = ruleSet;
    this.origin = origin;
  }

  get board(): Board {
    if (!this.#board) {
      this.#board = this.reader.board();
      for (const change of this.#changes) this.#movePiece(change);
    }
    return this.#board;
  }

  #movePiece(change: Change): void {
    const piece = this.#board?.pieces.get(change.who);
    if (!piece) return;
    if (change.kind === "position") this.#board?.pieces.set(piece.id, { ...piece, position: change.to });
    if (change.kind === "saddle") this.#board?.pieces.set(piece.id, { ...piece, mount: change.to?.mount });
    if (change.kind === "condition" && change.condition === "dead")
      this.#board?.pieces.set(piece.id, { ...piece, blocks: !change.to });
  }

  /** Linked tokens share their data and statuses, but not their place. */
  ownerOf(change: Change, id = change.who): string {
    return (belongsToToken(change) ? undefined : this.reader.actorKey(id)) ?? id;
  }

  creature(id: string): Creature | undefined {
    if (!this.#stored.has(id)) this.#stored.set(id, this.reader.creature(id, this.ruleSet));
    const stored = this.#stored.get(id);
    return (
      stored &&
      this.#changes.reduce((creature, change) => {
        if (this.ownerOf(change) === this.ownerOf(change, id)) return changed(creature, change, this.ruleSet.id);
        if (change.kind !== "saddle") return creature;
        if (change.to?.mount === id) return { ...creature, rider: change.who };
        return creature.rider === change.who ? { ...creature, rider: undefined } : creature;
      }, stored)
    );
  }

  position(id: string): Point | undefined {
    return this.board.pieces.get(id)?.position;
  }

  /** The present value of what the change is about; undefined if its token is gone. */
  current(change: Change): unknown {
    if (change.kind === "position") return this.position(change.who);
    const creature = this.creature(change.who);
    return creature && valueOf(creature, change, this.ruleSet.id);
  }

  /** Lays the change's new value over the present one. Gives the change as made, or nothing if its token is gone. */
  apply(change: Change): Change[] {
    const from = this.current(change);
    if (from === undefined) return [];
    const made = { ...change, from } as Change;
    this.#changes.push(made);
    this.#movePiece(made);
    return [made];
  }

  /** The writes that turn the scene into this draft. */
  writes(): Change[] {
    return merged(this.#changes, (change) => this.ownerOf(change)).filter(isReal);
  }

  /** A rider is where his mount is. */
  footprint(id: string): string {
    return this.creature(id)?.saddle?.mount ?? id;
  }

  neighbours(id: string): string[] {
    const own = this.footprint(id);
    if (!this.board.pieces.has(own)) return [];
    const near = neighboursOf(this.board, own).flatMap((other) => {
      const creature = this.creature(other);
      return !creature || creature.saddle ? [] : [other, ...(creature.rider === undefined ? [] : [creature.rider])];
    });
    return near.filter((other) => other !== id);
  }

  distance(from: string, to: string): Distance {
    const [a, b] = [this.footprint(from), this.footprint(to)];
    const { pieces } = this.board;
    return pieces.has(a) && pieces.has(b) ? distanceBetween(this.board, a, b) : { cells: 0, metres: 0 };
  }

  ledgeBehind(id: string): boolean {
    const pushed = this.footprint(id);
    if (this.board.ledges.length === 0 || !this.board.pieces.has(pushed)) return false;
    const rider = this.creature(pushed)?.rider;
    const ignoring = rider === undefined ? [] : [rider];
    return planPush(this.board, pushed, { from: this.origin, metres: 1, cells: 1, ignoring }).stoppedBy === "ledge";
  }
}
