// Footing removes only the status effects that it made.
import { describe, expect, test } from "vitest";
import { openHost } from "../companion/guest-table.js";
import { openAmending } from "../support/amending.js";
import { loadDice, statusesOf } from "../support/fight.js";

describe.each(["footing", "dnd5e", "worldofdarkness", "gurps", "sandbox"])(
  "a spell that carries prone, in %s",
  (game) => {
    async function fallenAndBewitched() {
      const isOwn = game === "footing";
      const { gm, run } = isOwn ? await openAmending("impact") : await openHost(game);
      loadDice(gm, game === "gurps" ? 0.01 : 0.85);
      const target = gm.token(isOwn ? "Isolde" : "Goblin");
      const card = await run(gm.game.footing.callCheck({ target, difficulty: "severe" }));
      expect(statusesOf(target)).toEqual(["prone"]);
      await run(
        target.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Helpless laughter", statuses: ["prone"] }]),
      );
      const effects = () => target.actor.effects.contents.filter(({ disabled }) => !disabled).map(({ name }) => name);
      return { gm, run, card, target, effects };
    }

    test("outlasts Undo of an earlier fall", async () => {
      const { gm, run, card, effects } = await fallenAndBewitched();
      await run(gm.game.footing.undo(card));
      expect(effects()).toEqual(["Helpless laughter"]);
    });

    test("outlasts Stand", async () => {
      const { gm, run, target, effects } = await fallenAndBewitched();
      await run(Promise.allSettled([gm.game.footing.act({ action: "stand", actor: target })]));
      expect(effects()).toContain("Helpless laughter");
    });
  },
);
