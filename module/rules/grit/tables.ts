import type { Terms } from "../engine/text.ts";
import type { Tally } from "./dice.ts";
import type { Health } from "./health.ts";
import type { GritHouse } from "./house.ts";

export const INJURED = ["walker", "rider", "mount"] as const;
export type Injured = (typeof INJURED)[number];

/** What makes up the difficulty of the roll that a health level calls for; null where it calls for none. */
export function footingTerms(level: Health, injured: Injured, military: boolean, house: GritHouse): Terms | null {
  if (level === "incapacitated") return injured === "mount" ? { base: house.landingDifficulty } : null;
  if (level !== "wounded" && level !== "mauled" && level !== "crippled") return null;
  return {
    [level]: house[`${level}Difficulty`],
    ...(injured !== "walker" && !military && { plainSaddle: house.plainSaddleHarder }),
    ...(injured === "mount" && { mountHurt: house.mountHurtHarder }),
  };
}

export const LANDINGS = ["botched", "fell", "astride", "onFeet", "ready"] as const;
export type Landing = (typeof LANDINGS)[number];

export function landingOf({ successes, botch }: Tally): Landing {
  return botch ? "botched" : (LANDINGS[successes + 1] ?? "ready");
}
