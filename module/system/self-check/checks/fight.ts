import type { Change } from "../../../flow/plan/change.ts";
import { chosenAudience, removal } from "../../../foundry/compat.ts";
import { creatureOf } from "../../../foundry/actors/creatures.ts";
import { declare } from "../../../foundry/chat/declare.ts";
import type { Message } from "../../../foundry/chat/messages.ts";
import { cardOf } from "../../../foundry/chat/messages.ts";
import { undo } from "../../../foundry/chat/card-actions.ts";
import { setStatus, statusId } from "../../../foundry/actors/statuses.ts";
import { requestQueue } from "../../../foundry/writer/foundry-ports.ts";
import { write } from "../../../foundry/writer/write.ts";
import { CONDITIONS } from "../../../rules/engine/creature.ts";
import { valueAt } from "../../../rules/util/paths.ts";
import { SCRATCH } from "../types.ts";
import { expectSame, expectSoon, hookCalls } from "./assert.ts";
import { actorOf, type Placed, placeOf, placeToken, sceneOf } from "./scratch.ts";

type Declaration = Parameters<typeof declare>[0];

/** The card is whispered to this GM. A prompt is rolled automatically, since an answer's dice would sound for everybody. */
export async function play(declaration: Declaration): Promise<Message> {
  const message = await declare({ ...declaration, audience: { whisper: [game.user.id], blind: false } });
  await requestQueue.resumeCard(message?.id ?? "", { turnEnded: true });
  expectSame("ChatMessage#flags", cardOf(message)?.state, "applied");
  return message as Message;
}

/** Three writes at once, as a blow makes them, to a token that nothing has been written to. */
export async function unlinkedToken(): Promise<void> {
  const token = await placeToken(sceneOf("squares"), { x: 1000, y: 1000 });
  const timers = (actor: Actor.Implementation): unknown => valueAt(actor._source, "system.timers");
  const to = { x: 1100, y: 1000 };
  const changes: Change[] = [
    { who: token.id, kind: "data", path: "timers.reeling", from: null, to: 3 },
    { who: token.id, kind: "posture", from: "standing", to: "prone" },
    { who: token.id, kind: "position", from: placeOf(token), to },
  ];
  await write(sceneOf("squares").id ?? "", changes);
  const written = [timers(token.actor), [...token.actor.statuses], placeOf(token), timers(actorOf("npc"))];
  expectSame("TokenDocument#delta", written, [{ reeling: 3 }, ["prone"], to, {}]);
  await token.actor.update(removal("system.timers.reeling"));
  expectSame("Actor#update (deletion)", timers(token.actor), {});
}

export async function statuses(): Promise<void> {
  const { actor } = await placeToken(sceneOf("squares"), { x: 1000, y: 1000 });
  for (const status of ["prone", "kneeling", ...CONDITIONS] as const) {
    for (const active of [true, false]) {
      await setStatus(actor, status, active);
      expectSame(`Actor#toggleStatusEffect (${status})`, actor.statuses.has(statusId(status)), active);
    }
  }
}

/** The message is never posted. */
export async function dice(): Promise<void> {
  const roll = await new Roll("3d6 - 2").evaluate({ allowInteractive: false });
  const faces = roll.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  expectSame("Roll#dice", [faces.length, faces.reduce((sum, face) => sum + face, -2)], [3, roll.total]);
  const { rolls } = new CONFIG.ChatMessage.documentClass({ content: "<p></p>", rolls: [roll] });
  expectSame("ChatMessage#rolls", rolls[0]?.total, roll.total);
  expectSame("ClientSettings#get (core)", Array.isArray(chosenAudience().whisper), true);
}

function stateOf(token: Placed): object {
  return { place: placeOf(token), statuses: [...token.actor.statuses], system: token.actor.toObject().system };
}

/** What the world now holds in the place that a change was to write. */
function outcomeOf(token: Placed, change: Change): unknown {
  const creature = creatureOf(token);
  if (change.kind === "data") return valueAt(token.actor._source, `system.${change.path}`) ?? null;
  if (change.kind === "position") return placeOf(token);
  if (change.kind === "condition") return creature?.conditions.some((each) => each === change.condition);
  return change.kind === "posture" ? creature?.posture : (creature?.saddle ?? null);
}

/** The dice fall as they will, so the check is that the world agrees with the card. */
export async function blow(ruleSet: string): Promise<void> {
  const actor = await placeToken(sceneOf("squares"), { x: 900, y: 1000 });
  const target = await placeToken(sceneOf("squares"), { x: 1000, y: 1000 }, { beside: true });
  const before = stateOf(target);
  const inputs = { damage: 15, damageType: "blunt", location: "chest" };
  const message = await play({ action: "blow", ruleSet, actor, targets: [target], inputs });
  const runs = cardOf(message)?.runs ?? [];
  const changes = runs.flatMap((run) => run.changes ?? []).filter(({ who }) => who === target.id);
  expectSame("Card changes", changes.length > 0, true);
  for (const change of changes) expectSame(`Card ${change.kind}`, outcomeOf(target, change), change.to ?? null);
  const drawn = await message.renderHTML();
  expectSame("renderChatMessageHTML", !!drawn.querySelector(".footing-card [data-control=undo]"), true);
  await undo(message);
  expectSame("Undo", [cardOf(message)?.state, stateOf(target)], ["undone", before]);
}

/** It is not active and belongs to a scratch scene, so it is in nobody else's tracker. */
export async function combat(): Promise<void> {
  const scene = sceneOf("squares");
  const tokens = [await placeToken(scene, { x: 900, y: 1000 })];
  tokens.push(await placeToken(scene, { x: 1300, y: 1000 }, { beside: true }));
  const combatants = tokens.map(({ id, actorId }, index) => ({
    tokenId: id,
    actorId,
    sceneId: scene.id,
    initiative: 2 - index,
  }));
  const data = { _id: `${SCRATCH}Duel`, scene: scene.id, active: false, combatants };
  const fight = await Combat.create(data, { keepId: true });
  const begun = (): unknown => valueAt(tokens[0]?.actor._source, "flags.footing.upkeep.roundStart");
  try {
    await fight?.update({ round: 1, turn: 0 });
    await expectSoon("Combat#turns", begun, 1);
    type Call = [unknown, { round: number }, { round: number; turn: number }];
    const calls = await hookCalls<Call>("combatTurnChange", async () => {
      await fight?.update({ round: 2, turn: 0 });
      await expectSoon("combatTurnChange", begun, 2);
    });
    const [, prior, current] = calls.find(([which]) => which === fight) ?? [];
    expectSame("combatTurnChange", [prior?.round, current?.round, current?.turn], [1, 2, 0]);
  } finally {
    await fight?.delete();
  }
}
