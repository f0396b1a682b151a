import { describe, expect, test } from "vitest";
import { filesIn, readData } from "../../tools/package/files.ts";
import { openTable } from "../support/headless.js";

const FIXTURES = filesIn("tests/fixtures").filter((path) => /world-format-\d+\.json$/.test(path));
const stateOf = (message) => message.flags.footing?.card?.state;

describe.each(FIXTURES.flatMap((path) => [13, 14].map((generation) => [path, generation])))(
  "%s as v%i",
  (path, generation) => {
    async function open() {
      const table = await openTable({ generation, world: readData(path) });
      return { table, gm: await table.join("gm"), player: await table.join("player1") };
    }

    test("opens mid-fight, without a warning", async () => {
      const { table, gm } = await open();
      expect(gm.game.combat).toMatchObject({ started: true, round: 1 });
      expect(gm.token("Knight").flags.footing.saddle.mount).toBe(gm.token("Warhorse").id);
      expect(Object.values(gm.token("Isolde").actor.system.injuries)).toMatchObject([{ numb: true }]);
      expect([...gm.token("Isolde").actor.statuses]).toEqual(["oneKnee"]);
      expect([...gm.notifications.filter(({ level }) => level !== "info"), ...table.errors]).toEqual([]);
    });

    test("its waiting card can be answered", async () => {
      const { table, gm, player } = await open();
      const card = player.game.messages.find((message) => stateOf(message) === "waiting");
      await table.run(player.game.footing.answer(card, { footing: { choice: "roll", count: 0 } }));
      expect(stateOf(card)).toBe("applied");
      expect(gm.token("Brannoc")._source).toMatchObject({ x: 600, y: 400 });
      expect(table.errors).toEqual([]);
    });

    test("its applied card can be undone", async () => {
      const { table, gm } = await open();
      const skeleton = gm.token("Skeleton");
      const wounds = () => Object.values(skeleton.actor.system.impact.wounds).reduce((a, b) => a + b);
      const seen = () => [skeleton._source.x, skeleton.actor.statuses.has("prone"), wounds()];
      expect(seen()).toEqual([1100, true, 1]);
      await table.run(gm.game.footing.undo(gm.game.messages.contents.findLast((each) => stateOf(each) === "applied")));
      expect(seen()).toEqual([1000, false, 0]);
      expect(table.errors).toEqual([]);
    });
  },
);
