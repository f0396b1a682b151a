import { activeRuleSet } from "../package.ts";
import { Draft } from "../../flow/plan/draft.ts";
import type { SceneReader } from "../../flow/ports.ts";
import type { Marks } from "../../flow/resolve/upkeep.ts";
import type { Point } from "../../rules/core/creature.ts";
import type { RuleSet } from "../../rules/core/rule-set.ts";
import { metresPerUnitOf, readBoard } from "./read.ts";
import { creatureOf, Lookups } from "../actors/creatures.ts";
import { ledgerOf, type StoredLedger } from "../actors/ledger-flag.ts";
import { flagsOf } from "../flags.ts";
import { isNewer } from "../migration/newer.ts";

export interface ActorFlags {
  /** The last plan that was written to this actor. */
  mark: string;
  /** False once its combat is over. */
  upkeep: Marks | false;
  ledgers: StoredLedger[];
}

/** The option on an actor update that says it is the writer's and no edit by hand. */
export const BY_WRITER = "footingWriter";

export function sceneReaderOf(scene: Scene.Implementation): SceneReader {
  const actorOf = (id: string): Actor.Implementation | undefined => scene.tokens.get(id)?.actor ?? undefined;
  const keys = new Map<string, string | undefined>();
  const lookups = new Lookups();
  return {
    id: scene.id ?? "",
    board: () => readBoard(scene),
    creature(id, ruleSet) {
      const token = scene.tokens.get(id);
      return token?.actor && !isNewer("actor", token.actor) ? creatureOf(token, ruleSet, lookups) : undefined;
    },
    actorKey: (id) => (keys.has(id) ? keys : keys.set(id, actorOf(id)?.uuid)).get(id),
    name: (id) => scene.tokens.get(id)?.name,
    measure: (metres) => ({ distance: metres / metresPerUnitOf(scene), units: scene.grid.units.slice(0, 20) }),
    isHidden: (id) => scene.tokens.get(id)?.hidden ?? false,
    ledger(id, ruleSet) {
      const actor = actorOf(id);
      return actor && ledgerOf(actor, ruleSet);
    },
    mark: (id) => flagsOf<ActorFlags>(actorOf(id) ?? {}).mark,
  };
}

/** The scene as the rules see it now. Use it at once: it does not follow later changes. */
export function surroundingsOf(scene: Scene.Implementation, ruleSet: RuleSet = activeRuleSet(), origin?: Point): Draft {
  return new Draft(sceneReaderOf(scene), ruleSet, origin);
}
