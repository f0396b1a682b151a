import { distanceBetween, isWalledOff, isFree, neighboursOf } from "../../board/distance.ts";
import { seatPosition } from "../../board/landing.ts";
import { planPush } from "../../board/push.ts";
import type { Board, Point } from "../../board/types.ts";
import type { Consequence, Movement } from "../../rules/engine/consequence.ts";
import { type Creature, has, type Place, type Position, partnersOf } from "../../rules/engine/creature.ts";
import { isEqual } from "../../rules/util/paths.ts";
import type { Distance, Move, Push, Surroundings, Terrain } from "../../rules/engine/play.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { foldRules, type Step } from "../ledger/ledger.ts";
import type { Rules, SceneReader } from "../ports.ts";
import { type Change, placeChanges } from "./change.ts";
import { type Layout, type Progress, placed, positionOf } from "./layout.ts";
import { Ledgers, type TokenStep } from "./ledgers.ts";
import { hasRoomAt, planMove } from "./moves.ts";

/** What a draft and its forks have read of the scene. */
interface Stored {
  creatures: Map<string, Creature | undefined>;
  board?: Board;
}

/** A scene with what is planned so far laid over it, so that each target sees what befell the others. */
export class Draft implements Surroundings {
  readonly reader: SceneReader;
  readonly ruleSet: RuleSet;
  readonly #rules: Rules;
  /** Where pushes come from. */
  origin: Point | undefined;
  /** Set while one run of an event is planned. */
  progressOf: ((id: string) => Progress) | undefined;
  ledgers: Ledgers;
  /** The order at which edits by hand are entered: before all that this draft plans. */
  readonly #foundAt: number;
  #stored: Stored = { creatures: new Map() };
  #board: Board | undefined;

  constructor(reader: SceneReader, rules: Rules, origin?: Point, foundAt = 0) {
    this.reader = reader;
    this.ruleSet = rules.ruleSet;
    this.#rules = rules;
    this.origin = origin;
    this.ledgers = new Ledgers(reader, foldRules(rules));
    this.#foundAt = foundAt;
  }

  /** A copy to try things on. With an order, it is as the open ledgers stood at that point. */
  fork(order?: number): Draft {
    const copy = new Draft(this.reader, this.#rules, this.origin, this.#foundAt);
    [copy.#stored, copy.ledgers, copy.progressOf] = [this.#stored, this.ledgers.fork(), this.progressOf];
    if (order !== undefined) copy.ledgers.rewind(order);
    return copy;
  }

  #storedCreature(id: string): Creature | undefined {
    const { creatures } = this.#stored;
    if (!creatures.has(id)) creatures.set(id, this.reader.creature(id, this.ruleSet));
    return creatures.get(id);
  }

  get #storedBoard(): Board {
    return (this.#stored.board ??= this.reader.board());
  }

  #positionOn({ pieces }: Board, id: string): Position | undefined {
    const piece = pieces.get(id);
    return piece && positionOf(piece, this.reader);
  }

  #storedPlace(creature: Creature): Place | undefined {
    const { id, saddle } = creature;
    const position = saddle ? undefined : this.#positionOn(this.#storedBoard, id);
    if (!position) return saddle && { saddle };
    const { reader, origin } = this;
    const stored: Layout = { board: this.#storedBoard, reader, origin, creature: (who) => this.#storedCreature(who) };
    const hasRoom = isFree(stored.board, id, position, partnersOf(creature)) || hasRoomAt(stored, creature, position);
    return hasRoom ? { position } : { position, crowded: true };
  }

  /** Opens the ledgers of these tokens. Those that are gone are passed over. */
  open(tokens: string[]): string[] {
    return [...new Set(tokens)].filter((who) => {
      const state = this.#storedCreature(who);
      if (state && !this.ledgers.isOpen(who))
        this.ledgers.open(who, { order: this.#foundAt, state, place: this.#storedPlace(state) });
      return state !== undefined;
    });
  }

  /** Among the steps of `tokens`, puts `added` in place of those that `isReplaced` picks. */
  amend(tokens: string[], isReplaced: (step: Step) => boolean, added: TokenStep[] = []): void {
    this.ledgers.amend(this.open([...tokens, ...added.map(({ who }) => who)]), isReplaced, added);
    this.#board = undefined;
  }

  creature(id: string): Creature | undefined {
    const stored = this.#storedCreature(id);
    if (!stored) return undefined;
    const { ledgers } = this;
    const sitsHere = (other: string): boolean => ledgers.placeOf(other)?.saddle?.mount === id;
    const stays = stored.rider !== undefined && (!ledgers.isOpen(stored.rider) || sitsHere(stored.rider));
    const { saddle } = ledgers.placeOf(id) ?? stored;
    return { ...stored, ...ledgers.stateOf(id), saddle, rider: stays ? stored.rider : ledgers.tokens.find(sitsHere) };
  }

  get board(): Board {
    if (this.#board) return this.#board;
    const stored = this.#storedBoard;
    const pieces = new Map(stored.pieces);
    // Walls and ledges are still read only when they are first used.
    const board: Board = Object.create(stored, { pieces: { value: pieces } });
    const creatures = this.ledgers.tokens.flatMap((id) => this.creature(id) ?? []);
    for (const creature of creatures) {
      const piece = pieces.get(creature.id);
      const position = this.ledgers.placeOf(creature.id)?.position;
      const now = piece && position ? placed(piece, position, this.reader) : piece;
      if (now) pieces.set(now.id, { ...now, mount: creature.saddle?.mount, blocks: !has(creature, "dead") });
    }
    // A rider is wherever his mount is.
    for (const rider of new Set(creatures.flatMap(({ id, saddle, rider }) => (saddle ? id : (rider ?? []))))) {
      const piece = pieces.get(rider);
      const mount = pieces.get(piece?.mount ?? "");
      if (!piece || !mount) continue;
      const hasMoved = !isEqual(this.#positionOn(board, mount.id), this.#positionOn(stored, mount.id));
      const { elevationMetres } = mount;
      if (hasMoved || stored.pieces.get(rider)?.mount !== mount.id)
        pieces.set(rider, { ...piece, position: seatPosition(board, rider, mount.id), elevationMetres });
    }
    return (this.#board = board);
  }

  position(id: string): Position | undefined {
    return this.#positionOn(this.board, id);
  }

  /** The writes that turn the scene into this draft. */
  writes(): Change[] {
    const { ledgers } = this;
    const riders = ledgers.tokens.flatMap((id) => this.creature(id)?.rider ?? []);
    const moves = [...new Set([...ledgers.tokens, ...riders])].flatMap((who) => {
      const [was, is] = [this.#storedCreature(who)?.saddle, this.creature(who)?.saddle];
      const from = { saddle: was, position: this.#positionOn(this.#storedBoard, who) };
      return placeChanges(who, from, { saddle: is, position: this.position(who) }, ledgers.slides(was?.mount ?? who));
    });
    return [...ledgers.writes(), ...moves];
  }

  /** A rider is where his mount is. */
  footprint(id: string): string {
    return this.creature(id)?.saddle?.mount ?? id;
  }

  neighbours(id: string): string[] {
    const own = this.footprint(id);
    const { pieces } = this.board;
    const self = this.creature(id);
    // Off the map, a creature is next to those that it is locked with and nobody else.
    const locked = ((self && this.ruleSet.lockedWith?.(self)) ?? []).filter(
      (other) => !(pieces.has(own) && pieces.has(other)) && this.creature(other),
    );
    if (!pieces.has(own)) return locked;
    const near = neighboursOf(this.board, own).flatMap((other) => {
      const creature = this.creature(other);
      return !creature || creature.saddle ? [] : [other, ...(creature.rider === undefined ? [] : [creature.rider])];
    });
    return [...near.filter((other) => other !== id), ...locked];
  }

  distance(from: string, to: string): Distance {
    const [a, b] = [this.footprint(from), this.footprint(to)];
    const { pieces } = this.board;
    return pieces.has(a) && pieces.has(b) ? distanceBetween(this.board, a, b) : { cells: 0, metres: 0 };
  }

  walledOff(from: string, to: string, byMissile: boolean): boolean {
    const [a, b] = [this.footprint(from), this.footprint(to)];
    const { pieces } = this.board;
    return a !== b && pieces.has(a) && pieces.has(b) && isWalledOff(this.board, a, b, byMissile);
  }

  terrainAt(id: string): Terrain {
    const standing = this.footprint(id);
    const piece = this.board.pieces.get(standing);
    return piece && !this.creature(standing)?.flying ? this.reader.terrainAt(piece) : {};
  }

  ledgeBehind(id: string, { from = this.origin, metres, cells }: Push = { metres: 1, cells: 1 }): boolean {
    const pushed = this.footprint(id);
    if (this.board.ledges.length === 0 || !this.board.pieces.has(pushed)) return false;
    const rider = this.creature(pushed)?.rider;
    const push = { kind: "push", from, metres, cells } as const;
    return planPush(this.board, pushed, push, rider === undefined ? [] : [rider]).stoppedBy === "ledge";
  }

  move(movement: Movement & Pick<Consequence, "who">): Move {
    return planMove(this, movement);
  }
}
