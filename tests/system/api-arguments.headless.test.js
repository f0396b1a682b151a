import { describe, expect, test } from "vitest";
import { cardsOf, openFight, plain, recordOf } from "../support/fight.js";

describe.each([13, 14])("as v%i", (generation) => {
  test("every function refuses an unknown key or a bad value by name, and writes nothing", async () => {
    const { table, gm, run, prompt } = await openFight({ generation });
    const { act, answer, blow, correct, perform } = gm.game.footing;
    const card = await prompt("Brannoc");
    const [actor, target] = [gm.token("Troll"), gm.token("Skeleton")];
    const attack = { action: "attack", actor, skipDialog: true };
    gm.target(target);
    table.resetCounts();
    for (const [call, message] of [
      [() => act({ action: "attack", actor, targets: [target], weapon: "Great club" }), /“weapon”.*item/],
      [() => act({ action: "attack", actor, targets: [target], item: "Spoon" }), /“Spoon”/],
      [() => blow({ targets: [target], damage: 3 }), /target must be a token.*“targets”/],
      [() => blow({ target, dmg: 3 }), /damage is missing.*“dmg”/],
      [() => answer(card, { defense: { choice: "dodge", count: 0 } }), /“defense”.*defence/],
      [() => answer(card, { footing: { choice: "roll", dice: 0 } }), /“dice”.*count/],
      [() => answer(card, { footing: "roll" }), /choice, count/],
      [() => correct(card, "damage"), /named arguments/],
      [() => perform(), /named arguments/],
      [() => perform({ ...attack, weapon: "Great club" }), /“weapon”.*item/],
      [() => perform({ ...attack, action: "kick" }), /“kick”/],
      [() => perform({ ...attack, action: undefined }), /action is missing/],
      [() => perform({ ...attack, actor: 7 }), /actor must be a token/],
      [() => perform({ ...attack, actor: undefined }), /Nobody is acting/],
      [() => perform({ ...attack, item: 7 }), /item must be a weapon/],
      [() => perform({ ...attack, inputs: { defense: 2 } }), /“defense”/],
      [() => perform({ ...attack, inputs: { modifier: "lots" } }), /Modifier.*lots/],
      [() => perform({ ...attack, skipDialog: "no" }), /skipDialog/],
    ])
      await expect(run(call())).rejects.toThrow(message);
    expect(table.counts.writes).toBe(0);
  });

  test("perform takes a weapon's name and a token on the canvas; what the rules turn down is only shown", async () => {
    const { gm, run } = await openFight({ generation });
    const { perform } = gm.game.footing;
    gm.target(gm.token("Skeleton"));
    await run(perform({ action: "attack", actor: gm.token("Troll").object, item: " great CLUB", skipDialog: true }));
    expect(recordOf(cardsOf(gm).at(-1)).event.weapon.name).toBe("Great club");
    await run(perform({ action: "stand", actor: gm.token("Troll").uuid }));
    expect(plain(gm.notifications)).toEqual([{ level: "warn", message: "Troll is already standing." }]);
  });

  test("a pick for a prompt that is not the open one is left aside", async () => {
    const { gm, run, prompt } = await openFight({ generation });
    const card = await prompt("Brannoc");
    await run(gm.game.footing.answer(card, { defence: { choice: "dodge", count: 0 }, soak: null }));
    expect(recordOf(card).state).toBe("applied");
  });
});
