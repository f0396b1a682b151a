import { planPush } from "../../board/push.ts";
import { arenaOf } from "../../foundry/arena.ts";
import { forceMove } from "../../foundry/board/move.ts";
import { readBoard } from "../../foundry/board/read.ts";
import { chosenAudience, removal } from "../../foundry/compat.ts";
import { creatureOf } from "../../foundry/creatures.ts";
import { declare } from "../../foundry/declare.ts";
import { checkOnWriter, isWriter } from "../../foundry/election.ts";
import { cardOf } from "../../foundry/messages.ts";
import { footing } from "../../foundry/package.ts";
import { desk } from "../../foundry/ports.ts";
import { undo } from "../../foundry/requests.ts";
import { setStatus, statusId } from "../../foundry/statuses.ts";
import { rulesPageUuid } from "../../ui/rules-link.ts";
import { words } from "../sheets/rows.ts";

/** The checks are a script of their own, which play never loads. These are the parts of the running system that it tries. */
export const tools = {
  arenaOf,
  cardOf,
  checkOnWriter,
  chosenAudience,
  creatureOf,
  declare,
  desk,
  footing,
  forceMove,
  isWriter,
  planPush,
  readBoard,
  removal,
  rulesPageUuid,
  setStatus,
  statusId,
  undo,
  words,
};
