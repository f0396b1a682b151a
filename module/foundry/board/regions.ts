// Footing's region behaviours. They only mark their regions: pushes and rolls look for them, and walking in does nothing.
import { centreOf } from "../../board/footprint.ts";
import type { Ledge, Piece } from "../../board/types.ts";
import { LIMITS } from "../../rules/engine/field.ts";
import type { Terrain } from "../../rules/engine/play.ts";
import { documentType } from "../package.ts";
import { storedToken } from "./source.ts";

/** Each has one number, stored under `key`. Both manifests list these types. */
const BEHAVIOURS = {
  ledge: {
    icon: "fa-solid fa-person-falling",
    key: "depth",
    options: {
      nullable: true,
      initial: null,
      label: "FOOTING.push.depth.label",
      hint: "FOOTING.push.depth.hint",
      // With `min` and `max`, Foundry would change a depth that makes no sense instead of refusing it.
      validate: (value: unknown) => Number(value) >= 0 && Number(value) <= LIMITS.depth,
      validationError: `must be from 0 to ${LIMITS.depth} metres`,
    },
  },
  slippery: {
    icon: "fa-solid fa-snowflake",
    key: "steps",
    options: {
      nullable: false,
      initial: 1,
      label: "FOOTING.check.steps",
      hint: "FOOTING.check.stepsHint",
      integer: true,
      min: 1,
      max: 3,
    },
  },
};

export function registerRegions(): void {
  for (const [kind, { icon, key, options }] of Object.entries(BEHAVIOURS)) {
    class Behaviour extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
      static override defineSchema(): foundry.data.fields.DataSchema {
        return { [key]: new foundry.data.fields.NumberField({ required: true, ...options }) };
      }
    }
    Object.assign(CONFIG.RegionBehavior.dataModels, { [documentType(kind)]: Behaviour });
    Object.assign(CONFIG.RegionBehavior.typeIcons, { [documentType(kind)]: icon });
  }
}

interface RegionSource {
  levels?: string[] | null;
  elevation: { bottom: number | null; top: number | null };
}

interface Marked {
  region: RegionDocument;
  /** The highest, if the region has the behaviour more than once. */
  value: number;
}

function markedAs(scene: Scene, kind: keyof typeof BEHAVIOURS): Marked[] {
  return scene.regions.contents.flatMap((region) => {
    const values = region.behaviors
      .filter(({ type, disabled }) => type === documentType(kind) && !disabled)
      .map(({ system }) => Number(Reflect.get(system, BEHAVIOURS[kind].key)) || 0);
    return values.length > 0 ? { region, value: Math.max(0, ...values) } : [];
  });
}

function isOnLevel(region: RegionDocument, level: string | undefined): boolean {
  const { levels } = region._source as RegionSource;
  return !levels?.length || !level || levels.includes(level);
}

/** The worst of the regions under the middle of a piece. */
export function terrainAt(scene: Scene, piece: Piece): Terrain {
  const token = scene.tokens.get(piece.id);
  if (!token) return {};
  const { elevation, level } = storedToken(token);
  const isUnder = ({ region }: Marked): boolean =>
    isOnLevel(region, level) && region.testPoint({ ...centreOf(piece), elevation });
  const under = markedAs(scene, "slippery").filter(isUnder);
  return { slippery: Math.max(0, ...under.map(({ value }) => value)) };
}

function ledgeOf({ region, value }: Marked, metresPerUnit: number): Ledge {
  const { elevation } = region._source as RegionSource;
  const [bottom, top] = [elevation.bottom ?? -Infinity, elevation.top ?? Infinity];
  const elevationOf = (piece: Piece): number => Number((piece.elevationMetres / metresPerUnit).toFixed(6));
  // A region with a top says for itself how high it reaches. Any other lies on the ground.
  const fliesOver = ({ hasWings, elevationMetres, floorMetres = 0 }: Piece): boolean =>
    !!hasWings || (top === Infinity && elevationMetres > floorMetres + 1e-3);
  const within = Number.isFinite(bottom) ? bottom : Math.min(0, top - 1);
  return {
    depthMetres: value || undefined,
    contains: ({ x, y }, piece) =>
      isOnLevel(region, piece.level) && !fliesOver(piece) && region.testPoint({ x, y, elevation: elevationOf(piece) }),
    covers: ({ x, y }, piece) => isOnLevel(region, piece.level) && region.testPoint({ x, y, elevation: within }),
  };
}

export function readLedges(scene: Scene, metresPerUnit: number): Ledge[] {
  return markedAs(scene, "ledge").map((marked) => ledgeOf(marked, metresPerUnit));
}
