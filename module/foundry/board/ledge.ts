import type { Ledge } from "../../board/types.ts";
import { footing } from "../package.ts";

/** Foundry puts a module's id before the types that it declares. */
export function ledgeType(): string {
  const { id, kind } = footing();
  return kind === "system" ? "ledge" : `${id}.ledge`;
}

export function registerLedge(): void {
  /** It only marks its region: pushes look for it, and walking in does nothing. */
  class LedgeBehaviour extends foundry.data.regionBehaviors.RegionBehaviorType<Record<never, never>> {
    static override defineSchema(): Record<never, never> {
      return {};
    }
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { [ledgeType()]: LedgeBehaviour });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [ledgeType()]: "fa-solid fa-person-falling" });
}

export function readLedges(scene: Scene, metresPerUnit: number): Ledge[] {
  const type = ledgeType();
  return scene.regions
    .filter((region) => region.behaviors.some((behaviour) => behaviour.type === type && !behaviour.disabled))
    .map((region) => {
      const levels = (region._source as { levels?: string[] | null }).levels ?? [];
      return {
        contains: ({ x, y }, { level, elevationMetres }) =>
          (!levels.length || !level || levels.includes(level)) &&
          region.testPoint({ x, y, elevation: Number((elevationMetres / metresPerUnit).toFixed(6)) }),
      };
    });
}
