import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, dialog, lastCard, settled, soon, updateToken, way } from "./support.js";

const viewport = { width: 1280, height: 720 };

/** Whether a click on its middle would reach it, without any scrolling. */
const isInView = (locator) =>
  locator.evaluateAll(([control]) => {
    const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
    return !!control?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
const answers = (seat) => seat.locator("#chat .footing-answer:visible");
const hasFocus = (locator) => locator.evaluateAll((all) => all.includes(document.activeElement));
const chatter = (seat) =>
  seat.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 15 }, () => ({ content: "Chatter" })));
  });

/** The Troll hits Brannoc, who is asked for a defence and then for his footing. */
async function attackBrannoc(gm) {
  await gm.rollNext([6]);
  await gm.evaluate(async () => {
    const [actor, target] = ["Troll", "Brannoc"].map((name) => canvas.scene.tokens.getName(name));
    const inputs = { dice: 1, damageDice: "none" };
    await game.footing.act({ action: "attack", actor, item: "Great club", targets: [target], inputs });
  });
}

async function declineToDefend(player, act) {
  await act(await way(player, "none", 0));
}

browserTest("a question comes into view, for the asked alone", { generation: 14, viewport }, async (table) => {
  const [gm, player, other] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
  await (await gm.showPanel("combat")).getByRole("button", { name: "Begin combat" }).click();
  await gm.getByRole("button", { name: "Next turn" }).waitFor();
  await chatter(gm);
  for (const seat of [gm, player, other]) await seat.hideChat();
  await attackBrannoc(gm);
  await soon(() => isInView(answers(player).last())).toBe(true);
  await other.locator("#chat-notifications .footing-card").waitFor();
  expect([await gm.isVisible("#chat"), await other.isVisible("#chat")]).toEqual([false, false]);
  await other.close();

  const name = await player.evaluate(() => game.user.name);
  const badge = (seat) => seat.locator(".combatant", { hasText: "Brannoc" }).locator(".footing-awaited");
  await soon(() => badge(gm).allInnerTexts()).toEqual([`Waiting for ${name}`]);
  await badge(gm).click();
  await soon(() => isInView(answers(gm).last())).toBe(true);
  expect(await lastCard(gm).innerText()).toContain(`This waits for ${name}.`);

  // The next question is an update of a card that has scrolled away.
  await chatter(gm);
  await player.hideChat();
  await declineToDefend(gm, (button) => button.click());
  await soon(() => isInView(player.locator("#chat").getByRole("button", { name: /^Risk/ }))).toBe(true);
  await player.reload();
  await player.ready();
  await soon(() => isInView(answers(player).last())).toBe(true);
  await soon(() => badge(player).allInnerTexts()).toEqual(["Waiting for you"]);

  await gm.hideChat();
  await player.close();
  await soon(() => isInView(answers(gm).last())).toBe(true);
  await soon(() => badge(gm).allInnerTexts()).toEqual(["Waiting for you"]);
  await answers(gm).last().click();
  await soon(() => badge(gm).count()).toBe(0);
});

browserTest("a growing card and the next question stay in view", { viewport }, async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await attackBrannoc(gm);
  await chatter(gm);
  await blow(gm, "Troll", "Brannoc");
  await soon(() => isInView(answers(player).last())).toBe(true);
  await player.rollNext([6, 6, 6, 6, 6, 6]);
  await answers(player).last().click();
  await soon(() => isInView(lastCard(gm).getByRole("button", { name: "Undo" }))).toBe(true);
  await soon(() => isInView(player.locator("#chat").getByRole("button", { name: "No reaction" }))).toBe(true);
});

browserTest("the GM's own question comes into view", { generation: 14, viewport }, async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const size = await gm.evaluate(() => canvas.scene.grid.size);
  await updateToken(gm, "Brannoc", { x: (await gm.tokenState("Brannoc")).x - size });
  await gm.hideChat();
  await blow(gm, "Troll", "Brannoc");
  await (await way(player, "roll", 0)).click();
  await soon(() => isInView(lastCard(gm).getByRole("button", { name: "Send over" }))).toBe(true);
});

browserTest("the keys work around a sheet and its dialog", { viewport }, async (table) => {
  const gm = await table.seat("gm");
  await gm.target("Skeleton");
  const sheet = await gm.openSheet("Troll");
  const club = sheet.locator("[data-perform=attack]", { hasText: "Great club" });
  const escape = async () => {
    await gm.keyboard.press("Escape");
    await soon(() => dialog(gm).count()).toBe(0);
    expect(await sheet.count()).toBe(1);
  };

  // A held Enter opens the dialog and does not send it. The sheet is drawn anew meanwhile.
  await club.focus();
  await gm.keyboard.down("Enter");
  await soon(() => hasFocus(dialog(gm).locator("[type=submit]"))).toBe(true);
  await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Troll")
      .actor.sheet.render()
      .then(() => {}),
  );
  await escape();
  await soon(() => hasFocus(club)).toBe(true);

  // The second half of a double click lands on the dialog, and then the focus is nowhere.
  await club.click();
  await dialog(gm).locator("[type=submit]").hover();
  await gm.mouse.down({ clickCount: 2 });
  await gm.mouse.up({ clickCount: 2 });
  await gm.evaluate(() => document.activeElement.blur());
  await escape();
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);

  await club.click({ modifiers: ["Shift"] });
  await settled(gm);
  await (await gm.token("Isolde")).dispatchEvent("pointerenter");
  await gm.keyboard.press("KeyT");
  expect((await gm.tokenState("Isolde")).targeted).toBe(true);
});

browserTest("the focus follows an answer, and no press answers twice", { generation: 14, viewport }, async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await attackBrannoc(gm);
  await declineToDefend(player, (button) => button.focus());
  await player.keyboard.down("Enter");
  const footing = lastCard(player).getByRole("button", { name: /^Risk.*Recommended/ });
  await footing.waitFor();
  await soon(() => hasFocus(player.locator("#chat .footing-answer.recommended"))).toBe(true);
  await player.keyboard.down("Enter");
  await player.keyboard.up("Enter");
  await footing.hover();
  await player.mouse.down({ clickCount: 2 });
  await player.mouse.up({ clickCount: 2 });
  expect(await footing.isEnabled()).toBe(true);

  await footing.press("Enter");
  await settled(player);
  await soon(() => hasFocus(lastCard(player))).toBe(true);
});

browserTest("Tab and Space work on a card, though Foundry has its own use for them", async (table) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const [attacker, target] = ["Troll", "Skeleton"].map((name) => canvas.scene.tokens.getName(name));
    await game.footing.blow({ attacker, target, damage: 15 });
  });
  const card = gm.locator("#chat .footing-card");
  await card.locator("[data-control=correct]").press("Shift+Tab");
  expect(await gm.evaluate(() => document.activeElement.dataset.control)).toBe("undo");
  await gm.keyboard.press("Space");
  await card.and(gm.locator("[data-state=undone]")).waitFor();
});

browserTest("a chat in a window of its own is scrolled to a question", { generation: 14, viewport }, async (table) => {
  const gm = await table.seat("gm");
  await attackBrannoc(gm);
  await chatter(gm);
  await gm.evaluate(() => {
    const { document: page } = document.body.appendChild(document.createElement("iframe")).contentWindow;
    const element = page.body.appendChild(document.querySelector(".chat-scroll"));
    element.style = "height: 100px; overflow: auto";
    element.scrollTop = element.scrollHeight;
    ui.chat.popout = { rendered: true, element };
  });
  await blow(gm, "Troll", "Isolde");
  await gm.evaluate(() => game.footing.answer(game.messages.contents.at(-1)).then(() => {}));
  const isAtFirstQuestion = () => {
    const { element } = ui.chat.popout;
    return Math.abs(element.querySelector(".footing-prompt").getBoundingClientRect().top - element.offsetTop) < 2;
  };
  await gm.waitForFunction(isAtFirstQuestion);
});
