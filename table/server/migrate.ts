import { DEFAULT_LEVEL } from "../hierarchy.ts";
import type { Generation, Source } from "../protocol.ts";

/**
 * A stored scene, with its background where this version looks for it. Only the server does this: a scene that a
 * v14 client creates in v13's shape has no background.
 */
export function migrateScene(scene: Source, generation: Generation): Source {
  const [level] = (scene.levels ?? []) as Source[];
  if (generation === 13) return level ? { background: level.background, ...scene } : scene;
  if (level || !scene.background) return scene;
  return { ...scene, levels: [{ _id: DEFAULT_LEVEL, name: "Level", background: scene.background }] };
}
