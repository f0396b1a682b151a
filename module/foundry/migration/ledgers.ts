// Gives each creature the one ledger that Undo and Correct need, from what earlier versions stored.
import { steadily } from "../../flow/ledger/fold.ts";
import type { Ledger } from "../../flow/ledger/ledger.ts";
import { stateOf } from "../../rules/engine/creature.ts";
import { creatureOf, isToken, type Subject } from "../actors/creatures.ts";
import { updateAsWriter } from "../actors/crossed-updates.ts";
import { ledgerOf, ledgerUpdate } from "../actors/ledger-flag.ts";
import { combatOf, ownSource } from "../actors/turn-order.ts";
import { saddleOf } from "../board/mounts.ts";
import type { TokenDoc } from "../board/source.ts";
import { removal } from "../compat.ts";
import { flagsOf, withFlags } from "../flags.ts";
import { ruleSetById } from "../package.ts";
import { rulesById } from "../settings.ts";
import { readFormat1 } from "./format-1/card.ts";
import { type OldStep, oldStepsOf, seedLedger } from "./format-1/ledger.ts";
import { joined, type Ledger2, upgradeLedger } from "./format-2/ledger.ts";

type AnyActor = Actor.Implementation;

interface OldFlags {
  ledgers: ({ owner: string; ruleSet: string; json: string } | null)[];
  mark: string;
  upkeep: { fight: string; renewed: number } | false;
}

const tokenOf = ({ scene, who }: OldStep): TokenDoc | undefined => game.scenes.get(scene)?.tokens.get(who);

const ownFlags = (subject: Subject): Partial<OldFlags> => flagsOf<OldFlags>(ownSource(subject));

function oldLedgersOf(actor: AnyActor): [ruleSet: string, Ledger2][] {
  const { ledgers } = flagsOf<OldFlags>(actor);
  return (Array.isArray(ledgers) ? ledgers : []).flatMap((each): [string, Ledger2][] => {
    try {
      const ledger: Ledger2 | null = each?.owner === actor.uuid ? JSON.parse(each.json) : null;
      return each && ledger?.base.state && Array.isArray(ledger.steps) ? [[each.ruleSet, ledger]] : [];
    } catch {
      return [];
    }
  });
}

async function store(actor: AnyActor, ledgers: Ledger[]): Promise<void> {
  const ledger = !ledgerOf(actor) && joined(ledgers, steadily(rulesById));
  const start = ledger && { base: ledger.base, since: ledger.since };
  const flags = start ? ledgerUpdate(actor, { start, add: ledger.steps, remove: [] }) : {};
  const old = (["ledgers", "mark"] as const).filter((key) => key in ownFlags(actor.token ?? actor));
  await updateAsWriter(actor, withFlags(Object.assign(flags, ...old.map(removal))));
}

/** As format 1 named the round whose points a creature was spending. */
function renewalOf(actor: AnyActor): string {
  const { upkeep } = flagsOf<OldFlags>(actor);
  const combat = combatOf(actor);
  return upkeep ? `${upkeep.fight} ${upkeep.renewed}` : combat ? `${combat.id} ${combat.round}` : "";
}

function seeded(actor: AnyActor, steps: OldStep[]): Ledger[] {
  const isMounted = (step: OldStep, token = tokenOf(step)): boolean => !!token && !!saddleOf(token);
  return [...new Set(steps.map(({ ruleSet }) => ruleSet))].flatMap((id) => {
    const ruleSet = ruleSetById(id);
    const creature = ruleSet && creatureOf(actor, ruleSet);
    if (!creature) return [];
    const now = { state: stateOf(creature), renewal: renewalOf(actor), isMounted };
    const own = steps.filter((step) => step.ruleSet === id);
    return seedLedger(own, now, steadily(rulesById)) ?? [];
  });
}

/** From the cards of format 1, before those are upgraded. A creature that gets none has cards that cannot be undone. */
export async function seedLedgers(): Promise<void> {
  const byActor = new Map<AnyActor, OldStep[]>();
  for (const message of game.messages) {
    const { card } = flagsOf<{ card: Record<string, unknown> }>(message);
    if (card?.format !== 1 || !message.author?.isGM || !Array.isArray(card.runs)) continue;
    for (const step of oldStepsOf(message.id ?? "", readFormat1(card))) {
      const actor = tokenOf(step)?.actor;
      if (actor && !byActor.get(actor)?.push(step)) byActor.set(actor, [step]);
    }
  }
  const due = [...byActor].filter(([actor]) => !ledgerOf(actor) && oldLedgersOf(actor).length === 0);
  await Promise.all(
    due.map(async ([actor, steps]) => store(actor, seeded(actor, steps))).map((done) => done.catch(console.warn)),
  );
}

/** From the ledgers of version 0.2.0, after its cards have learnt from them whose tokens they name. */
export async function joinLedgers(): Promise<void> {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...unlinked, ...game.actors]
    .filter((subject) => ownFlags(subject).ledgers || ownFlags(subject).mark)
    .flatMap((subject) => (isToken(subject) ? (subject.actor ?? []) : subject));
  const join = async (actor: AnyActor): Promise<void> => {
    const ledgers = oldLedgersOf(actor).map(([ruleSet, ledger]) => upgradeLedger(ledger, ruleSet));
    await store(actor, ledgers);
  };
  await Promise.all(actors.map((actor) => join(actor).catch(console.warn)));
}

let owners: Map<string, string> | undefined;

/** The key of a token's linked actor. If the token is gone, that actor's old ledger still names it. */
export function linkedActorOf(scene: string, id: string): string | undefined {
  const token = game.scenes.get(scene)?.tokens.get(id);
  if (token) return token.actorLink ? token.actor?.uuid : undefined;
  owners ??= new Map(
    game.actors.contents.flatMap((actor) =>
      oldLedgersOf(actor).flatMap(([, { steps }]) => steps.map((step) => [step.token, actor.uuid] as const)),
    ),
  );
  return owners.get(`${scene}/${id}`);
}
