// Undo leaves the wounds and statuses that there would have been without the card, whatever has happened since.
import { describe, expect, test } from "vitest";
import { openFight, RULE_SETS } from "../support/memory.js";

describe.each(RULE_SETS)("in %s", (ruleSet) => {
  test.each(["Skeleton", "Knight", "Warhorse"])(
    "one Undo restores all of a blow to the %s, and a second does nothing",
    async (name) => {
      const { ports, fell, undo, startCombat, set, snapshot, statuses, offersOf } = openFight({ ruleSet });
      await set("Knight", { stats: { impact: { riding: 0 }, grit: { wits: 1, ride: 0 }, ground: {} }[ruleSet] });
      await startCombat("Troll", name);
      const before = snapshot();
      const card = await fell(name, name === "Skeleton" ? {} : { damage: 24 });
      expect(statuses(name === "Warhorse" ? "Knight" : name)).toContain("prone");
      await Promise.all([undo(card), undo(card)]);
      expect([snapshot(), offersOf(card)]).toEqual([before, []]);
      const writes = [];
      ports.onWrite = (write) => void writes.push(write);
      await undo(card);
      expect(writes).toEqual([]);
    },
  );

  test("Undo of an older blow keeps a later one's wound", async () => {
    const { fell, undo, state } = openFight({ ruleSet });
    const damage = ruleSet === "grit" ? 2 : 8;
    const first = await fell("Skeleton", { damage });
    const once = state("Skeleton").stats;
    await fell("Skeleton", { damage });
    expect(state("Skeleton").stats).not.toEqual(once);
    await undo(first);
    expect(state("Skeleton").stats).toEqual(once);
  });

  test("felled, up and felled again, he stays down when the first fall is undone and the later cards are deleted", async () => {
    const { world, set, fell, act, undo, state, statuses, recordOf } = openFight({ ruleSet });
    if (ruleSet === "ground") await set("Skeleton", { stats: { hide: 20 } });
    const { stats } = state("Skeleton");
    const first = await fell("Skeleton");
    await set("Skeleton", { stats });
    for (const card of [await act("stand", "Skeleton"), await fell("Skeleton")]) delete world.cards[card];
    await undo(first);
    expect([recordOf(first).state, statuses("Skeleton").includes("prone")]).toEqual(["undone", true]);
  });
});

test.each([
  ["impact", 60, "chest", "dead"],
  ["ground", 10, "chest", "reeling"],
  ["grit", 3, "leg", "kneeling"],
])(
  "in %s, what two blows of %i to the %s both caused goes only with both",
  async (ruleSet, damage, location, status) => {
    const { blow, undo, statuses, loadDice, snapshot } = openFight({ ruleSet });
    // A d10 shows 5: no success, and the knee.
    loadDice(0.55);
    const before = snapshot();
    const cards = [await blow("Isolde", damage, { location }), await blow("Isolde", damage, { location })];
    await undo(cards[0]);
    expect(statuses("Isolde")).toContain(status);
    await undo(cards[1]);
    expect([statuses("Isolde"), snapshot()]).toEqual([[], before]);
  },
);

test("a later knockdown keeps him down, though the posture looks the same", async () => {
  const { fell, act, set, undo, statuses } = openFight();
  await set("Skeleton", { stats: { hide: 20 } });
  const first = await fell("Skeleton");
  await act("stand", "Skeleton");
  await fell("Skeleton");
  await undo(first);
  expect(statuses("Skeleton")).toEqual(["prone"]);
});

test("undoing a blow and then the standing up after it leaves him on his feet", async () => {
  const { fell, act, undo, snapshot } = openFight();
  const before = snapshot();
  for (const card of [await fell("Skeleton"), await act("stand", "Skeleton")]) await undo(card);
  expect(snapshot()).toEqual(before);
});

test.each([
  ["a death", { damage: 40 }, [], ["dead", "prone"]],
  ["a broken leg", { damage: 18, location: "leg" }, [1, 6], ["kneeling"]],
])("%s after a fall keeps him down, until that is undone too", async (_, inputs, faces, down) => {
  const { fell, undo, rollNext, statuses } = openFight();
  const first = await fell("Skeleton", { damage: 12 });
  rollNext(faces);
  const second = await fell("Skeleton", inputs);
  await undo(first);
  expect(statuses("Skeleton")).toEqual(down);
  await undo(second);
  expect(statuses("Skeleton")).toEqual([]);
});

test("she rises with the last of the blows that kept her down, in whatever order they are undone", async () => {
  const { blow, undo, statuses } = openFight();
  const [fall, death] = [await blow("Isolde", 15, { damageType: "blunt" }), await blow("Isolde", 60)];
  await undo(fall);
  const again = await blow("Isolde", 60);
  await undo(death);
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(again);
  expect(statuses("Isolde")).toEqual([]);
});

test("a fall that stands keeps her down when an earlier fall and a later death are undone", async () => {
  const { fell, act, blow, undo, statuses } = openFight();
  const first = await fell("Isolde");
  await act("stand", "Isolde");
  await fell("Isolde");
  const death = await blow("Isolde", 60);
  await undo(first);
  await undo(death);
  expect(statuses("Isolde")).toEqual(["prone"]);
});

test("action points come back only within the same round", async () => {
  const { fell, set, undo, startCombat, nextRound, state } = openFight();
  const combat = await startCombat("Skeleton", "Troll");
  const card = await fell("Skeleton");
  await nextRound(combat);
  await set("Skeleton", { stats: { actionPoints: { value: 0 } } });
  await undo(card);
  expect(state("Skeleton").stats.actionPoints.value).toBe(0);
});
