// The buttons on dnd5e's cards, and the field on its item sheets.
import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { dnd5eOptions } from "../../table/hosts/dnd5e-world.js";

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const stateOf = (page, name) => soon(() => page.tokenState(name));
const lastCard = (page) => page.locator('#chat .footing-card[data-state="applied"]').last();
const offersOn = (page, id) => page.locator(`#chat [data-message-id="${id}"] .footing-offers button`);
const click = (page, id, name) => offersOn(page, id).filter({ hasText: name }).click();
const undo = (gm) => lastCard(gm).getByRole("button", { name: "Undo" }).click();

async function labelsOn(page, id) {
  await page.locator(`#chat [data-message-id="${id}"]`).waitFor();
  return offersOn(page, id).allInnerTexts();
}

/** Calls a method of one of the hero's activities, and gives the id of its card. */
function use(page, name, method = "use") {
  return page.evaluate(
    async ([name, method]) => {
      const activity = game.actors.getName("Hero").items.getName(name).system.activities.get("use");
      return (await activity[method]()).id;
    },
    [name, method],
  );
}

async function attack(page, name, face) {
  await page.rollNext([face]);
  return use(page, name, "rollAttack");
}

async function save(gm, id, index, face) {
  await gm.rollNext([face]);
  await gm.evaluate(
    async ([id, index]) => {
      const card = game.messages.get(id);
      await card
        .getAssociatedActivity()
        .rollSave(card, canvas.scene.tokens.filter(({ name }) => name === "Goblin")[index]);
    },
    [id, index],
  );
}

/** The hero faces a goblin, and the second goblin stands 10 ft behind that one. */
const inLine = (_actors, { tokens }) => Object.assign(tokens[3], { x: 400, y: 500 });

for (const { version, beside, generation, resisted } of [
  { version: "5.3", beside: [], generation: 13, resisted: "flags.dnd5e.roll.forceSuccess" },
  { version: "6", beside: ["dnd5e-6"], generation: 14, resisted: "system.resisted" },
]) {
  const options = { ...dnd5eOptions(beside, inLine), generation };
  browserTest(
    `dnd5e ${version}: a Push into a neighbour is undone, and saves decide a spell`,
    options,
    async (table) => {
      const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
      await player.target("Goblin");
      const miss = await attack(player, "Warhammer", 9);
      expect(await labelsOn(gm, miss)).toEqual([]);
      await click(player, miss, "Push 10 ft");
      await soon(() => player.notifications().allInnerTexts()).toEqual([expect.stringContaining("was hit")]);

      const hit = await attack(player, "Warhammer", 10);
      expect(await labelsOn(player, hit)).toEqual(["Push 10 ft", "Push 5 ft"]);
      expect(await player.axe("#chat .footing-offers")).toEqual([]);
      await gm.rollNext([1]);
      await click(player, hit, "Push 10 ft");
      await stateOf(player, "Goblin").toMatchObject({ x: 400, y: 400 });
      await soon(() => lastCard(player).innerText()).toMatch(/Push mastery.*runs into/s);
      await soon(() => player.evaluate((id) => !!game.messages.get(id).flags["footing-companion"], hit)).toBe(true);
      await click(gm, hit, "Push 5 ft");
      await soon(() => gm.notifications().allInnerTexts()).toEqual([expect.stringContaining("done already")]);
      await undo(gm);
      await stateOf(player, "Goblin").toMatchObject({ x: 400, y: 300 });

      await gm.rollNext([11]);
      await click(player, await attack(player, "Maul", 20), "Topple");
      await stateOf(player, "Goblin").toMatchObject({ statuses: ["prone"] });
      expect(await lastCard(gm).textContent()).toMatch(/12.*13/s);

      const wave = await use(player, "Thunderwave");
      await labelsOn(gm, wave);
      await save(gm, wave, 0, 2);
      await save(gm, wave, 1, 2);
      await gm.evaluate(
        (path) =>
          game.messages.contents
            .at(-1)
            .update({ [path]: true })
            .then(() => {}),
        resisted,
      );
      await gm.rollNext([20]);
      await click(gm, wave, "Push 10 ft");
      await stateOf(player, "Goblin").toMatchObject({ y: 400 });
      await stateOf(player, ["Goblin", 1]).toMatchObject({ y: 500 });
      await soon(() => lastCard(gm).innerText()).toContain("Thunderwave");
      await undo(gm);
      await stateOf(gm, "Goblin").toMatchObject({ y: 300 });
      await save(gm, wave, 1, 2);
      await click(gm, wave, "Push 10 ft");
      await stateOf(player, "Goblin").toMatchObject({ y: 500 });
      await stateOf(player, ["Goblin", 1]).toMatchObject({ y: 700 });
    },
  );
}

browserTest("which items get a button, beside other modules too", dnd5eOptions(["midi-qol"]), async (table) => {
  const gm = await table.seat("gm");
  await gm.target("Goblin");

  // A Topple that is cancelled can be clicked again.
  const askOthers = (how) =>
    gm.evaluate((how) => game.settings.set("footing-companion", "askOthers", how).then(() => {}), how);
  await askOthers("ask");
  const maul = await attack(gm, "Maul", 15);
  for (const count of [1, 2]) {
    await click(gm, maul, "Topple");
    await gm.locator("#chat").getByRole("button", { name: "Cancel" }).click();
    await soon(() => gm.locator('#chat .footing-card[data-state="cancelled"]').count()).toBe(count);
  }
  await askOthers("automatic");

  const afterHit = async (name) => labelsOn(gm, await attack(gm, name, 15));
  expect(await labelsOn(gm, await use(gm, "Unarmed Strike"))).toEqual(["Push 5 ft", "Knock prone"]);
  expect([await afterHit("Eldritch Blast"), await afterHit("Fire Bolt")]).toEqual([["Push 10 ft", "Push 5 ft"], []]);
  await gm.evaluate(async () => {
    const { items } = game.actors.getName("Hero");
    const origin = `${items.getName("Repelling Blast").uuid}.Activity.enchant`;
    await items.getName("Fire Bolt").createEmbeddedDocuments("ActiveEffect", [{ name: "Repelling", origin }]);
  });
  expect([await afterHit("Eldritch Blast"), await afterHit("Fire Bolt")]).toEqual([[], ["Push 10 ft", "Push 5 ft"]]);

  await gm.evaluate(() => void game.actors.getName("Hero").items.getName("Pike").sheet.render({ force: true }));
  await gm.getByLabel("Push, in feet").fill("15");
  await gm.getByLabel("Push, in feet").press("Tab");
  await soon(() => gm.evaluate(() => game.actors.getName("Hero").items.getName("Pike").flags)).toMatchObject({
    "footing-companion": { push: 15 },
  });
  await gm.closeWindows();
  expect(await afterHit("Pike")).toEqual(["Push 15 ft"]);

  const midiCard = await gm.evaluate(async () => {
    const activity = game.actors.getName("Hero").items.getName("Warhammer").system.activities.get("use");
    return (await MidiQOL.complete(activity, [{ type: "bludgeoning", value: 14 }])).itemCardUuid.split(".")[1];
  });
  await click(gm, midiCard, "Push 5 ft");
  await stateOf(gm, "Goblin").toMatchObject({ y: 400 });

  // Ready Set Roll's button, which names no card.
  const damageCard = await use(gm, "Longsword", "rollDamage");
  await labelsOn(gm, damageCard);
  await gm.rollNext([5]);
  await gm.evaluate((id) => {
    const button = Object.assign(document.createElement("button"), {
      onclick(event) {
        event.stopPropagation();
        void canvas.scene.tokens
          .getName("Goblin")
          .actor.applyDamage([{ type: "bludgeoning", value: 14 }], { multiplier: "1" });
      },
    });
    button.dataset.action = "rsr-apply-damage";
    document.querySelector(`#chat [data-message-id="${id}"]`).appendChild(button).click();
  }, damageCard);
  await stateOf(gm, "Goblin").toMatchObject({ y: 500 });

  await gm.evaluate(() => void game.modules.set("wm5e", { id: "wm5e", active: true }));
  expect([await afterHit("Warhammer"), await afterHit("Maul")]).toEqual([[], []]);
});
