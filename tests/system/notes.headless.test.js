// The plain notes of versions 0.1.0 and 0.2.0 move into the biography or description.
import { describe, expect, test } from "vitest";
import { readData } from "../../tools/package/files.ts";
import { openTable } from "../support/headless.js";

const TROLL = "<p>Born here.</p><p>Hates goats.</p>";
const campaign = () => readData("tests/fixtures/campaign-0.2.0-impact.json");
/** Without the joiners that keep Foundry from making links and rolls. */
const textOf = ({ system }) => (system.biography ?? system.description).replaceAll("\u2060", "");
const notesLeft = (table) => JSON.stringify(table.exportWorld()).match(/"notes":"[^"]+"/g) ?? [];

describe.each([13, 14])("on v%i", (generation) => {
  async function open(world, prepare = () => {}) {
    const table = await openTable({ generation, seed: 2, world });
    prepare(table);
    return { table, gm: await table.join("gm") };
  }

  function expectMoved({ table, gm }) {
    const [foe, quiet] = [gm.token("Noted foe").actor, gm.token("Noted").actor];
    const documents = [gm.game.actors.getName("Troll"), gm.token("Brink foe").actor, foe, quiet];
    const items = [foe.items.getName("Great club"), quiet.items.getName("Rope"), gm.game.items.getName("Map")];
    expect([...documents, ...items].map(textOf)).toEqual([
      TROLL,
      TROLL,
      "<p>Born here.</p><p>Owes 5 &lt;b&gt;gold&lt;/b&gt; &amp; a goat.<br />\u00a0\u00a0Ask @UUID[Actor.x]{him}.</p>",
      "<p>The quiet one.</p>",
      "<p>Cracked.</p>",
      "<p>Frayed.</p>",
      "<p>Old.</p><p>1 &lt; 2</p>",
    ]);
    expect(foe.system.biography).not.toContain("@UUID[");
    expect([notesLeft(table), table.errors]).toEqual([[], []]);
  }

  test("each actor, token and item has the text that it showed, and a token without its own still inherits", async () => {
    const { table, gm } = await open(campaign());
    expectMoved({ table, gm });
    await table.run(gm.game.actors.getName("Wrestler").update({ "system.biography": "<p>New.</p>" }));
    expect(textOf(gm.token("Faller").actor)).toBe("<p>New.</p>");

    gm.leave();
    const written = [];
    table.server.onWrite = ({ documentName }) => void written.push(documentName);
    await table.join("gm");
    expect(written).toEqual(["User"]);
  });

  test("a GM who is cut off half way moves nothing twice", async () => {
    const isToken = ({ parent }) => !!parent;
    const { table } = await open(campaign(), (each) => each.spoilWrite(isToken, "drop-after"));
    expect(notesLeft(table)).not.toEqual([]);
    expectMoved({ table, gm: await table.join("gm") });
  });

  test("what is imported later is moved at once", async () => {
    const { table, gm } = await open("empty");
    const { Actor, Item, Scene } = campaign();
    for (const [name, documents] of Object.entries({ Actor, Item }))
      await table.run(gm[name].createDocuments(documents, { keepId: true }));
    const [scene] = await table.run(gm.Scene.createDocuments(Scene, { keepId: true }));
    expect(textOf(gm.game.actors.getName("Troll"))).toBe(TROLL);
    expect(textOf(scene.tokens.getName("Noted foe").actor)).toContain("Owes 5");

    const map = gm.game.items.getName("Map");
    await table.run(map.update({ system: Item[0].system }, { diff: false, recursive: false }));
    expect([textOf(map), notesLeft(table), table.errors]).toEqual(["<p>Old.</p><p>1 &lt; 2</p>", [], []]);
  });
});
