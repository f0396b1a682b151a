// What the writer does as a combat goes on, without a card: refills, expiries and the cost of moving.
import { Draft } from "../../flow/plan/draft.ts";
import type { Rules } from "../../flow/ports.ts";
import { type UpkeepJob, catchUp, playUpkeep, leaveCombat, type Marks, ruleSetsIn } from "../../flow/resolve/upkeep.ts";
import type { Stride } from "../../rules/core/rule-set.ts";
import { type ActorFlags, sceneReaderOf } from "../board/scene-reader.ts";
import type { TokenDoc } from "../board/source.ts";
import { combatOf, creatureOf, placeIn } from "../actors/creatures.ts";
import { FoundryDice } from "../chat/rolls.ts";
import { checkOnWriter, ensureWriter, isWriter, warnIfStillWriter } from "./election.ts";
import { flagsOf } from "../flags.ts";
import { activeRuleSet, footing } from "../package.ts";
import { postReport } from "../chat/post.ts";
import { rulesById, rulesOf } from "../settings.ts";
import { ports, requestQueue } from "./foundry-ports.ts";
import { rollOpenPrompts } from "./prompts.ts";
import { flagsForData, writeChanges } from "./write.ts";

type UpkeepStep = (
  job: UpkeepJob,
  who: string,
  actor: Actor.Implementation,
) => Promise<Partial<ActorFlags> | undefined>;

/** Does a step for each token's actor once, and writes the lot together. */
async function runUpkeep(tokens: TokenDoc[], step: UpkeepStep, rules: Rules = rulesOf()): Promise<void> {
  const onePerActor = tokens.filter(
    (token, index) => tokens.findIndex((other) => other.actor?.uuid === token.actor?.uuid) === index,
  );
  for (const scene of new Set(onePerActor.map((token) => token.parent))) {
    if (!scene?.id) continue;
    const job: UpkeepJob = {
      rules,
      ports,
      draft: new Draft(sceneReaderOf(scene), rules.ruleSet, undefined, ports.nextOrder()),
      dice: new FoundryDice(),
      reports: [],
    };
    const flags = new Map<string, Partial<ActorFlags>>();
    for (const { id, actor, parent } of onePerActor) {
      const own = id && actor && parent === scene && job.draft.creature(id) ? await step(job, id, actor) : undefined;
      if (id && own) flags.set(id, own);
    }
    const writes = job.draft.writes();
    await writeChanges(scene, writes, new Map([...flagsForData(writes, {}), ...flags]));
    for (const { who, ...report } of job.reports) {
      ensureWriter();
      const { name = "", hidden = false } = scene.tokens.get(who) ?? {};
      await postReport(
        { ...report, names: { [who]: name }, hidden: hidden ? [who] : [] },
        { whisper: [], blind: false },
      );
    }
  }
}

function queue(job: () => Promise<void>): Promise<void> {
  if (isWriter()) return requestQueue.queue(job).catch(warnIfStillWriter);
  checkOnWriter();
  return Promise.resolve();
}

const marksOf = (actor: object | null): Marks | undefined => flagsOf<ActorFlags>(actor ?? {}).upkeep || undefined;

const tokensOf = (combat: Combat.Implementation): TokenDoc[] =>
  combat.combatants.contents.flatMap(({ token }) => token ?? []);

/** Brings every combatant up to the present turn. It is safe to call at any time. */
export function keepUp(): Promise<void> {
  return queue(async () => {
    for (const combat of game.combats.filter(({ started }) => started)) {
      await runUpkeep(tokensOf(combat), async (job, who, actor) => {
        const place = combatOf(actor) === combat ? placeIn(combat, actor) : undefined;
        const fight = `${combat.id} ${job.rules.ruleSet.id}`;
        const upkeep = place && (await catchUp(job, who, { ...place, fight }, marksOf(actor)));
        return upkeep && { upkeep };
      });
    }
  });
}

function leave(tokens: TokenDoc[]): void {
  rollOpenPrompts(tokens);
  const step: UpkeepStep = async (job, who, actor) => {
    if (combatOf(actor)) return undefined;
    await leaveCombat(job, who);
    return marksOf(actor) ? { upkeep: false } : undefined;
  };
  void queue(async () => {
    // The rule set may have been switched during the combat, with debts left in the first.
    const played = tokens.flatMap(({ actor }) => ruleSetsIn(marksOf(actor)));
    for (const id of new Set([activeRuleSet().id, ...played])) {
      const rules = rulesById(id);
      if (rules) await runUpkeep(tokens, step, rules);
    }
  });
}

/** Ends the combats that were deleted while nobody was writing. Their combatants still carry its marks. */
export function leaveEndedCombats(): void {
  // An unlinked token's actor is built when it is first asked for, which is too slow for every token of a world.
  const isMarked = (token: TokenDoc): boolean => !!marksOf(token.actorLink ? token.actor : token._source.delta);
  const marked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(isMarked));
  leave(marked.filter(({ actor }) => actor && !combatOf(actor)));
}

/** Charges a move that a creature made of its own accord. `source` names it in the ledger. */
export function chargeMove(token: TokenDoc, stride: Stride, source = "move"): Promise<void> {
  return queue(() =>
    runUpkeep([token], async (job, who) => {
      const { movement, aftermath } = job.rules.ruleSet;
      if (!movement?.moved && !aftermath) return undefined;
      await playUpkeep(job, who, source, function* (play) {
        if (movement?.moved) yield* movement.moved(play, stride);
        if (aftermath) yield* aftermath(play, who);
      });
      return undefined;
    }),
  );
}

/** Whoever was locked with a token that is gone is free. */
function release(gone: TokenDoc): void {
  if (!isWriter()) return;
  const { lockedWith } = activeRuleSet();
  if (!lockedWith) return;
  for (const token of gone.parent?.tokens.contents ?? []) {
    const creature = creatureOf(token);
    if (creature && lockedWith(creature).includes(gone.id ?? "")) void chargeMove(token, { cells: 0, metres: 0 });
  }
}

export function registerUpkeep(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const [before, after] = [prior.round ?? 0, current.round ?? 0];
    const isLaterTurn = (current.turn ?? 0) > (prior.turn ?? 0) && current.combatantId !== prior.combatantId;
    if (before > 0 && (after > before || (after === before && isLaterTurn))) rollOpenPrompts(tokensOf(combat));
    void keepUp();
  });
  Hooks.on("createCombatant", () => void keepUp());
  // After a change of rule set, its combatants are owed this round's points.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key.startsWith(`${footing().id}.`)) void keepUp();
    });
  }
  Hooks.on("deleteCombat", (combat) => {
    if (combat.round > 0) leave(tokensOf(combat));
  });
  Hooks.on("deleteCombatant", ({ token, parent }) => {
    if (token && parent?.started) leave([token]);
  });
  Hooks.on("deleteToken", release);
}
