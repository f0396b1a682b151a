// A world as plain data: what Foundry would store, and nothing of how it stores it.
import type { Ledge, Level, Point, Wall } from "../../module/board/types.ts";
import type { Ledger, Snapshot } from "../../module/flow/ledger/ledger.ts";
import type { Marks, StoredCard } from "../../module/flow/ports.ts";
import type { Bonus, Position, Saddle } from "../../module/rules/engine/creature.ts";
import type { HouseValues } from "../../module/rules/engine/house.ts";

/** An item's stored data, with a section for each rule set. */
export interface Item extends Record<string, unknown> {
  id: string;
  name: string;
  type: string;
}

export interface Actor {
  /** A player owns it. An unlinked token has an actor of its own, which goes with it. */
  kind: "character" | "npc" | "unlinked";
  name: string;
  side: number;
  /** Its token's width and height. */
  cells: number;
  state: Snapshot;
  items: Item[];
  /** What the rules see in place of what its items come to. */
  gear?: object;
  /** What its effects would give. */
  bonuses?: Bonus[];
  ledger?: Ledger;
  marks?: Marks;
}

export interface Token {
  actor: string;
  position: Position;
  saddle?: Saddle;
  hidden?: boolean;
  hasWings?: boolean;
  hovers?: boolean;
}

/** A rectangle, in pixels. */
export interface Area extends Point {
  width: number;
  height: number;
  /** Left out: every level. */
  levels?: string[];
}

export interface Combat {
  id: string;
  round: number;
  turn: number;
  /** Tokens, or actors that have none. */
  order: string[];
}

/** Its one scene has squares of a metre. */
export const SCENE = "scene";
export const CELL = 100;

export interface World {
  ruleSet: string;
  /** By rule set: what differs from the defaults. */
  house: Record<string, HouseValues>;
  /** Whose rolls wait for a click. */
  asks: Actor["kind"][];
  bounds: Area;
  walls: Wall[];
  ledges: (Area & Partial<Omit<Ledge, "depthMetres">> & { depth?: number; top?: number })[];
  /** How high each is, is its `metres`. */
  platforms: (Area & { metres: number })[];
  surfaces: (Area & { metres: number; holes?: Area[] })[];
  /** None, as on v13. The first has Foundry's id for it. */
  levels: Level[];
  slippery: (Area & { steps: number })[];
  actors: Record<string, Actor>;
  tokens: Record<string, Token>;
  combats: Combat[];
  cards: Record<string, StoredCard>;
}

export function emptyWorld(ruleSet: string, columns = 40, rows = 40): World {
  const bounds = { x: 0, y: 0, width: columns * CELL, height: rows * CELL };
  const map = { bounds, walls: [], ledges: [], platforms: [], surfaces: [], levels: [], slippery: [] };
  return { ruleSet, house: {}, asks: [], ...map, actors: {}, tokens: {}, combats: [], cards: {} };
}

/** The key of the actor that a token's or an actor's id stands for. */
export function actorKeyOf({ tokens, actors }: World, id: string): string | undefined {
  const key = tokens[id]?.actor ?? (actors[id]?.kind === "unlinked" ? undefined : id);
  return key !== undefined && key in actors ? key : undefined;
}

export function actorOf(world: World, id: string): Actor | undefined {
  return world.actors[actorKeyOf(world, id) ?? ""];
}

/** Where a creature is in the combat whose clock it goes by: that of its marks, or else the first. A mount has its rider's turn. */
export function turnOf(world: World, id: string): { combat: Combat; turn: "ahead" | "now" | "over" } | undefined {
  const rider = Object.keys(world.tokens).find((each) => world.tokens[each]?.saddle?.mount === id);
  const marked = actorOf(world, id)?.marks?.fight;
  const turns = world.combats.flatMap((combat) => {
    const indexOf = (who = ""): number =>
      combat.order.findIndex((each) => actorOf(world, each) === actorOf(world, who));
    const index = rider !== undefined && indexOf(rider) >= 0 ? indexOf(rider) : indexOf(id);
    const turn = index > combat.turn ? "ahead" : index === combat.turn ? "now" : "over";
    return index < 0 || !actorOf(world, id) ? [] : ({ combat, turn } as const);
  });
  return turns.find(({ combat }) => marked?.startsWith(`${combat.id} `)) ?? turns[0];
}
