import { expect } from "vitest";
import { browserTest } from "../support/browser.js";
import { hostOptions } from "./worlds.js";

browserTest(
  "a GURPS knockback pushes and fells a token, and Undo puts it back",
  hostOptions("gurps"),
  async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    const goblin = () => expect.poll(() => player.tokenState("Goblin"), { timeout: 30_000 });
    const cardOn = (page) => page.locator('#chat .footing-card[data-state="applied"]').last();
    await gm.rollNext([5, 4, 3]);
    await gm.evaluate(() => {
      const [ogre, { actor }] = ["Ogre", "Goblin"].map((name) => canvas.scene.tokens.getName(name));
      const hit = { attacker: ogre.actorId, damage: 17, damageType: "cr" };
      return new GURPS.ApplyDamageDialog(actor, hit).submitInjuryApply({}, false, true);
    });
    await goblin().toMatchObject({ x: 600, y: 300, statuses: ["prone"] });
    expect(await cardOn(player).innerText()).toMatch(/pushed back and falls.*2 yd.*Knockback of 2 yards/s);
    expect(await cardOn(gm).textContent()).toContain("DX");
    expect(await cardOn(player).textContent()).not.toContain("DX");
    expect(await gm.axe("#chat .footing-card")).toEqual([]);

    await cardOn(gm).getByRole("button", { name: "Undo" }).click();
    await goblin().toMatchObject({ x: 400, y: 300, statuses: [] });
  },
);
