import { noticePosture } from "../foundry/actors/manual-edits.ts";
import type { TokenDoc } from "../foundry/board/source.ts";
import { houseOf } from "../foundry/settings.ts";
import { numberAt } from "./facts.ts";
import type { Builders } from "./host-types.ts";
import * as ruleBuilders from "./rules/builders.ts";
import { checkAfter } from "./trigger.ts";

export const builders: Builders<Actor.Implementation, TokenDoc> = {
  ...ruleBuilders,
  numberAt,
  houseOf,
  checkAfter,
  noticePosture,
};
