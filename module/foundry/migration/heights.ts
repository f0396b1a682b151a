// Version 0.2.0 stored a faller below the map, knew no level in a place, and took a ledge's top for the end of its reach.
import { baseOf, onFloor } from "../../board/floors.ts";
import { least } from "../../board/vector.ts";
import { placed, positionOf } from "../../flow/plan/layout.ts";
import type { Position } from "../../rules/engine/creature.ts";
import { isEqual, isPlainObject } from "../../rules/util/paths.ts";
import { hasWings } from "../board/height.ts";
import { putAt } from "../board/move.ts";
import { metresPerUnitOf } from "../board/read.ts";
import { sceneReaderOf } from "../board/scene-reader.ts";
import { idOf, storedToken } from "../board/source.ts";
import { rangeOf } from "../board/terrain.ts";
import { documentType } from "../package.ts";

const ledgesOf = (region: RegionDocument) => region.behaviors.filter(({ type }) => type === documentType("ledge"));

const scenesWithLedges = (): Scene.Implementation[] =>
  game.scenes.filter(({ regions }) => regions.some((region) => ledgesOf(region).length > 0));

/** Where those stand whom the region would have caught: its depth above the ground, unless all stand elsewhere. */
function rimOf(scene: Scene, region: RegionDocument, top: number): number {
  const bottom = region._source.elevation.bottom ?? -Infinity;
  const depth = Math.max(...ledgesOf(region).map(({ system }) => Number(Reflect.get(system, "depth"))));
  const heights = scene.tokens.contents
    .map((token) => ({ token, elevation: storedToken(token).elevation }))
    .filter(({ token, elevation }) => elevation >= Math.max(0, bottom) && elevation <= top && !hasWings(token))
    .map(({ elevation }) => elevation);
  const count = (height: number): number => heights.filter((each) => each === height).length;
  const tower = depth / metresPerUnitOf(scene);
  const usual = heights.find((height) => Math.abs(height - tower) < 0.05) ?? least(heights, (height) => -count(height));
  return usual ?? Math.min(top, Math.max(bottom, tower));
}

/** A ledge's top is now its rim. */
export async function lowerRims(): Promise<void> {
  for (const scene of scenesWithLedges()) {
    for (const region of scene.regions.filter((each) => ledgesOf(each).length > 0)) {
      const { top } = rangeOf(scene, region);
      const rim = top === null ? top : rimOf(scene, region, top);
      if (rim !== top) await region.update({ elevation: { top: rim } });
    }
  }
}

/** A place as it is stored now. Only a ledge ever took a token below the map: without one, that is the GM's cellar. */
function upgraded(scene: Scene.Implementation, who: string, position: Position): Position {
  const reader = sceneReaderOf(scene);
  const board = reader.board();
  const found = board.pieces.get(who);
  if (!found) return position;
  const piece = { ...placed(found, position, reader), level: found.level };
  const base = baseOf(board, piece.level);
  const hasFallen = piece.elevationMetres < base - 0.01 && scenesWithLedges().includes(scene);
  return positionOf(hasFallen ? onFloor(board, { ...piece, elevationMetres: base }, piece.position) : piece, reader);
}

/** Alters every place that a card has stored, wherever it is. Call it while the tokens are still on their old levels. */
export function upgradePlaces(sceneId: string, card: object): void {
  const scene = game.scenes.get(sceneId);
  const visit = (value: unknown, owner: unknown): void => {
    if (Array.isArray(value)) for (const each of value) visit(each, owner);
    if (!isPlainObject(value) || !scene) return;
    const who = value.who ?? (isPlainObject(value.cause) ? value.cause.who : owner);
    for (const [key, inner] of Object.entries(value)) {
      const isPlace = value.kind === "position" ? key === "from" || key === "to" : key === "position";
      if (isPlace && isPlainObject(inner)) value[key] = upgraded(scene, String(who), inner as unknown as Position);
      else visit(inner, who);
    }
  };
  visit(card, undefined);
}

/** Brings the fallen back into sight. */
export async function raiseFallen(): Promise<void> {
  for (const scene of scenesWithLedges()) {
    const reader = sceneReaderOf(scene);
    const board = reader.board();
    for (const token of scene.tokens) {
      const piece = board.pieces.get(idOf(token));
      if (!piece || piece.elevationMetres >= baseOf(board, piece.level)) continue;
      const from = positionOf(piece, reader);
      const to = upgraded(scene, piece.id, from);
      if (!isEqual(from, to)) await putAt(token, from, to, "place");
    }
  }
}
