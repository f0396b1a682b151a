import { heightOf } from "../../../board/floors.ts";
import { behaviourOf, isShown, markRegion } from "../../../foundry/board/marking.ts";
import { forceAlong } from "../../../foundry/board/move.ts";
import { readBoard } from "../../../foundry/board/read.ts";
import { storedToken } from "../../../foundry/board/source.ts";
import { formatLength } from "../../../foundry/i18n.ts";
import { expectSame, expectSoon, hookCalls } from "./assert.ts";
import { whileOpen } from "./interface.ts";
import { type Placed, placeOf, placeToken, sceneOf, view } from "./scratch.ts";

/** What v14 adds to a scene. */
interface Storeyed {
  levels: { contents: { id: string }[] };
  createEmbeddedDocuments(type: "Level", data: object[]): Promise<{ id: string }[]>;
  getSurfaces(filter: { type: "move" }): { elevation: number }[];
  view(options: { level: string }): Promise<unknown>;
}

const square = (from: number, to: number, hole = false) =>
  ({ type: "rectangle", x: from, y: from, width: to - from, height: to - from, hole }) as const;

async function createRegion(scene: Scene.Implementation, data: object): Promise<RegionDocument> {
  const named = { name: scene.name, ...data } as RegionDocument.CreateData;
  const [region] = (await scene.createEmbeddedDocuments("Region", [named])) ?? [];
  expectSame("Scene#createEmbeddedDocuments (Region)", !!region, true);
  return region as unknown as RegionDocument;
}

function heightOn(scene: Scene.Implementation, { id }: Placed): number | undefined {
  const board = readBoard(scene);
  const piece = board.pieces.get(id);
  return piece && heightOf(board, piece);
}

/** A pit is made around a token, which shows its depth until the pit is gone. */
export async function marking(): Promise<void> {
  const scene = sceneOf("hexRows");
  const token = await placeToken(scene, { x: 1600, y: 1600 });
  await view(scene);
  const words = (): unknown => token.object?.tooltip?.text;
  const region = await createRegion(scene, { shapes: [square(1400, 1900)] });
  await markRegion(region, { kind: "ledge", system: { depth: 6 }, isShown: true }, true);
  expectSame("RegionDocument#update", [isShown(region), heightOn(scene, token)], [true, -6]);
  await expectSoon("Token#tooltip", words, `−${formatLength(6, scene)}`);
  await whileOpen(behaviourOf(region, "ledge")?.sheet as foundry.applications.api.ApplicationV2, (root) =>
    expectSoon("renderRegionBehaviorConfig", () => root.querySelector<HTMLInputElement>(".footing-length")?.value, "6"),
  );
  await region.delete();
  await expectSoon("Token#renderFlags", words, "");

  const activate = async (control: string, tool: string): Promise<unknown> => ui.controls?.activate({ control, tool });
  try {
    const calls = await hookCalls("renderSceneControls", () => activate("regions", "rectangle"));
    const seen = [calls.length > 0, ui.controls?.control?.name, canvas.regions?.controlled.length];
    expectSame("SceneControls#activate", seen, [true, "regions", 0]);
  } finally {
    await activate("tokens", "select");
  }
}

/** v14 only. A token goes up to a floor with a hole, and down through that floor again, as after a fall and its Undo. */
export async function levels(): Promise<void> {
  const scene = sceneOf("hexColumns");
  const storeyed = scene as unknown as Storeyed;
  const token = await placeToken(scene, { x: 500, y: 500 });
  const ground = storeyed.levels.contents[0]?.id ?? "";
  const elevation = { bottom: 30, top: 40 };
  const [made] = await storeyed.createEmbeddedDocuments("Level", [{ name: scene.name, elevation }]);
  const upper = made?.id ?? "";
  const behaviors = [{ type: "defineSurface", system: { placement: "bottom", move: true } }];
  const shapes = [square(300, 1300), square(800, 1100, true)];
  await createRegion(scene, { shapes, elevation, levels: [upper], behaviors });
  await view(scene);
  await storeyed.view({ level: upper });

  const theirs = storeyed.getSurfaces({ type: "move" }).map((surface) => surface.elevation);
  const ours = readBoard(scene).surfaces?.map(({ metres, covers }) => [
    metres,
    ...[500, 950].map((at) => covers({ x: at, y: at })),
  ]);
  expectSame("Scene#getSurfaces", [theirs, ours], [[30], [[30, true, false]]]);
  for (const [level, height] of [[upper, 30] as const, [ground, 0] as const]) {
    await forceAlong(token, [{ ...placeOf(token), elevation: height, level }], height > 0 ? "place" : "push");
    expectSame("TokenDocument#move (level)", [storedToken(token).level, heightOn(scene, token)], [level, height]);
  }
}
