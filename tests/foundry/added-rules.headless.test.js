// Rules that add a roll or harm to version 0.1.0, in new and upgraded worlds.
import { afterEach, describe, expect, test, vi } from "vitest";
import { asHtml } from "../../module/foundry/i18n.ts";
import { definePackage } from "../../module/foundry/package.ts";
import { changeHouse, houseOf } from "../../module/foundry/settings.ts";
import { addedToggle, toggle } from "../../module/rules/engine/house.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { readData } from "../../tools/package/files.ts";
import { openTable } from "../support/headless.js";

const RULES = { id: "test", house: { old: toggle(true), added: addedToggle() } };
const PACKAGES = [
  { id: "footing", game: "impact", folders: {} },
  {
    id: "footing-companion",
    game: "dnd5e",
    folders: { system: "table/hosts/dnd5e", modules: ["dist/footing-companion"] },
  },
];

afterEach(() => vi.unstubAllGlobals());

describe.each(PACKAGES.flatMap((each) => [13, 14].map((generation) => ({ ...each, generation }))))(
  "$id on v$generation",
  ({ id, game, folders, generation }) => {
    const open = (world) => openTable({ ...folders, generation, seed: 2, world });
    function oldWorld() {
      const { User, Setting } = readData(`tests/fixtures/world-format-1-${game}.json`);
      return { User, Setting };
    }
    /** The source's own function, on the users and settings of a tab. */
    function houseIn(tab) {
      definePackage({ id });
      vi.stubGlobal("game", tab.game);
      return houseOf(RULES);
    }

    test("an added rule is on in a new world, also after its first GM has gone", async () => {
      const table = await open("empty");
      const player = await table.join("player1");
      const seen = [houseIn(player).added];
      for (const user of ["gm", "gm2", "gm"]) {
        (await table.join(user)).leave();
        seen.push(houseIn(player).added);
      }
      expect([seen, player.game.messages.size]).toEqual([[true, true, true, true], 0]);
    });

    test("it is off in an old world from before the first GM, outlasts her user, and can be switched on", async () => {
      const table = await open(oldWorld());
      const player = await table.join("player1");
      expect(houseIn(player)).toEqual({ old: true, added: false });
      await table.join("gm");
      expect(houseIn(player).added).toBe(false);

      const world = table.exportWorld();
      const later = await open({ ...world, User: world.User.slice(1) });
      const gm = await later.join("gm2");
      expect(houseIn(gm).added).toBe(false);
      await later.run(changeHouse([[RULES, { added: true }]]));
      expect(houseIn(gm).added).toBe(true);
    });
  },
);

const ADDED = [impactRules, gritRules, groundRules].flatMap(({ id, house }) =>
  Object.keys(house).flatMap((key) => (house[key].added ? `FOOTING.${id}.house.${key}` : [])),
);

describe.runIf(ADDED.length > 0).each([13, 14])("the GM of an old world on v%i", (generation) => {
  const { User, Setting } = readData("tests/fixtures/world-format-1-impact.json");
  const open = () => openTable({ generation, seed: 2, world: structuredClone({ User, Setting }) });

  test("is told once which rules are new, even if she is cut off or deletes the message", async () => {
    const table = await open();
    table.spoilWrite(({ documentName }) => documentName === "ChatMessage", "drop-after");
    await table.join("gm");
    const gm = await table.join("gm");
    const [news, ...others] = gm.game.messages.contents;
    expect([[...news.whisper], others]).toEqual([User.slice(0, 2).map(({ _id }) => _id), []]);
    const labels = ADDED.map((key) => `<li>${asHtml(gm.game.i18n.localize(key))}</li>`);
    expect(news.content.split("<li>")).toHaveLength(ADDED.length + 1);
    for (const label of labels) expect(news.content.replaceAll("'", "&#39;")).toContain(label);
    expect(news.content).toContain("Edit the house rules");
    await table.run(news.delete());
    gm.leave();
    expect((await table.join("gm2")).game.messages.size).toBe(0);
  });

  test("is told though an assistant who may not change the settings came first", async () => {
    const table = await open();
    const assistant = await table.join("gm2", { settle: false });
    assistant.game.user.can = () => false;
    await table.settle();
    expect([assistant.game.messages.size, assistant.game.settings.get("footing", "upgraded")]).toEqual([0, false]);
    assistant.leave();
    expect([(await table.join("gm")).game.messages.size, table.errors]).toEqual([1, []]);
  });
});
