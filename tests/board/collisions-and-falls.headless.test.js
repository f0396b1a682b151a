// Whom a push runs into, and what a drop does.
import { describe, expect, test } from "vitest";
import { FELLING, recordOf, statusesOf } from "../support/fight.js";
import { positionOf, saddleOf } from "./stage.js";
import { chasm, elevationOf, everything, harmOf, yard } from "./yard.js";

describe("a collision", () => {
  const line = { Brannoc: [300, 500], Skeleton: [400, 500], Isolde: [500, 500] };

  test("takes a macro's picks for whoever is run into", async () => {
    const { table, gm, push, call, set } = await yard({ tokens: line });
    await set("Isolde", { impact: { athletics: 3, strength: 0 } });
    await table.run(gm.game.settings.set("footing", "askPlayerCharacters", "ask"));
    const card = await push("Skeleton", 1);
    await call("answer", card, { footing: { choice: "roll", count: 1 } });
    expect(
      Object.values(recordOf(card).runs[1].transcript.answers).map(({ dice, automatic }) => [dice.length, automatic]),
    ).toEqual([[1, undefined]]);
  });
});

describe("a fall", () => {
  const tokens = { Brannoc: [400, 500], Skeleton: [500, 500] };

  test("over a ledge with no depth, or with the rule off, does no harm", async () => {
    const { table, scene, token, push, call, house, headline, height } = await yard({
      tokens,
      regions: [chasm(600, null)],
    });
    const over = async () => {
      const card = await push("Skeleton", 1);
      await call("decide", card, true);
      const skeleton = token("Skeleton");
      const result = [headline(card), height("Skeleton"), statusesOf(skeleton), harmOf(skeleton, "impact")];
      await call("undo", card);
      return result;
    };
    expect(await over()).toEqual(["Skeleton goes over the edge.", 0, ["prone"], ""]);
    await table.run(scene.regions.contents[0].behaviors.contents[0].update({ "system.depth": 30 }));
    await house({ fallDamage: false });
    expect(await over()).toEqual(["Skeleton goes over the edge and falls 30 m.", -30, ["prone"], ""]);
  });

  test("takes the rider of a mount that was knocked down at the brink", async () => {
    const { token, mount, blow, call, set, lines, height } = await yard({
      tokens: { Brannoc: [400, 500], Warhorse: [500, 500, { width: 1, height: 1 }], Knight: [500, 400] },
      regions: [chasm(600, 2)],
    });
    await set("Warhorse", { impact: { hide: 20 } });
    await mount();
    const card = await blow("Warhorse", { damage: 25 });
    expect([saddleOf(token("Knight")), height("Knight")]).toEqual([null, 0]);
    await call("decide", card, true);
    expect([height("Knight"), positionOf(token("Knight")).x >= 600]).toEqual([-2, true]);
    expect(lines(card).join()).not.toContain("falls from the saddle");
  });

  test.each([
    [13, { elevation: 2 }, 8],
    [14, { movementAction: "fly" }, 6],
  ])(
    "on v%i is offered when a flyer (%j) is knocked down, who passes over a ledge",
    async (generation, flying, metres) => {
      const { gm, token, x, push, blow, call, offers, set, height } = await yard({
        generation,
        tokens: { ...tokens, Skeleton: [500, 500, flying] },
        regions: [chasm(600, 6)],
      });
      await set("Skeleton", { body: { flies: "elevation" in flying } });
      expect([offers(await push("Skeleton", 1)), x("Skeleton")]).toEqual([[], 600]);
      const before = everything(gm);
      const card = await blow("Skeleton", { damage: FELLING.impact });
      expect(offers(card)).toEqual([`Skeleton is knocked down in the air. Is that a fall of ${metres} m?`]);
      await call("decide", card, true);
      expect([x("Skeleton"), height("Skeleton"), elevationOf(token("Skeleton"))]).toEqual([700, -6, 0]);
      await call("undo", card);
      expect([everything(gm), height("Skeleton")]).toEqual([before, metres - 6]);
    },
  );

  test("from a tower starts at the tower's height", async () => {
    const { token, push, call } = await yard({
      tokens: { Skeleton: [500, 500, { elevation: 4 }] },
      regions: [{ ...chasm(600, 4), elevation: { bottom: 3, top: 4 } }],
    });
    await call("decide", await push("Skeleton", 1), true);
    expect(elevationOf(token("Skeleton"))).toBe(0);
  });
});
