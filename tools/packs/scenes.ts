import { type ActorDocument, DISPOSITIONS } from "./creatures.ts";
import { asset, idOf, named, type PackDocument } from "./document.ts";

type Cell = [column: number, row: number];

interface TokenSource {
  actor: string;
  side?: keyof typeof DISPOSITIONS;
  /** Its top left cell. A rider names an earlier token's actor in `rides` instead. */
  at?: Cell;
  rides?: string;
}

export interface SceneSource {
  name: string;
  map: string;
  grid: "squares" | "hexes";
  /** Width and height in metres. Walls and ledges are lists of corners, also in metres. */
  size: [number, number];
  walls?: Cell[][];
  ledges?: Record<string, { depth: number; edge?: string; landing?: string; corners: Cell[] }>;
  slippery?: Record<string, { steps: number; corners: Cell[] }>;
  tokens: TokenSource[];
}

const PIXELS_PER_METRE = 100;
const GRID_TYPES = { squares: 1, hexes: 2 };
const pixels = (metres: number): number => Math.round(metres * PIXELS_PER_METRE);

function corner(grid: SceneSource["grid"], [column, row]: Cell): { x: number; y: number } {
  if (grid === "squares") return { x: pixels(column), y: pixels(row) };
  return { x: pixels(column - (row % 2 ? 0 : 0.5)), y: pixels((row * Math.sqrt(3)) / 2) };
}

function tokens(scene: SceneSource, actors: Record<string, ActorDocument>): object[] {
  const placed: Record<string, { _id: string; x: number; y: number }> = {};
  return scene.tokens.map(({ actor: name, side, at, rides }, index) => {
    const { _id: actorId, prototypeToken } = named(actors, name, scene.name);
    const _id = idOf("token", scene.name, String(index));
    const token = { ...prototypeToken, _id, actorId, ...(side && { disposition: DISPOSITIONS[side] }) };
    if (at) return (placed[name] = { ...token, ...corner(scene.grid, at) });

    const mount = named(placed, String(rides), scene.name);
    const horse = named(actors, String(rides), scene.name);
    const military = horse.items.some(({ system }) => (system as { military?: boolean }).military);
    const saddle = { rider: _id, mount: mount._id, military, gait: "walk" };
    return { ...token, x: mount.x, y: mount.y, sort: 1, flags: { footing: { saddle } } };
  });
}

/** They stop movement only: one sees and shoots over a parapet or a fence. */
function walls(scene: SceneSource): object[] {
  return (scene.walls ?? []).flatMap((line) =>
    line.slice(1).map((end, index) => {
      const c = [...(line[index] ?? end), ...end].map(pixels);
      return { _id: idOf("wall", scene.name, c.join()), c, move: 20, sight: 0, light: 0, sound: 0, door: 0, ds: 0 };
    }),
  );
}

const REGIONS = {
  ledge: { label: "Ledge", color: "#c8553d" },
  slippery: { label: "Slippery ground", color: "#7fc4e0" },
};

/** One region for each area, with a behaviour that takes all but the area's corners as its data. */
function regions(
  scene: SceneSource,
  type: keyof typeof REGIONS,
  areas: Record<string, { corners: number[][] }> = {},
): object[] {
  const { label, color } = REGIONS[type];
  return Object.entries(areas).map(([name, { corners, ...system }]) => ({
    _id: idOf("region", scene.name, name),
    name,
    color,
    shapes: [{ type: "polygon", points: corners.flat().map(pixels), hole: false }],
    behaviors: [{ _id: idOf(type, scene.name, name), name: label, type, system }],
  }));
}

export function scene(source: SceneSource, order: number, actors: Record<string, ActorDocument>): PackDocument {
  const map = asset(`maps/${source.map}`);
  return {
    _id: idOf("scene", source.name),
    name: source.name,
    navigation: true,
    navOrder: order,
    width: pixels(source.size[0]),
    height: pixels(source.size[1]),
    padding: 0,
    background: { src: map },
    backgroundColor: "#1d1914",
    thumb: map,
    grid: { type: GRID_TYPES[source.grid], size: PIXELS_PER_METRE, distance: 1, units: "m", alpha: 0.2 },
    tokenVision: false,
    ownership: { default: 2 },
    tokens: tokens(source, actors),
    walls: walls(source),
    regions: [...regions(source, "ledge", source.ledges), ...regions(source, "slippery", source.slippery)],
  };
}
