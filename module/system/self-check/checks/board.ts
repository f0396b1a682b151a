import { planPush } from "../../../board/push.ts";
import type { Point } from "../../../board/types.ts";
import { apart, minus, plus, times } from "../../../board/vector.ts";
import type { Movement } from "../../../foundry/board/move.ts";
import { forceMove } from "../../../foundry/board/move.ts";
import { readBoard } from "../../../foundry/board/read.ts";
import { creatureOf } from "../../../foundry/actors/creatures.ts";
import { setStatus } from "../../../foundry/actors/statuses.ts";
import { KNEELING_COST } from "../../../rules/mechanics/rising.ts";
import { expectSame, expectSoon, hookCalls } from "./assert.ts";
import { play } from "./fight.ts";
import { type GridName, type Placed, placeOf, placeToken, roundedPoint, sceneOf, view } from "./scratch.ts";

type MoveCall = [TokenDocument, Movement & { passed: { cost: number } }];

const MIDDLE = { x: 1000, y: 1000 };
/** Positions are stored in whole pixels, and hexes do not begin on them. */
const SLACK = 2;

const centreOf = (token: Placed, at = placeOf(token)): Point => roundedPoint(token.getCenterPoint(at));

function expectNear(what: string, found: Point, wanted: Point): void {
  if (!(apart(found, wanted) <= SLACK)) expectSame(what, roundedPoint(found), roundedPoint(wanted));
}

/** The way from a cell to each of its neighbours, as Foundry has it. */
function stepsOf({ grid }: Scene.Implementation): Point[] {
  const from = grid.getCenterPoint(MIDDLE);
  return grid.getAdjacentOffsets(MIDDLE).map((offset) => minus(grid.getCenterPoint(offset), from));
}

function push(scene: Scene.Implementation, token: Placed, step: Point, metres: number) {
  return planPush(readBoard(scene), token.id, { kind: "push", from: minus(centreOf(token), step), metres });
}

/** Tokens of three sizes are pushed in every direction, and have to end on Foundry's grid. */
export async function pushes(name: GridName): Promise<void> {
  const scene = sceneOf(name);
  for (const cells of [1, 2, 3]) {
    const token = await placeToken(scene, MIDDLE, { cells });
    const start = placeOf(token);
    for (const step of stepsOf(scene)) {
      const { position } = push(scene, token, step, 2);
      expectNear(`BaseGrid#getAdjacentOffsets (${cells})`, position, plus(start, times(step, 2)));
      expectNear(`TokenDocument#getSnappedPosition (${cells})`, token.getSnappedPosition(position), position);
    }
    const cellOffsets = readBoard(scene).pieces.get(token.id)?.cellOffsets ?? [];
    expectSame("TokenDocument#getOccupiedGridSpaceOffsets", cellOffsets.length >= cells, true);
    for (const point of cellOffsets.map((offset) => plus(start, offset)))
      expectNear(`BaseGrid#getCenterPoint (${cells})`, scene.grid.getCenterPoint(point), point);
    // The scene is not in view, as when a player strikes while the GM looks elsewhere.
    const { position } = push(scene, token, { x: 100, y: 10 }, 1);
    await forceMove(token, position, "push");
  }
}

/** A push stops at a shut door and passes an open one, just where Foundry's own test says so. */
export async function walls(name: GridName): Promise<void> {
  const scene = sceneOf(name);
  const token = await placeToken(scene, MIDDLE);
  const [step = MIDDLE] = stepsOf(scene).filter((each) => Math.hypot(each.x, each.y) < 110);
  const from = centreOf(token);
  const along = (cells: number): Point => roundedPoint(plus(from, times(step, cells)));
  const across = { x: -2 * step.y, y: 2 * step.x };
  const [a, b] = [roundedPoint(plus(along(2.6), across)), roundedPoint(minus(along(2.6), across))];
  const [door] =
    (await scene.createEmbeddedDocuments("Wall", [{ c: [a.x, a.y, b.x, b.y], door: CONST.WALL_DOOR_TYPES.DOOR }])) ??
    [];
  await view(scene);
  const levelId: unknown = Reflect.get(token._source, "level");
  const level = levelId && (Reflect.get(scene, "levels") as Map<unknown, unknown>).get(levelId);
  const options = { type: "move", mode: "any", ...(!!level && { level }) } as const;
  const collides = (to: Point): unknown => CONFIG.Canvas.polygonBackends.move.testCollision(from, to, options);

  const stopped = push(scene, token, step, 5);
  expectSame("WallDocument#_source", [stopped.stoppedBy, stopped.metres], ["wall", 2]);
  expectSame("testCollision", [collides(centreOf(token, stopped.position)), collides(along(3))], [false, true]);
  await door?.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
  const through = push(scene, token, step, 5);
  await expectSoon("testCollision (open door)", () => [through.metres, collides(along(5))], [5, false]);
  const calls = await hookCalls<MoveCall>("preMoveToken", () => forceMove(token, through.position, "push"));
  const movement = calls.find(([which]) => which === token)?.[1];
  expectSame("TokenDocument#move", [placeOf(token), movement?.passed.cost], [through.position, 0]);
}

export async function ledge(): Promise<void> {
  const scene = sceneOf("squares");
  const token = await placeToken(scene, { x: 500, y: 300 });
  const shapes = [{ type: "polygon", points: [700, 200, 1000, 200, 1000, 500, 700, 500] }];
  const data = { name: scene.name, shapes, behaviors: [{ type: "ledge" }] };
  await scene.createEmbeddedDocuments("Region", [data as RegionDocument.CreateData]);
  const { stoppedBy, metres } = push(scene, token, { x: 100, y: 0 }, 4);
  expectSame("RegionDocument#testPoint", [stoppedBy, metres], ["ledge", 1]);
}

/** What the movement hooks tell of a walk, on two feet and on one knee. */
export async function walking(): Promise<void> {
  const token = await placeToken(sceneOf("squares"), MIDDLE);
  await view(sceneOf("squares"));
  for (const [hook, x, factor] of [["preMoveToken", 1200, 1] as const, ["moveToken", 1000, KNEELING_COST] as const]) {
    await setStatus(token.actor, "kneeling", factor > 1);
    const calls = await hookCalls<MoveCall>(hook, () => token.move({ x, action: "walk" }, { animate: false }));
    const { passed, pending, chain } = calls.find(([which]) => which === token)?.[1] ?? {};
    const told = [
      passed?.distance,
      passed?.spaces,
      passed?.cost,
      pending?.distance,
      chain,
      passed?.waypoints.at(-1)?.x,
    ];
    expectSame(hook, told, [2, 2, 2 * factor, 0, [], x]);
  }
}

export async function riding(): Promise<void> {
  const scene = sceneOf("squares");
  const rider = await placeToken(scene, { x: 900, y: 1000 });
  const mount = await placeToken(scene, MIDDLE, { actor: "mount", cells: 2, beside: true });
  await play({ action: "mount", actor: rider, targets: [mount], inputs: {} });
  expectSame("TokenDocument#flags", creatureOf(rider)?.saddle?.mount, mount.id);
  const seat = placeOf(rider);
  await mount.move({ x: MIDDLE.x + 300 }, { animate: false });
  await expectSoon("moveToken", () => placeOf(rider), { x: seat.x + 300, y: seat.y });
}
