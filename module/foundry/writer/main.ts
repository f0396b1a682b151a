// The writer's side of Footing: a script of its own, which only the active GM's tabs load.
import type { Writer } from "../election.ts";
import { upgrade } from "../migration/upgrade.ts";
import { footing } from "../package.ts";
import { desk } from "./desk.ts";
import { registerInbox, resume, sweep, takeOwn } from "./inbox.ts";
import { registerMoves } from "./moves.ts";
import { mendPairs, registerPairs } from "./pair.ts";
import { registerSides } from "./sides.ts";
import { keepUp, leaveEndedCombats, registerUpkeep } from "./upkeep.ts";

export function startWriter(): Writer {
  registerInbox();
  registerMoves();
  registerPairs();
  registerUpkeep();
  if (footing().kind === "system") registerSides();
  return {
    isBusy: () => desk.isBusy,
    prepare: upgrade,
    takeovers: [resume, mendPairs, keepUp, sweep, leaveEndedCombats],
    takeOwn,
  };
}
