// Mud, wet stone and ice: a region that makes it harder to keep one's feet.
import { centreOf } from "../../board/footprint.ts";
import type { Piece } from "../../board/types.ts";
import { MOST_SLIPPERY_STEPS } from "../../rules/mechanics/circumstances.ts";
import { documentType } from "../package.ts";
import { sourceOf } from "./source.ts";

function slipperyType(): string {
  return documentType("slippery");
}

function slipperySchema() {
  const range = { integer: true, min: 1, max: MOST_SLIPPERY_STEPS, initial: 1 } as const;
  const words = { label: "FOOTING.check.steps", hint: "FOOTING.check.stepsHint" } as const;
  return { steps: new foundry.data.fields.NumberField({ required: true, nullable: false, ...range, ...words }) };
}

export function registerSlippery(): void {
  /** It only marks its region: footing rolls look for it, and walking in does nothing. */
  class SlipperyBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof slipperySchema>> {
    static override defineSchema(): ReturnType<typeof slipperySchema> {
      return slipperySchema();
    }
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { [slipperyType()]: SlipperyBehaviour });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [slipperyType()]: "fa-solid fa-snowflake" });
}

/** The worst of the regions under the middle of a piece. */
export function slipperyStepsAt(scene: Scene, piece: Piece): number {
  const token = scene.tokens.get(piece.id);
  if (!token) return 0;
  const { elevation, level } = sourceOf(token);
  const steps = scene.regions.contents.flatMap((region) => {
    const active = region.behaviors.filter(({ type, disabled }) => type === slipperyType() && !disabled);
    const levels = (region._source as { levels?: string[] | null }).levels ?? [];
    const isOnLevel = !levels.length || !level || levels.includes(level);
    const isUnder = active.length > 0 && isOnLevel && region.testPoint({ ...centreOf(piece), elevation });
    return isUnder ? active.map(({ system }) => Number(Reflect.get(system, "steps")) || 0) : [];
  });
  return Math.max(0, ...steps);
}
