import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { blow, lastCard, settled, soon, updateToken } from "./support.js";

const words = (seat) => lastCard(seat).locator(".footing-account").textContent();

browserTest("Ground says a thing once, and nothing of no loss", async (table) => {
  const gm = await table.seat("gm");
  await gm.setRuleSet("ground");
  await blow(gm, "Troll", "Skeleton", { damage: 0 });
  await soon(() => words(gm)).toContain("Blow of 0 · Blunt · Chest");
  expect(await words(gm)).not.toContain("loses");
  await blow(gm, "Troll", "Skeleton", { damage: 10 });
  await soon(() => words(gm)).toContain("3 fewer action points");
  expect((await words(gm)).match(/reeling/g)).toHaveLength(1);
});

browserTest("Grit's headline claims no movement for one who is stopped at the brink", async (table) => {
  const gm = await table.seat("gm");
  await gm.setRuleSet("grit");
  await updateToken(gm, "Brannoc", { x: 700, y: 300 });
  await updateToken(gm, ["Skeleton", 1], { x: 600, y: 300 });
  await blow(gm, "Brannoc", ["Skeleton", 1], { damage: 0, muchBigger: true });
  await settled(gm);
  expect((await gm.tokenState(["Skeleton", 1])).x).toBe(600);
  expect(await words(gm)).toContain("stops at the brink");
  expect(await lastCard(gm).locator(".footing-headline").innerText()).toMatch(
    /Skeleton #2 (teeters|goes down) at the brink\.$/,
  );
});
