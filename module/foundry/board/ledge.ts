import type { Ledge, Piece } from "../../board/types.ts";
import { LIMITS } from "../../rules/engine/field.ts";
import { documentType } from "../package.ts";

export function ledgeType(): string {
  return documentType("ledge");
}

function ledgeSchema() {
  // With `min` and `max`, Foundry would change a depth that makes no sense instead of refusing it.
  const options = {
    required: true,
    nullable: true,
    initial: null,
    label: "FOOTING.push.depth.label",
    hint: "FOOTING.push.depth.hint",
    validate: (value: unknown) => Number(value) >= 0 && Number(value) <= LIMITS.depth,
    validationError: `must be from 0 to ${LIMITS.depth} metres`,
  };
  return { depth: new foundry.data.fields.NumberField<typeof options>(options) };
}

export function registerLedge(): void {
  /** It only marks its region: pushes look for it, and walking in does nothing. */
  class LedgeBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof ledgeSchema>> {
    static override defineSchema(): ReturnType<typeof ledgeSchema> {
      return ledgeSchema();
    }
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { [ledgeType()]: LedgeBehaviour });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [ledgeType()]: "fa-solid fa-person-falling" });
}

interface RegionSource {
  levels?: string[] | null;
  elevation: { bottom: number | null; top: number | null };
}

function ledgeOf(region: RegionDocument, depths: number[], metresPerUnit: number): Ledge {
  const { levels, elevation } = region._source as RegionSource;
  const [bottom, top] = [elevation.bottom ?? -Infinity, elevation.top ?? Infinity];
  const isOnLevel = ({ level }: Piece): boolean => !levels?.length || !level || levels.includes(level);
  const elevationOf = (piece: Piece): number => Number((piece.elevationMetres / metresPerUnit).toFixed(6));
  // A region with a top says for itself how high it reaches. Any other lies on the ground.
  const fliesOver = ({ hasWings, elevationMetres, floorMetres = 0 }: Piece): boolean =>
    !!hasWings || (top === Infinity && elevationMetres > floorMetres + 1e-3);
  const within = Number.isFinite(bottom) ? bottom : Math.min(0, top - 1);
  return {
    depthMetres: Math.max(0, ...depths) || undefined,
    contains: ({ x, y }, piece) =>
      isOnLevel(piece) && !fliesOver(piece) && region.testPoint({ x, y, elevation: elevationOf(piece) }),
    covers: ({ x, y }, piece) => isOnLevel(piece) && region.testPoint({ x, y, elevation: within }),
  };
}

export function readLedges(scene: Scene, metresPerUnit: number): Ledge[] {
  const type = ledgeType();
  return scene.regions.contents.flatMap((region) => {
    const depths = region.behaviors
      .filter((behaviour) => behaviour.type === type && !behaviour.disabled)
      .map((behaviour) => (behaviour.system as { depth?: number | null }).depth ?? 0);
    return depths.length > 0 ? ledgeOf(region, depths, metresPerUnit) : [];
  });
}
