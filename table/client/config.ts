import type { Data } from "../protocol.ts";
import type { TypeDataModel } from "./data-model.ts";
import { randomUniform } from "./dice.ts";
import type { Document } from "./documents/document.ts";
import type { Roll } from "./roll.ts";
import { open } from "./surface.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  hud?: boolean;
}

export type CostFunction = (cost: number, from: Data, to: Data, distance: number, segment: Data) => number;

export interface MovementAction extends Data {
  label: string;
  teleport?: boolean;
  measure?: boolean;
  walls?: string | null;
  costMultiplier?: number;
  icon?: string;
  canSelect?: boolean | ((token: Document) => boolean);
  deriveTerrainDifficulty?(difficulties: Record<string, number>): number;
  getCostFunction?(token: Document, options: Data): CostFunction;
  getAnimationOptions?(token: unknown): { duration?: number; movementSpeed?: number };
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<{ outerHTML: string } | null>;
  onRender?(element: unknown): void;
}

export interface DocumentConfig extends Data {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

const CORE_STATUSES = {
  dead: "skull",
  unconscious: "unconscious",
  stun: "daze",
  prone: "falling",
  restrain: "net",
  fly: "wing",
  invisible: "invisible",
};
const CORE_ACTIONS = {
  walk: "person-walking",
  fly: "feather",
  swim: "person-swimming",
  burrow: "person-digging",
  crawl: "person-praying",
  climb: "person-through-window",
  jump: "person-running",
  blink: "wand-sparkles",
  displace: "shuffle",
};

function movementActions(): Record<string, MovementAction> {
  const doubled: Partial<MovementAction> = { getCostFunction: () => (cost) => cost * 2 };
  const special: Record<string, Partial<MovementAction>> = {
    swim: doubled,
    crawl: { ...doubled, deriveTerrainDifficulty: ({ walk = 1 }) => walk },
    climb: { ...doubled, deriveTerrainDifficulty: ({ walk = 1 }) => walk },
    jump: doubled,
    blink: { teleport: true },
    displace: { teleport: true, measure: false, walls: null, canSelect: () => false },
  };
  const entries = Object.entries(CORE_ACTIONS).map(([id, icon], order) => {
    const label = id.replace(/./, (letter) => letter.toUpperCase());
    return [id, { label, icon: `fa-solid fa-${icon}`, order, canSelect: () => true, ...special[id] }];
  });
  return open(Object.fromEntries(entries));
}

/** As v14 keeps them: an array that also answers to each entry's id. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): boolean => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const indexOf = (key: string | symbol): number => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get(_, key) {
      if (key === "splice") throw new Error("CONFIG.statusEffects cannot be spliced on v14.");
      return isId(key) ? list[indexOf(key)] : Reflect.get(list, key);
    },
    has: (_, key) => key in list || indexOf(key) >= 0,
    set(_, key, value) {
      if (!isId(key)) return Reflect.set(list, key, value);
      return Reflect.set(list, indexOf(key) < 0 ? list.length : indexOf(key), value);
    },
  });
}

function section<T extends object>(extra: T): DocumentConfig & T {
  return { dataModels: open({}), typeLabels: open({}), typeIcons: open({}), ...extra } as DocumentConfig & T;
}

export const CONFIG = {
  Actor: section({ trackableAttributes: open({}) }),
  ActiveEffect: section({}),
  Adventure: section({}),
  ChatMessage: section({}),
  Combat: section({ initiative: open({ formula: null as string | null, decimals: 2 }) }),
  Combatant: section({}),
  Folder: section({}),
  Item: section({}),
  JournalEntry: section({}),
  JournalEntryPage: section({}),
  Level: section({}),
  Macro: section({}),
  Region: section({}),
  RegionBehavior: section({}),
  Scene: section({}),
  Setting: section({}),
  Token: section({ movement: { actions: movementActions(), defaultAction: "walk", defaultSpeed: 6 } }),
  User: section({}),
  Wall: section({}),
  Canvas: { polygonBackends: {} as Data },
  Dice: { randomUniform, rolls: [] as (typeof Roll)[] },
  TextEditor: { enrichers: [] as Enricher[] },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  specialStatusEffects: open({ DEFEATED: "dead", FLY: "fly", INVISIBLE: "invisible" }),
  statusEffects: Object.entries(CORE_STATUSES).map(
    ([id, icon]): StatusEffect => ({ id, name: id.replace(/./, (c) => c.toUpperCase()), img: `icons/svg/${icon}.svg` }),
  ),
};

export function documentConfig(documentName: string): DocumentConfig {
  const config = (CONFIG as Data)[documentName];
  if (!config) throw new Error(`The practice table does not offer ${documentName} documents.`);
  return config as DocumentConfig;
}

export function documentClass(documentName: string): typeof Document {
  return documentConfig(documentName).documentClass;
}

export function configureGeneration(v14: boolean): void {
  const labelled = (...modes: string[]): Data => open(Object.fromEntries(modes.map((label) => [label, { label }])));
  if (!v14) {
    Object.assign(CONFIG.Dice, { rollModes: labelled("publicroll", "gmroll", "blindroll", "selfroll") });
    CONFIG.ActiveEffect.legacyTransferral = false;
    return;
  }
  CONFIG.ChatMessage.modes = labelled("public", "gm", "blind", "self", "ic");
  let statuses = keyedById(CONFIG.statusEffects);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set(list: StatusEffect[]) {
      statuses = keyedById(Object.values(list));
    },
  });
}
