import { readData } from "../package/files.ts";
import { creaturePack } from "./creatures.ts";
import { asset, idOf, type PackDocument } from "./document.ts";
import { macroPack } from "./macros.ts";
import { type SceneSource, scene } from "./scenes.ts";

interface AdventureSource {
  name: string;
  caption: string;
  description: string;
  /** Files beside it. */
  scenes: string[];
}

/** The sample fights, with every creature that stands in one of them. */
export function adventurePack(): PackDocument[] {
  const { scenes: files, ...adventure } = readData<AdventureSource>("packs/adventure/adventure.yaml");
  const scenes = files.map((file) => readData<SceneSource>(`packs/adventure/${file}`));
  const cast = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)));
  const actors = creaturePack().filter(({ name }) => cast.has(name));
  const byName = Object.fromEntries(actors.map((actor) => [actor.name, actor]));
  return [
    {
      ...adventure,
      _id: idOf("adventure"),
      img: asset(`maps/${scenes[0]?.map}`),
      actors,
      scenes: scenes.map((source, order) => scene(source, order, byName)),
      macros: macroPack(),
    },
  ];
}
