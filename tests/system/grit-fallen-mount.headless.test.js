import { describe, expect, test } from "vitest";
import { loadDice, openFight, placeOf, recordOf, statusesOf } from "../support/fight.js";

const CASES = [
  { status: "astride", generation: 13 },
  { status: "pinned", generation: 14 },
];

describe.each(CASES)("a rider who is $status, on v$generation,", ({ status, generation }) => {
  const [held, free] = status === "pinned" ? [["pinned", "prone"], ["prone"]] : [["astride"], []];

  async function caught() {
    const fight = await openFight({ ruleSet: "grit", generation });
    const { gm, run } = fight;
    const [rider, mount] = [gm.token("Knight"), gm.token("Warhorse")];
    await run(gm.game.settings.set("footing", "askPlayerCharacters", "automatic"));
    gm.rollNext(status === "pinned" ? [2, 1] : [2, 8]);
    await run(mount.actor.toggleStatusEffect("prone", { active: true }));
    const card = gm.game.messages.contents.at(-1);
    if (status === "pinned") await run(gm.game.footing.answer(card, { botch: { choice: "pinned", count: 0 } }));
    expect(statusesOf(rider)).toEqual(held);
    return { ...fight, rider, mount, place: placeOf(rider) };
  }

  test("is clear once the mount stands up, and caught again if that is undone", async () => {
    const { gm, run, rider, mount, place } = await caught();
    const card = await run(gm.game.footing.act({ action: "stand", actor: mount }));
    expect(statusesOf(rider)).toEqual(free);
    expect(placeOf(rider)).not.toEqual(place);
    await run(gm.game.footing.undo(card));
    expect([statusesOf(rider), placeOf(rider)]).toEqual([held, place]);
  });

  test.each([
    ["is stood up by hand", ({ mount }) => mount.actor.toggleStatusEffect("prone", { active: false })],
    ["is dragged away", ({ mount }) => mount.update({ x: mount._source.x - 300 })],
    ["is deleted", ({ mount }) => mount.delete()],
    ["lies in a rule set with no way out", ({ gm }) => gm.game.settings.set("footing", "ruleSet", "impact")],
  ])("is clear once the mount %s", async (_, change) => {
    const fight = await caught();
    await fight.run(change(fight));
    expect(statusesOf(fight.rider)).toEqual(free);
    expect(fight.gm.game.messages.contents.at(-1).content).toBe("<p>Knight is clear of the mount.</p>");
  });

  test("is freed by the next writer if the mount went while nobody was writing", async () => {
    const { gm, run, join } = await caught();
    const second = await join("gm");
    gm.leave();
    await run(second.token("Warhorse").delete());
    second.leave();
    expect(statusesOf((await join("gm2")).token("Knight"))).toEqual(free);
  });

  test("stays so if the GM set it by hand, with no mount there", async () => {
    const { gm, run } = await openFight({ ruleSet: "grit", generation });
    const man = gm.token("Brannoc");
    await run(man.actor.toggleStatusEffect(status, { active: true }));
    await run(gm.token("Troll").delete());
    expect(statusesOf(man)).toEqual([status]);
  });
});

test("a landing that is ruled a botch asks the GM how it ends, with the rider back in the saddle", async () => {
  const { gm, run } = await openFight({ ruleSet: "grit" });
  const { blow, correct, answer } = gm.game.footing;
  const [rider, mount] = [gm.token("Knight"), gm.token("Warhorse")];
  loadDice(gm, 0.25);
  const card = await run(blow({ target: mount, damage: 30, damageType: "cutting" }));
  expect([statusesOf(rider), rider.flags.footing.saddle ?? null]).toEqual([[], null]);
  await run(correct(card, { landingOutcome: "botched" }, mount));
  expect([recordOf(card).state, recordOf(card).offers ?? []]).toEqual(["waiting", []]);
  await run(answer(card, { botch: { choice: "pinned", count: 0 } }));
  expect(statusesOf(rider)).toEqual(["pinned", "prone"]);
});

test("a rider whom corrections have moved about is back in the saddle once the card is undone", async () => {
  const { gm, run } = await openFight({ ruleSet: "grit" });
  const { blow, correct, undo } = gm.game.footing;
  const [rider, mount] = [gm.token("Knight"), gm.token("Warhorse")];
  loadDice(gm, 0.25);
  const card = await run(blow({ target: mount, damage: 30, damageType: "cutting" }));
  for (const ruling of [{ landingOutcome: "astride" }, { damage: 2 }, { damage: 30 }, { landingOutcome: "ready" }])
    await run(correct(card, ruling, mount));
  await run(undo(card));
  expect([rider.flags.footing.saddle?.mount, recordOf(card).offers]).toEqual([mount.id, []]);
});
