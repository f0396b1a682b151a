// What the GM prepares, and creatures that are invisible or of a secret disposition.
import { describe, expect, test } from "vitest";
import { cardsOf, openFight, plain, RULE_SETS, recordOf, statusesOf } from "../support/fight.js";

const DOWN = { impact: { wounds: { mortal: 1 } }, grit: { lethal: 99 }, ground: { health: { value: 0 } } };
const WHOLE = { impact: { wounds: { mortal: 0 } }, grit: { lethal: 0 }, ground: { health: { value: 5 } } };
const VEILS = {
  invisible: (token) => token.actor.toggleStatusEffect("invisible", { active: true }),
  secret: (token) => token.update({ disposition: -2 }),
};

const readBy = ({ game }) =>
  game.messages.filter(({ visible }) => visible).map(({ content, speaker }) => content + JSON.stringify(speaker));

async function nextWeek(options) {
  const fight = await openFight(options);
  const { gm, run } = fight;
  const tokens = ["The Queen", "Guard"].map((name, index) => ({
    name,
    actorId: gm.token("Troll").actorId,
    x: 100 * index,
  }));
  const scene = await run(gm.Scene.create({ name: "Throne room", tokens }));
  const [queen, guard] = scene.tokens.contents;
  return { ...fight, scene, queen, guard, player: await fight.join("player1") };
}

describe.each(RULE_SETS)("next week's scene in %s", (ruleSet) => {
  test("what the GM does there is hers alone, until a player is on it", async () => {
    const { gm, run, set, scene, queen, guard, player } = await nextWeek({ ruleSet });
    await run(scene.view());
    await run(gm.game.footing.act({ action: "attack", actor: guard, targets: [queen] }));
    await run(gm.game.footing.act({ action: "check", actor: guard }));
    await set(queen, { [ruleSet]: DOWN[ruleSet] });
    expect([statusesOf(queen), cardsOf(gm).length]).toEqual([expect.arrayContaining(["prone"]), 2]);
    expect(player.game.messages.filter(({ isContentVisible }) => isContentVisible)).toEqual([]);
    expect(readBy(player).join()).not.toMatch(/Queen|Guard/);

    await run(player.game.scenes.get(scene.id).view());
    await set(guard, { [ruleSet]: DOWN[ruleSet] });
    expect(readBy(player).at(-1)).toContain("Guard");
  });

  test("an edit of a sidebar actor reaches its tokens there, and back, without a card", async () => {
    const { gm, set, queen } = await nextWeek({ ruleSet });
    const troll = { actor: gm.game.actors.getName("Troll") };
    await set(troll, { [ruleSet]: DOWN[ruleSet] });
    expect([statusesOf(queen), statusesOf(queen).length]).toEqual([statusesOf(gm.token("Troll")), 2]);
    await set(troll, { [ruleSet]: WHOLE[ruleSet] });
    expect(statusesOf(queen)).toEqual([]);
    expect(new Set(cardsOf(gm).map((card) => recordOf(card).event.scene))).toEqual(new Set([gm.canvas.scene.id]));
  });
});

describe.each([
  ["invisible", 13],
  ["secret", 14],
])("a creature that is %s, on v%i,", (veil, generation) => {
  test("is named on no card, in no hook and by no floating word", async () => {
    const { gm, run, join, fell } = await openFight({ generation });
    const player = await join("player1");
    const [troll, lurker] = [gm.token("Troll"), gm.token("Skeleton")];
    await run(lurker.update({ name: "Lurker" }));
    await run(Promise.all([troll, lurker].map(VEILS[veil])));
    const heard = [];
    player.Hooks.on("footing.applied", (_message, card, item) => heard.push(plain([card, item?.name])));
    player.floatingWords.length = 0;
    await run(fell(gm, lurker, { attacker: "Brannoc" }));
    expect([statusesOf(lurker).includes("prone"), readBy(player), player.floatingWords]).toEqual([true, [], []]);
    const item = troll.actor.items.contents[0];
    const card = await run(
      gm.game.footing.act({ action: "attack", actor: troll, item, targets: [gm.token("Brannoc")] }),
    );
    while (recordOf(card).state === "waiting") await run(gm.game.footing.answer(card));
    expect([heard.length > 1, readBy(player).join().includes("Brannoc")]).toEqual([true, true]);
    expect(JSON.stringify([heard, readBy(player)])).not.toMatch(new RegExp(`Troll|Lurker|${item.name}`));
  });

  test("is not named in a refusal", async () => {
    const { gm, run, join } = await openFight({ generation });
    const player = await join("player1");
    await run(VEILS[veil](gm.token("Troll")));
    const call = { action: "mount", actor: player.token("Brannoc"), targets: [player.token("Troll")] };
    const said = await run(player.game.footing.act(call)).then(
      () => "",
      ({ message }) => message,
    );
    expect(said + readBy(player)).not.toContain("Troll");
  });
});

test("a player's blast looks the same on empty ground and on a hidden token", async () => {
  async function seenAt(isOccupied) {
    const { gm, run, join } = await openFight();
    const [player, other] = [await join("player1"), await join("player2")];
    const lurker = gm.token("Skeleton");
    const origin = plain(lurker.getCenterPoint());
    await run(isOccupied ? lurker.update({ hidden: true }) : lurker.delete());
    const attacker = player.token("Brannoc");
    const blast = (more) => run(player.game.footing.blow({ origin, radius: 0.2, damage: 15, ...more }));
    await expect(blast()).rejects.toThrow("reaches nobody");
    const { id } = await blast({ attacker });
    const seen = [readBy(player), readBy(other)];
    await run(gm.game.footing.answer(id, { reach: { choice: "allow", count: 0 } }));
    if (isOccupied) expect(statusesOf(lurker)).toContain("prone");
    return plain([seen, readBy(player), readBy(other), player.notifications, player.floatingWords]);
  }
  const empty = await seenAt(false);
  expect(await seenAt(true)).toEqual(empty);
  expect(empty[1].at(-1)).toContain("nobody that you can see");
});

test("a combatant with no token that is hidden in the tracker is not named", async () => {
  const { gm, run, join } = await openFight();
  for (const scene of gm.game.scenes.contents) await run(scene.delete());
  const player = await join("player1");
  const [attacker, target] = ["Troll", "Skeleton"].map((name) => gm.game.actors.getName(name));
  await run(gm.Combat.create({ combatants: [{ actorId: attacker.id, hidden: true }] }));
  await run(gm.game.footing.blow({ attacker, target, damage: 15 }));
  expect(readBy(player)).toEqual([expect.not.stringContaining("Troll")]);
});
