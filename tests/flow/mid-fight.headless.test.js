import { describe, expect, test } from "vitest";
import { cardsOf, openFight, plain, recordOf, RULE_SETS, stateOf, statusesOf } from "../support/fight.js";

const rollsOf = (card) => recordOf(card).runs.flatMap(({ notes }) => notes.flatMap(({ roll }) => roll ?? []));
const systemOf = (token) => plain(token.actor.toObject().system);

describe("two prompts open on one man", () => {
  test("in Grit, the second is rolled for the level that both blows come to", async () => {
    const { gm, run, join } = await openFight({ ruleSet: "grit" });
    const player = await join("player1");
    const blow = (damage) => run(gm.game.footing.blow({ target: gm.token("Brannoc"), damage, damageType: "cutting" }));
    await run(gm.token("Brannoc").actor.update({ "system.grit.bashing": 5 }));
    const cards = [await blow(1), await blow(3)];
    player.rollNext([9, 9, 9]);
    for (const card of cards) await run(player.game.footing.answer(card.id));
    expect(cards.map((card) => rollsOf(card).at(-1).against)).toEqual([5, 7]);
    expect([systemOf(gm.token("Brannoc")).grit.lethal, statusesOf(gm.token("Brannoc"))]).toEqual([4, ["prone"]]);
  });

  test("in Grit, the second may kill him instead of asking", async () => {
    const { gm, run } = await openFight({ ruleSet: "grit" });
    const blow = () => run(gm.game.footing.blow({ target: gm.token("Brannoc"), damage: 6, damageType: "cutting" }));
    for (const card of [await blow(), await blow()]) await run(gm.game.footing.answer(card));
    expect([systemOf(gm.token("Brannoc")).grit.lethal, statusesOf(gm.token("Brannoc"))]).toEqual([
      10,
      ["dead", "prone"],
    ]);
  });

  test("in Grit, the second defence has one die less", async () => {
    const { gm, run, startCombat } = await openFight({ ruleSet: "grit" });
    const [victim, ...foes] = [gm.token("Brannoc"), gm.token("Skeleton", 1), gm.token("Skeleton", 2)];
    await startCombat(victim, ...foes);
    const cards = [];
    for (const actor of foes) {
      gm.rollNext([9]);
      cards.push(await run(gm.game.footing.act({ action: "attack", actor, targets: [victim] })));
    }
    for (const card of cards) await run(gm.game.footing.answer(card));
    const [first, second] = cards.map((card) => rollsOf(card)[1].dice.length);
    expect([second, systemOf(victim).grit.defences]).toEqual([first - 1, 2]);
  });
});

describe.each(
  RULE_SETS.map((ruleSet, index) => ({ ruleSet, next: RULE_SETS[(index + 1) % 3], generation: 13 + (index % 2) })),
)("$ruleSet on v$generation", ({ next, ...options }) => {
  test(`a card that waits through a switch to ${next} is finished and undone by its own rules`, async () => {
    const { gm, run, prompt, startCombat } = await openFight(options);
    const victim = gm.token("Brannoc");
    await startCombat(gm.token("Troll"), victim, gm.token("Skeleton", 1));
    const unhurt = systemOf(victim);
    const card = await prompt("Brannoc");
    await run(gm.game.settings.set("footing", "ruleSet", next));
    // Grit's wound is applied before its prompt.
    const before = { ...systemOf(victim), ...(options.ruleSet === "grit" && { grit: unhurt.grit }) };
    await run(gm.game.footing.answer(card));
    expect([recordOf(card).state, systemOf(victim)[next]]).toEqual(["applied", before[next]]);
    expect(statusesOf(victim)).toContain("prone");
    await run(gm.game.footing.undo(card));
    expect([systemOf(victim), statusesOf(victim)]).toEqual([before, []]);
  });

  test.each([
    ["Knight", "Warhorse"],
    ["Warhorse", "Knight"],
    ["Isolde", "Twin"],
  ])("one blow at %s and %s, answered last first, is undone whole", async (...names) => {
    const { gm, run, fell } = await openFight(options);
    const { _id, ...isolde } = gm.token("Isolde").toObject();
    await run(gm.canvas.scene.createEmbeddedDocuments("Token", [{ ...isolde, name: "Twin", y: isolde.y + 100 }]));
    const before = stateOf(gm);
    const targets = names.map((name) => gm.token(name));
    const card = await run(fell(gm, targets, { damage: { impact: 21, grit: 7, ground: 22 }[options.ruleSet] }));
    for (let waits; (waits = recordOf(card).runs.findLast(({ question }) => question)); )
      await run(gm.game.footing.answer(card, {}, gm.canvas.scene.tokens.get(waits.target)));
    expect(cardsOf(gm)).toHaveLength(1);
    expect(statusesOf(gm.token(names.find((name) => name !== "Warhorse")))).toContain("prone");
    await run(gm.game.footing.undo(card));
    expect(stateOf(gm)).toEqual(before);
  });
});

test("Grit's actions are renewed once a round however the GM steps, and at the end of a combat", async () => {
  const { gm, run, startCombat } = await openFight({ ruleSet: "grit" });
  const [actor, target] = [gm.token("Troll"), gm.token("Skeleton")];
  const combat = await startCombat(actor, target);
  const attack = () => run(gm.game.footing.act({ action: "attack", actor, targets: [target] }));
  await run(combat.nextRound());
  await attack();
  await run(combat.previousRound());
  await run(combat.nextRound());
  await expect(attack()).rejects.toThrow("A-action");
  await run(combat.delete());
  expect(systemOf(actor).grit.actionA).toBe(2);
});

test("a combat that ends under another rule set leaves none of Ground's debts", async () => {
  const { gm, run, prompt, startCombat } = await openFight({ ruleSet: "ground" });
  const skeleton = gm.token("Skeleton", 1);
  const combat = await startCombat(skeleton, gm.token("Brannoc"));
  await prompt("Brannoc");
  await run(gm.game.settings.set("footing", "ruleSet", "impact"));
  await run(combat.delete());
  const { wind, actionPoints, closed } = systemOf(skeleton).ground;
  expect([wind.value, actionPoints.value, closed]).toEqual([wind.max, actionPoints.max, {}]);
  expect(statusesOf(gm.token("Brannoc"))).toEqual(["prone"]);
});
