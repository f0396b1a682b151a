// GMs, tabs, cards and scenes that come and go.
import { describe, expect, test } from "vitest";
import { cardsOf, openFight, plain, recordOf, stateOf, statusesOf } from "../support/fight.js";
import { openTable } from "../support/headless.js";

/** Next to the skeleton, his player's blow needs no word from the GM. */
const closeIn = (table, gm) => table.run(gm.token("Brannoc").update({ x: 1000, y: 300 }));
const strike = (fight, tab) => fight.fell(tab, "Skeleton", { attacker: "Brannoc" });

describe.each([13, 14])("as v%i", (generation) => {
  test.each(["a second tab", "a reload"])(
    "an undone card that is deleted after %s is not played again",
    async (how) => {
      const fight = await openFight({ generation });
      const { table, gm, run } = fight;
      const player = await fight.join("player1");
      await closeIn(table, gm);
      const before = stateOf(player);
      const { id } = await run(strike(fight, player));
      await run(gm.game.footing.undo(id));
      const second = how === "a second tab" && (await fight.join("gm"));
      gm.leave();
      const tab = second || (await table.join("gm", { settle: false }));
      await run(tab.game.messages.get(id).delete());
      tab.leave();
      await fight.join("gm");
      expect([stateOf(player), player.game.messages.size]).toEqual([before, 0]);
    },
  );

  describe.each(["becomes a player", "is deleted"])("the GM who wrote the cards %s", (fate) => {
    async function succeed(meddle) {
      const fight = await openFight({ generation });
      const { table, gm, run, join } = fight;
      const player = await join("player1");
      await closeIn(table, gm);
      const [applied, waiting] = [await run(strike(fight, player)), await fight.prompt("Brannoc")];
      const user = gm.game.user.id;
      gm.leave();
      const world = table.exportWorld();
      const hers = world.User.find(({ _id }) => _id === user);
      if (fate === "is deleted") world.User = world.User.filter((each) => each !== hers);
      else hers.role = 1;
      const next = await openTable({ generation, world, seed: 2 });
      await meddle?.(next, applied.id, waiting.id);
      const successor = await next.join("gm2");
      const [first, second] = [applied, waiting].map(({ id }) => successor.game.messages.get(id));
      return { table: next, successor, first, second, before: stateOf(player) };
    }

    test("and another undoes and finishes them", async () => {
      const { table, successor, first, second } = await succeed();
      const { undo, retry, answer } = successor.game.footing;
      await table.run(undo(first));
      expect([recordOf(first).state, statusesOf(successor.token("Skeleton"))]).toEqual(["undone", []]);
      await table.run(retry(second));
      await table.run(answer(second));
      expect([recordOf(second).state, cardsOf(successor).length, table.errors]).toEqual(["applied", 2, []]);
    });

    test.runIf(fate === "becomes a player")("and what she edits into them does not happen", async () => {
      let former;
      const { table, successor, first, second, before } = await succeed(async (table, applied, waiting) => {
        former = await table.join("gm");
        const [one, other] = [applied, waiting].map((id) => former.game.messages.get(id));
        const troll = former.token("Troll").id;
        const writes = [{ kind: "posture", who: troll, from: "standing", to: "prone" }];
        await table.run(one.update({ "flags.footing.card.pending": { mark: "x", writes, fallback: recordOf(one) } }));
        const runs = [recordOf(other).runs[0], { ...recordOf(one).runs[1], target: troll, resolved: false }];
        await table.run(other.update({ "flags.footing.card": { runs, event: { targets: [troll] } } }));
      });
      expect([stateOf(successor), recordOf(second).state]).toEqual([before, "held"]);
      const kept = recordOf(first);
      await table
        .run(former.game.messages.get(first.id).update({ "flags.footing.card.state": "waiting" }))
        .catch(() => {});
      expect([recordOf(first), first.author.id]).toEqual([kept, successor.game.user.id]);
    });
  });

  test("a GM who is there takes the cards over at once, but none that a player made up", async () => {
    const fight = await openFight({ generation });
    const { gm, run, join } = fight;
    const [successor, player] = [await join("gm2"), await join("player1")];
    const card = await run(strike(fight, gm));
    const forged = await run(player.ChatMessage.create({ content: "", flags: plain(card.flags) }));
    await run(successor.game.users.get(gm.game.user.id).update({ role: 1 }));
    await run(successor.game.footing.undo(card.id));
    expect([statusesOf(player.token("Skeleton")), forged.author.id]).toEqual([[], player.game.user.id]);
  });

  test.each([800, 2000, 4000, { min: 800, max: 4000 }])(
    "two tabs of one GM settle on a writer at a round trip of %j ms",
    async (latency) => {
      const table = await openTable({ generation, latency });
      const first = await table.join("gm");
      await closeIn(table, first);
      const [, player] = [await table.join("gm", { settle: false }), await table.join("player1", { settle: false })];
      await table.advance(120_000);
      const { lease } = first.game.user.flags.footing;
      table.resetCounts();
      await table.advance(600_000);
      expect(table.counts.writes).toBe(0);
      const blow = { attacker: player.token("Brannoc"), target: player.token("Skeleton"), damage: 15 };
      await table.until(player.game.footing.blow({ ...blow, damageType: "blunt" }));
      await table.advance(120_000);
      expect(cardsOf(player).map(recordOf)).toMatchObject([{ state: "applied" }]);
      expect([first.game.user.flags.footing.lease, table.errors]).toEqual([lease, []]);
    },
  );

  test.each(["with", "without"])("a waiting card is cancelled when its scene is deleted %s a writer", async (how) => {
    const { gm, run, join, prompt } = await openFight({ generation });
    const { id } = await prompt("Brannoc");
    const second = await join("gm");
    if (how === "without") gm.leave();
    await run(second.canvas.scene.delete());
    const card = second.game.messages.get(id);
    expect([recordOf(card).state, card.content]).toEqual([
      "cancelled",
      "<p>The scene of this fight no longer exists.</p>",
    ]);
    expect(second.notifications).toEqual([]);
  });
});
