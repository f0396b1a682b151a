// Astride and pinned last only while the fallen mount is there, and the rule set has a way out of them.
import { playUpkeep } from "../../flow/resolve/upkeep.ts";
import { disentangle, ENTANGLEMENTS, fallenMountOf, offersWayOut } from "../../rules/mechanics/entangled.ts";
import { statusId } from "../actors/statuses.ts";
import { surroundingsOf } from "../board/scene-reader.ts";
import type { TokenDoc } from "../board/source.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { activeRuleSet } from "../package.ts";
import { checkOnWriter, ensureWriter, isWriter } from "./election.ts";
import { queueUpkeep, runUpkeep } from "./upkeep.ts";

interface Effect {
  statuses?: Iterable<string>;
}

function entangles({ statuses = [] }: Effect): boolean {
  return [...statuses].some((id) => ENTANGLEMENTS.some((condition) => statusId(condition) === id));
}

/** It builds no unlinked token's actor. */
function entangledTokens(): TokenDoc[] {
  const effectsOf = (token: TokenDoc): Effect[] | undefined =>
    token.actorLink ? token.actor?.effects.contents : (token._source.delta?.effects as Effect[] | undefined);
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter((token) => !!effectsOf(token)?.some(entangles)));
}

/** Whether he is free. The status notes the token that it found on a fallen mount, so one that the GM set elsewhere stays. */
async function isFree(token: TokenDoc, all: TokenDoc[]): Promise<boolean> {
  const { id, parent, actor, uuid } = token;
  const effect = actor?.effects.find(entangles);
  const around = parent && surroundingsOf(parent);
  const creature = id && around?.creature(id);
  if (!effect || !around || !creature) return false;
  const { caught } = flagsOf<{ caught: string }>(effect);
  // Of a linked actor's tokens, only that one counts.
  if (all.some((other) => other.uuid === caught && other !== token && other.actor === actor)) return false;
  if (!fallenMountOf(around, id) || !offersWayOut(activeRuleSet(), creature)) return !!caught;
  ensureWriter();
  if (caught !== uuid) await effect.update(withFlags({ caught: uuid }));
  return false;
}

/** As of the last look. Most worlds have nobody, and then a move costs no search. */
let isAnybodyEntangled = true;
let isDue = false;

export function freeEntangled(): void {
  if (!isWriter()) return checkOnWriter();
  if (isDue) return;
  isDue = true;
  void queueUpkeep(async () => {
    isDue = false;
    const tokens = entangledTokens();
    isAnybodyEntangled = tokens.length > 0;
    for (const token of tokens) {
      if (!(await isFree(token, tokens))) continue;
      await runUpkeep([token], async (job, who) => {
        await playUpkeep(job, who, { source: "freed" }, function* (play) {
          play.headline({ text: disentangle(play, who), tone: "good" });
        });
        return undefined;
      });
    }
  });
}

export function registerEntangled(): void {
  const review = (): void => {
    if (isAnybodyEntangled) freeEntangled();
  };
  Hooks.on("createActiveEffect", (effect) => {
    if (entangles(effect)) freeEntangled();
  });
  for (const hook of ["deleteActiveEffect", "updateToken", "deleteToken"] as const) Hooks.on(hook, review);
  for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, review);
}
