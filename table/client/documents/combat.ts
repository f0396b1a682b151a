import type { Data } from "../../protocol.ts";
import { canvas } from "../canvas.ts";
import type { Schema } from "../fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { offerClass, offerFields } from "../surface.ts";
import type { Combatant } from "./combatant.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { basics, EmbeddedField, flag, number, ReferenceField, typed } from "./schema.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

function stateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

/** The turn methods, for each turn passed on the way forward. Going back runs none. */
async function runTurnEvents(combat: Combat, prior: TurnState, current: TurnState): Promise<void> {
  const { turns } = combat;
  const count = turns.length;
  const placeOf = ({ round, turn }: TurnState): number => (round ? (round - 1) * count + (turn ?? 0) : -1);
  const [from, to] = [placeOf(prior), placeOf(current)];
  const contextAt = (place: number, skipped: boolean) => ({
    round: Math.floor(place / count) + 1,
    turn: place % count,
    skipped,
  });
  for (let place = from; place < to && count; place++) {
    const [ending, starting] = [turns[place % count], turns[(place + 1) % count]];
    if (ending) await combat._onEndTurn(ending, contextAt(place, place !== from));
    if ((place + 1) % count === 0) await combat._onStartRound(contextAt(place + 1, false));
    await starting?.token?.clearMovementHistory();
    if (starting) await combat._onStartTurn(starting, contextAt(place + 1, place + 1 !== to));
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      ...typed("Combat", ["base"]),
      scene: new ReferenceField(),
      active: flag(),
      round: number(0, { min: 0, integer: true }),
      turn: number(null, { min: 0, integer: true }),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    if (!Object.hasOwn(this, "current")) this.previous = this.current = stateOf(this);
    offerFields(this);
  }

  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get scene(): Scene | null {
    return game.scenes.get(this._source.scene as string) ?? null;
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === canvas.scene);
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  getCombatantsByToken(token: string | Document): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async _goTo(hook: string, changes: { round: number; turn: number | null }, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  startCombat(): Promise<this> {
    return this._goTo("combatStart", { round: 1, turn: 0 }, 1);
  }
  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this._goTo("combatTurn", { round: this.round, turn }, 1);
  }
  previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this._goTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }
  nextRound(): Promise<this> {
    return this._goTo("combatRound", { round: this.round + 1, turn: 0 }, 1);
  }
  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return this._goTo("combatRound", { round, turn: round ? Math.max(this.turns.length - 1, 0) : null }, -1);
  }
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }
  async activate(): Promise<void> {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}

  /** The order has changed. The turn stays with whoever had it, or passes on if they have left. */
  _reorder(userId: string): void {
    const kept = this.setupTurns().findIndex(({ id }) => id === this.current.combatantId);
    if (!this.started || kept === this.turn) return;
    const turn = kept >= 0 ? kept : Math.max(0, Math.min(this.turn ?? 0, this.turns.length - 1));
    this.turn = turn;
    if (kept >= 0) this.current = stateOf(this);
    else this._announceTurn();
    if (userId === game.userId) this.update({ turn }).catch(console.error);
  }

  _announceTurn(): void {
    const [prior, current] = [this.current, stateOf(this)];
    if (prior.round === current.round && prior.combatantId === current.combatantId) return;
    [this.previous, this.current] = [prior, current];
    if (game.user.isActiveGM) runTurnEvents(this, prior, current).catch(console.error);
    Hooks.callAll("combatTurnChange", this, prior, current);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._announceTurn();
  }
}
offerClass("Combat", Combat);
