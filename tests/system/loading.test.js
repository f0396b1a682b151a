import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { scriptSizes, scriptsLoaded } from "../../tools/bench/scripts.js";
import { browserTest } from "../support/browser.js";
import {
  cardsOf,
  EVERYWHERE,
  loadDice,
  openFight,
  placeOf,
  recordOf,
  RULE_SETS,
  statusesOf,
} from "../support/fight.js";

const SLOW_MS = 3000;
const partsOf = (paths) => paths.map((path) => /^footing-(.*)\.mjs$/.exec(basename(path))?.[1]);
const messagesOf = (tab) => tab.notifications.map(({ message }) => message);
const failing = (part) => (url) => {
  if (url.includes(part)) throw new TypeError("Failed to fetch");
  return 0;
};

test("the script that Foundry starts, and all that a player ever loads, stay under 300 kB", async () => {
  const { scriptBytes, playerScriptBytes } = await scriptSizes();
  expect(scriptBytes).toBeLessThan(playerScriptBytes);
  expect(playerScriptBytes).toBeLessThan(300_000);
});

test.each(RULE_SETS)("a world of %s loads no other rule set, and only the GM loads the writer", async (ruleSet) => {
  const { player, gm } = await scriptsLoaded(ruleSet);
  const optional = (paths) => partsOf(paths).filter((part) => [...RULE_SETS, "writer", "self-check"].includes(part));
  expect([optional(player), optional(gm).sort()]).toEqual([[ruleSet], [ruleSet, "writer"]]);
});

describe.each(EVERYWHERE)("while $ruleSet is on its way, on v$generation", (options) => {
  async function openSlowly(user) {
    const fight = await openFight(options);
    if (user === "gm") fight.gm.leave();
    fight.table.fetchTime = () => SLOW_MS;
    return { ...fight, tab: await fight.table.join(user, { settle: false }) };
  }

  test("bars are right, a blow waits for it, and a move is turned down with the reason", async () => {
    const { tab: player, gm, table, run } = await openSlowly("player1");
    const brannoc = player.token("Brannoc");
    const place = placeOf(brannoc);
    expect(brannoc.actor.system.health.max).toBe(gm.token("Brannoc").actor.system.health.max);
    const blow = player.game.footing.blow({ attacker: brannoc, target: player.token("Skeleton"), damage: 1 });
    await table.until(brannoc.move({ y: place[1] - 100 }));
    expect([placeOf(brannoc), messagesOf(player)]).toEqual([place, [expect.stringContaining("not loaded yet")]]);
    expect(recordOf(await run(blow)).state).toBe("applied");
  });

  test("a GM who has just reloaded loses neither a blow nor a status set by hand", async () => {
    const { tab: gm, run, fell } = await openSlowly("gm");
    loadDice(gm);
    const edit = gm.token("Skeleton", 1).actor.toggleStatusEffect("unconscious", { active: true });
    await run(Promise.all([fell(gm, "Skeleton"), edit]));
    expect(statusesOf(gm.token("Skeleton"))).toContain("prone");
    expect(statusesOf(gm.token("Skeleton", 1))).toEqual(["prone", "unconscious"]);
  });
});

test("a blow struck during two quick switches is played under the last rule set", async () => {
  const { gm, table, run, fell } = await openFight();
  table.fetchTime = () => SLOW_MS;
  await table.until(gm.game.settings.set("footing", "ruleSet", "grit"));
  const blow = fell(gm, "Skeleton");
  await table.until(gm.game.settings.set("footing", "ruleSet", "ground"));
  expect(recordOf(await run(blow))).toMatchObject({ state: "applied", event: { ruleSet: "ground" } });
});

test("after a switch and a reload, an old card is corrected by its own rules, and old debts end with the combat", async () => {
  const { gm: first, run, join, startCombat } = await openFight({ ruleSet: "ground" });
  const [actor, target] = [first.token("Troll"), first.token("Skeleton")];
  await startCombat(actor, target);
  await run(first.game.footing.act({ action: "ward", actor }));
  const { id } = await run(first.game.footing.blow({ attacker: actor, target, damage: 2 }));
  for (const ruleSet of ["grit", "impact"]) await run(first.game.settings.set("footing", "ruleSet", ruleSet));
  first.leave();
  const gm = await join("gm");
  const points = () => gm.token("Troll").actor.system.ground.actionPoints;
  expect([partsOf(gm.scripts).includes("ground"), points().value]).toEqual([false, points().max - 2]);
  await run(gm.game.combats.contents[0].delete());
  expect(points().value).toBe(points().max);

  gm.leave();
  const next = await join("gm");
  await run(next.game.footing.correct(id, { damage: 5 }));
  const { value, max } = next.token("Skeleton").actor.system.ground.health;
  // Its leather stops 2.
  expect(max - value).toBe(3);
});

test.each(["impact", "writer"])(
  "a GM who cannot load %s is told, and a player's roll waits for her reload",
  async (part) => {
    const { gm: first, table, run, join, fell } = await openFight();
    const player = await join("player1");
    first.leave();
    table.fetchTime = failing(part);
    const gm = await join("gm");
    await run(fell(player, "Skeleton", { attacker: "Brannoc" }));
    expect(messagesOf(gm)).toContainEqual(expect.stringContaining("could not be loaded"));
    expect(cardsOf(player)).toEqual([]);
    gm.leave();
    table.fetchTime = () => 0;
    await join("gm");
    expect(cardsOf(player).map((card) => recordOf(card).state)).toEqual(["applied"]);
  },
);

browserTest("a sheet, the HUD and an old card fill in when their rule sets arrive", async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage: 2 });
  });
  await gm.setRuleSet("grit");
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await gm.route(/footing-(grit|impact)\.mjs/, (route) => arrival.then(() => route.continue()));
  await gm.reload({ waitUntil: "commit" });
  await gm.ready();
  await gm.evaluate(() => void canvas.scene.tokens.getName("Troll").actor.sheet.render({ force: true }));
  const hud = await gm.openHud("Troll");
  const parts = [
    gm.locator('.footing-actor [data-action="perform"]'),
    hud.locator("[data-footing-action]"),
    gm.locator('#chat [data-control="correct"]'),
  ];
  const shown = () => Promise.all(parts.map(async (part) => (await part.count()) > 0));
  await gm.locator('#chat [data-control="undo"]').waitFor();
  expect(await shown()).toEqual([false, false, false]);
  arrive();
  await expect.poll(shown).toEqual([true, true, true]);
});
