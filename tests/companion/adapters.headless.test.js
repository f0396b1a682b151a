// Another module's adapter: the manual's example, as it stands and spoilt in several ways.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { example, writeExample } from "../../table/hosts/example-module.js";
import { cardsOf, MODULE, openHost, placeOf, recordOf, rollOf, statusesOf } from "./guest-table.js";

const scratch = mkdtempSync(join(tmpdir(), "footing-adapter-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The folders of the companion and of a module with this script. */
const modulesWith = (script) => [`dist/${MODULE}`, writeExample(mkdtempSync(join(scratch, "module-")), script)];

function changed(from, to) {
  expect(example).toContain(from);
  return example.replace(from, to);
}

async function open(script, { host = "starfall", ...options } = {}) {
  const opened = await openHost(host, { modules: modulesWith(script), ...options });
  const hurt = (tab, name, amount, kind) =>
    opened.run(tab.token(name).actor.takeDamage(amount, { kind, source: tab.token("Ogre") }));
  return { ...opened, hurt };
}

const said = (tab) => tab.notifications.map(({ message }) => message);

test.each([13, 14])("the example pushes, fells, dives and undoes, as v%i", async (generation) => {
  const { gm, run, hurt, act, lastCard } = await open(example, { generation });
  const goblin = gm.token("Goblin");
  await hurt(gm, "Goblin", 3);
  await hurt(gm, "Goblin", 9, "laser");
  expect(cardsOf(gm)).toHaveLength(0);

  gm.rollNext([1, 2]);
  await hurt(gm, "Goblin", 13);
  expect(rollOf(lastCard())).toMatchObject({ total: 6, against: 13, terms: { might: { name: "Might", value: 4 } } });
  expect([placeOf(goblin), statusesOf(goblin)]).toEqual([[600, 300], ["prone"]]);
  await run(gm.game.footing.undo(lastCard()));
  expect([placeOf(goblin), statusesOf(goblin), goblin.actor.system.health.value]).toEqual([[400, 300], [], 5]);

  await act("dive", goblin);
  expect([statusesOf(goblin), said(gm)]).toEqual([["prone"], []]);
  expect(lastCard().content).toContain("Goblin dives for cover.");
});

test("it is ignored in another game system, and can take the place of one of ours", async () => {
  const ruleSetIn = async (script) => {
    const { gm, blow, lastCard } = await open(script, { host: "dnd5e" });
    await blow(gm.token("Goblin"), { damage: 1 });
    expect(said(gm)).toEqual([]);
    return recordOf(lastCard()).event.ruleSet;
  };
  const ours = changed('system: "starfall"', 'system: "dnd5e"').replace("attributes.might", "attributes.hp");
  expect([await ruleSetIn(example), await ruleSetIn(ours)]).toEqual(["dnd5e", "starfall"]);
});

test.each(["before", "after"])("a module that is loaded %s the companion may listen from its init", async (when) => {
  const withStatus = changed("lifeless:", 'statuses: ["pinned"], statusIds: { kneeling: "crouch" }, lifeless:');
  const modules = modulesWith(`Hooks.once("init", () => { ${withStatus} });`);
  const { gm, hurt, lastCard } = await open("", { modules: when === "after" ? modules : modules.toReversed() });
  await hurt(gm, "Goblin", 13);
  expect([recordOf(lastCard()).event.ruleSet, said(gm)]).toEqual(["starfall", []]);
  const ids = Object.values(gm.CONFIG.statusEffects).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["crouch", "footingPinned"]));
});

test("it can keep postures in its own way", async () => {
  const postures = `postures: {
    read: (actor) => actor.system.stance ?? "standing",
    set: (actor, stance) => actor.update({ "system.stance": stance }),
  },`;
  const { gm, run, act, lastCard } = await open(changed("lifeless:", `${postures} lifeless:`));
  const [hero, horse] = [gm.token("Hero"), gm.token("Horse")];
  await act("dive", hero);
  expect([hero.actor.system.stance, statusesOf(hero)]).toEqual(["prone", []]);
  await run(gm.game.footing.undo(lastCard()));
  expect(hero.actor.system.stance).toBe("standing");

  await act("mount", hero, {}, [horse]);
  await run(horse.actor.update({ "system.stance": "prone" }));
  await run(gm.game.footing.builders.noticePosture(horse.actor, "standing"));
  expect([hero.flags[MODULE].saddle, hero.actor.system.stance]).toEqual([null, "prone"]);
});

const BOOM = 'throw new Error("Boom");';
const THROWN = /switched off the adapter “starfall”.*Boom/;
const late = "Hooks.once('ready', () => game.footing.registerHost({ system: 'starfall' }));";

test.each([
  ["has no read", changed("read(actor)", "reed(actor)"), /not use the adapter “starfall”\. Its “read” is missing/],
  ["has no rules", changed("    rules,\n", ""), /Its “rules” is missing/],
  ["takes the generic one's id", changed('id: "starfall"', 'id: "generic"'), /Its “rules\.id”/],
  ["is no object", changed("registerHost({", "registerHost(null, {"), /Its “system”/],
  ["comes late", late, /too late/],
  ["throws in read", changed("read(actor) {", `read(actor) { ${BOOM}`), THROWN],
  ["throws in listen", changed("listen(guard) {", `listen(guard) { ${BOOM}`), THROWN],
  ["throws in a handler", changed('if (kind === "kinetic")', BOOM), THROWN],
  ["throws in a posture", changed("lifeless:", `postures: { read() { ${BOOM} }, set() {} }, lifeless:`), THROWN],
  ["gives its rules no dice", changed("count: 2, faces: 6, terms", ""), /switched off the adapter “starfall”/],
])("one that %s is named once, and the host's damage applies", async (_, script, notice) => {
  const { table, gm, hurt, blow, lastCard } = await open(script);
  const player = await table.join("player1");
  for (const tab of [player, player, gm, gm]) await hurt(tab, "Hero", 5);
  expect(gm.token("Hero").actor.system.health.value).toBe(10);
  for (const tab of [gm, player]) {
    expect(said(tab).filter((message) => message.includes("adapter"))).toEqual([expect.stringMatching(notice)]);
    expect(tab.errors.splice(0)).not.toEqual([]);
  }
  await blow(gm.token("Goblin"), { damage: 1 });
  expect(recordOf(lastCard()).event.ruleSet).toBe("generic");
});
