/** Token movement: any update of a position is cut short by walls, surfaces and the scene's edge, measured, and announced. */
import type { Data } from "../protocol.ts";
import { collisions, piercesSurface } from "./collision.ts";
import { CONFIG, type MovementAction } from "./config.ts";
import { isV14 } from "./connection.ts";
import { isOnLevel } from "./documents/level.ts";
import type { Scene } from "./documents/scene.ts";
import type { Position, TokenDocument } from "./documents/token.ts";
import { between, partWay } from "./grid.ts";
import { Hooks } from "./hooks.ts";
import { storeHistory } from "./undo-history.ts";
import { randomID } from "./utils.ts";

export type Waypoint = Position & { action: string; checkpoint?: boolean; cost?: number };

export interface Section {
  waypoints: Waypoint[];
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

export interface Movement {
  id: string;
  chain: string[];
  method: string;
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  history: { recorded: Section; distance: number; cost: number; spaces: number };
  constrained: boolean;
  autoRotate: boolean;
  showRuler: boolean;
}

interface Order extends Partial<Pick<Movement, "id" | "chain" | "method" | "autoRotate" | "showRuler">> {
  waypoints?: Partial<Waypoint>[];
  constrainOptions?: { ignoreWalls?: boolean; ignoreCost?: boolean };
}

const POSITION_KEYS = ["x", "y", "elevation", "width", "height", "shape", "level"] as const;

function positionIn(data: Partial<Position>): Position {
  const keys = POSITION_KEYS.filter((key) => data[key] !== undefined && (key !== "level" || isV14()));
  return Object.fromEntries(keys.map((key) => [key, data[key]])) as unknown as Position;
}

export function actionOf({ action }: Waypoint): MovementAction {
  const config = CONFIG.Token.movement.actions[action];
  if (!config) throw new Error(`"${action}" is not a movement action.`);
  return config;
}

/** The positions on the way, a cell at a time, ending with `to`. */
function stepsOf(token: TokenDocument, { grid }: Scene, from: Position, to: Waypoint): Waypoint[] {
  const { spaces } = grid.measurePath([token.getCenterPoint(from), token.getCenterPoint(to)]);
  if (actionOf(to).teleport || spaces < 2) return [to];
  return Array.from({ length: spaces }, (_, step) => {
    const { x, y } = token.getSnappedPosition({ ...to, ...partWay(from, to, (step + 1) / spaces) });
    const elevation = from.elevation + ((to.elevation - from.elevation) * (step + 1)) / spaces;
    return step + 1 === spaces ? to : { ...to, x: Math.round(x), y: Math.round(y), elevation };
  });
}

/** What the regions that modify movement cost make of a step. Only a token on the canvas feels them. */
function difficultyOf(token: TokenDocument, scene: Scene, step: Waypoint): number {
  const action = actionOf(step);
  if (!token.object || action.teleport) return 1;
  let product = 1;
  for (const region of scene.regions) {
    for (const { difficulties = {} } of region._behaviours("modifyMovementCost")) {
      if (!isOnLevel(region, step.level) || !region.testPoint(token.getCenterPoint(step))) continue;
      const byAction = difficulties as Record<string, number>;
      product *= action.deriveTerrainDifficulty?.(byAction) ?? byAction[step.action] ?? 1;
    }
  }
  return product;
}

/** A waypoint that has a cost already keeps it. */
function measure(token: TokenDocument, scene: Scene, origin: Position, path: Waypoint[], terrain = true): Section {
  const section: Section = { waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 };
  const centres = [token.getCenterPoint(origin)];
  let from = origin;
  for (const waypoint of path) {
    const action = actionOf(waypoint);
    const costOf = action.getCostFunction?.(token, {});
    let cost = 0;
    for (const step of stepsOf(token, scene, from, waypoint)) {
      const [last = step, next] = [centres.at(-1), token.getCenterPoint(step)];
      const { distance: flat, spaces, diagonals } = scene.grid.measurePath([last, next]);
      const rise = Math.abs(next.elevation - last.elevation);
      const distance = scene.grid.isGridless ? Math.hypot(flat, rise) : Math.max(flat, rise);
      centres.push(next);
      if (action.measure === false) continue;
      const [a, b] = [{ ...scene.grid.getOffset(last) }, { ...scene.grid.getOffset(next) }];
      const base = distance * (terrain ? difficultyOf(token, scene, step) : 1);
      cost += costOf?.(base, a, b, distance, { ...step }) ?? base * (isV14() ? (action.costMultiplier ?? 1) : 1);
      section.distance += distance;
      section.spaces += spaces;
      section.diagonals += diagonals;
    }
    cost = waypoint.cost ?? cost;
    section.cost += cost;
    section.waypoints.push({ ...waypoint, cost });
    from = waypoint;
  }
  return section;
}

/** As much of the path as can be travelled. Walls count only on the scene that this tab views. */
function constrain(token: TokenDocument, scene: Scene, origin: Position, path: Waypoint[], order: Order): Waypoint[] {
  const { ignoreWalls, ignoreCost } = order.constrainOptions ?? {};
  const travelled: Waypoint[] = [];
  let from = origin;
  for (const waypoint of path) {
    const start = token.getCenterPoint(from);
    const walled = token.object && !ignoreWalls && actionOf(waypoint).walls !== null;
    const hitOn = (to: Waypoint) => (walled ? collisions(start, token.getCenterPoint(to), from.level)[0] : undefined);
    const free = (to: Waypoint): boolean => {
      const end = token.getCenterPoint(to);
      const affordable = ignoreCost || Number.isFinite(measure(token, scene, from, [to]).cost);
      const isFloored = walled && piercesSurface(start, end, from.level);
      return affordable && scene.dimensions.rect.contains(end.x, end.y) && !hitOn(to) && !isFloored;
    };
    if (free(waypoint)) {
      travelled.push((from = waypoint));
      continue;
    }
    const steps = stepsOf(token, scene, from, waypoint);
    const hit = scene.grid.isGridless && hitOn(waypoint);
    if (hit) {
      const { x, y } = partWay(from, waypoint, Math.max(0, between(start, hit) - 2) / between(from, waypoint));
      steps.unshift({ ...waypoint, x: Math.round(x), y: Math.round(y) });
    }
    const last = steps[steps.findIndex((step) => !free(step)) - 1];
    return last ? [...travelled, last] : travelled;
  }
  return travelled;
}

/** A package that measures a path gets no terrain with it. The ruler does. */
export function measurePath(token: TokenDocument, given: Partial<Waypoint>[], { terrain = false } = {}): Section {
  const [origin = token._source, ...path] = completePath(token, given);
  if (!token.parent) throw new Error("This token is on no scene.");
  return measure(token, token.parent, origin, path, terrain);
}

/** What a waypoint leaves out stays as it was at the one before. */
function completePath(token: TokenDocument, waypoints: Partial<Waypoint>[]): Waypoint[] {
  let at = positionIn(token._source);
  return waypoints.map(({ action = token.movementAction, checkpoint = false, ...given }) => {
    at = { ...at, ...positionIn(given) };
    if (!Number.isFinite(at.x + at.y + at.elevation)) throw new Error("A waypoint is not a position.");
    return { ...at, x: Math.round(at.x), y: Math.round(at.y), action, checkpoint };
  });
}

function orderFor(token: TokenDocument, options: Data): Order {
  const order = (options.movement as Record<string, Order> | undefined)?.[token.id] ?? {};
  // It comes as a measured walk, and takes the token's recorded movement back with it.
  if (options.isUndo) return { method: "undo", constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  if (!isV14() || order.waypoints) return order;
  return { ...order, constrainOptions: options.constrainOptions as Order["constrainOptions"] };
}

/** Rewrites an update so that it ends where the token can get to. False if the movement is vetoed. */
export async function planMovement(token: TokenDocument, changes: Data, options: Data): Promise<boolean> {
  const isAllowed = await plan(token, changes, options);
  if (isAllowed) storeHistory(token, changes, options);
  return isAllowed;
}

async function plan(token: TokenDocument, changes: Data, options: Data): Promise<boolean> {
  const [scene, order, origin] = [token.parent, orderFor(token, options), positionIn(token._source)];
  const asked = positionIn(changes);
  const moves = POSITION_KEYS.some((key) => key in asked && asked[key] !== origin[key]);
  if (!scene || !(order.waypoints || moves)) return true;

  const path = completePath(token, order.waypoints ?? [asked]);
  const travelled = constrain(token, scene, origin, path, order);
  const stop = travelled.findIndex(({ checkpoint }) => checkpoint) + 1 || travelled.length;
  const destination = positionIn(travelled[stop - 1] ?? origin);
  Object.assign(changes, destination);
  if (!travelled.length) return true;

  const [start, ...walked] = token.movementHistory;
  const recorded = measure(token, scene, start ?? origin, walked);
  const movement: Movement = {
    id: order.id ?? randomID(),
    chain: order.chain ?? [],
    method: order.method ?? "api",
    origin,
    destination,
    passed: measure(token, scene, origin, travelled.slice(0, stop)),
    pending: measure(token, scene, destination, travelled.slice(stop)),
    history: { recorded, distance: recorded.distance, cost: recorded.cost, spaces: recorded.spaces },
    constrained: travelled.at(-1) !== path.at(-1),
    autoRotate: order.autoRotate ?? false,
    showRuler: order.showRuler ?? false,
  };
  if ((await token._preUpdateMovement(movement, options)) === false) return false;
  if (!Hooks.call("preMoveToken", token, movement, options)) return false;
  if (token.combatant?.parent?.started && !options.isUndo) {
    const first = start ?? { ...origin, action: "displace", cost: 0 };
    changes._movementHistory = [first, ...walked, ...movement.passed.waypoints];
  }
  options._movement = { ...(options._movement as Data), [token.id]: movement };
  plans.set(token, movement);
  return true;
}

const plans = new WeakMap<TokenDocument, Movement>();

/** One operation for each checkpoint. v13 resolves after the first and v14 after the last. */
export async function moveToken(token: TokenDocument, waypoints: Partial<Waypoint>[], options: Data): Promise<boolean> {
  const { method, autoRotate, showRuler, constrainOptions, chain = [], ...rest } = options;
  const order = { waypoints, method, autoRotate, showRuler, constrainOptions, chain };
  const updated = await token.update({}, { ...rest, movement: { [token.id]: order } });
  const movement = plans.get(token);
  if (!updated || !movement) return false;
  if (!movement.pending.waypoints.length) return !isV14() || !movement.constrained;
  const onward = moveToken(token, movement.pending.waypoints, { ...options, chain: [...movement.chain, movement.id] });
  return isV14() ? onward : true;
}
