import { DATA_FORMAT } from "../../module/foundry/migration/format.ts";
import { HUMAN_BODY, type Body } from "../../module/rules/engine/creature.ts";
import { readData } from "../package/files.ts";
import { asset, idOf, type PackDocument } from "./document.ts";
import { type Equipment, item, readEquipment } from "./equipment.ts";

export const DISPOSITIONS = { friendly: 1, neutral: 0, hostile: -1 };
/** Foundry's numbers for who sees a token's name and bars. */
const SHOWN = { hover: 30, owner: 40, always: 50 };

/** Whatever is not listed here becomes the actor's `system` data. */
interface CreatureSource {
  type?: "character" | "npc";
  art: string;
  side?: keyof typeof DISPOSITIONS;
  /** The token's width and height. */
  cells?: number;
  body?: Partial<Body>;
  /** One paragraph. */
  biography: string;
  /** Names from `packs/equipment/`: in hand or worn, and merely carried. */
  items: string[];
  stowed?: string[];
}

export interface ActorDocument extends PackDocument {
  prototypeToken: { width: number; height: number; [field: string]: unknown };
  items: PackDocument[];
}

function actor(name: string, source: CreatureSource, equipment: Equipment): ActorDocument {
  const { type = "npc", art, side = "hostile", cells = 1, body, items, stowed = [], ...system } = source;
  const img = asset(`tokens/${art}`);
  const isCharacter = type === "character";
  return {
    _id: idOf("actor", name),
    name,
    type,
    img,
    system: {
      formatVersion: DATA_FORMAT,
      body: { ...HUMAN_BODY, ...body },
      ...system,
      biography: `<p>${source.biography}</p>`,
    },
    prototypeToken: {
      name,
      actorLink: isCharacter,
      disposition: DISPOSITIONS[side],
      width: cells,
      height: cells,
      depth: cells,
      texture: { src: img },
      lockRotation: true,
      sight: { enabled: isCharacter },
      displayName: SHOWN.hover,
      displayBars: isCharacter ? SHOWN.always : SHOWN.owner,
      bar1: { attribute: "health" },
      bar2: { attribute: "actionPoints" },
    },
    items: [...items, ...stowed].map((carried, index) => ({
      ...item(equipment, carried, name, index < items.length),
      sort: (index + 1) * 1000,
    })),
    effects: [],
  };
}

export function creaturePack(): ActorDocument[] {
  const equipment = readEquipment();
  const creatures = readData<Record<string, CreatureSource>>("packs/creatures.yaml");
  return Object.entries(creatures).map(([name, source]) => actor(name, source, equipment));
}
