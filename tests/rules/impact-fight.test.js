import { expect, test } from "vitest";
import { describeEvent } from "../../module/flow/resolve/preview.ts";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { sum } from "../../module/rules/engine/text.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { man, NO_WOUNDS, SWORD } from "../support/impact.js";
import { playAction } from "../support/rules.js";

const blow = (victim, inputs, options = {}) =>
  playAction(impactRules, {
    action: "blow",
    targets: ["b"],
    inputs: { damageType: "cutting", ...inputs },
    creatures: [victim, ...(options.others ?? [])],
    ...options,
    answers: { footing: [], soak: { choice: "none", dice: [] }, ...options.answers },
  });
const attack = (options = {}, victim = man("b"), attacker = man("a")) =>
  playAction(impactRules, {
    action: "attack",
    actor: "a",
    targets: ["b"],
    weapon: SWORD,
    creatures: [attacker, victim],
    ...options,
    inputs: { dice: 0, damageDice: "none", ...options.inputs },
  });
const totals = ({ notes }) => notes.filter((note) => note.roll).map((note) => note.roll.total);
const woundsOf = ({ creatures }) => Object.keys(NO_WOUNDS).filter((level) => creatures.b.stats.wounds[level] > 0);

test.each([
  [2, []],
  [2.5, ["scratch"]],
  [5, ["scratch"]],
  [5.5, ["light"]],
  [8, ["light"]],
  [11, ["medium"]],
  [11.5, ["serious"]],
  [14, ["serious"]],
  [17, ["critical"]],
  [17.5, ["mortal"]],
])("%d damage on strength 2 leaves %j", async (damage, wounds) => {
  const played = await blow(man("b"), { damage });
  expect(woundsOf(played)).toEqual(wounds);
  expect(played.creatures.b.conditions).toEqual(wounds[0] === "mortal" ? ["dead"] : []);
});

test.each([
  [3, "light"],
  [3.5, "scratch"],
])("a soak of combat %d + 2 turns a medium wound into %s", async (combat, level) => {
  const played = await blow(
    man("b", { stats: { combat, athletics: 20 } }),
    { damage: 11 },
    { answers: { soak: { choice: "soak", dice: [] } } },
  );
  expect(woundsOf(played)).toEqual([level]);
  expect(played.creatures.b.stats.actionPoints.value).toBe(5);
});

test.each([
  [20, "critical"],
  [20.5, "mortal"],
])("a soak of one level against %d damage leaves a %s wound", async (damage, level) => {
  const answers = { soak: { choice: "soak", dice: [] } };
  expect(woundsOf(await blow(man("b", { stats: { combat: 1 } }), { damage }, { answers }))).toEqual([level]);
});

test("knockback is paid for before the soak, which then finds no point", async () => {
  const played = await blow(
    man("b", { points: 2 }),
    { damage: 11 },
    { answers: { soak: { choice: "soak", dice: [] } } },
  );
  expect(woundsOf(played)).toEqual(["medium"]);
  expect(played.creatures.b).toMatchObject({ posture: "standing", stats: { actionPoints: { value: 0 } } });
});

test("outside a combat points count as full and none are spent", async () => {
  const { creatures } = await blow(man("b", { points: 0, round: 0 }), { damage: 11 });
  expect(creatures.b).toMatchObject({ posture: "standing", stats: { actionPoints: { value: 0 } } });
});

test.each([
  ["the prone", { posture: "prone" }, {}],
  ["the immune", { body: { immune: true } }, {}],
  ["a world without knockback", {}, { knockback: false }],
])("there is no footing roll for %s, but the wound stands", async (_, traits, house) => {
  const played = await blow(man("b", traits), { damage: 14 }, { house });
  expect(totals(played)).toEqual([]);
  expect(woundsOf(played)).toEqual(["serious"]);
  expect(played.pushes).toEqual([]);
});

test("the senseless drop without a roll", async () => {
  const played = await blow(man("b", { conditions: ["unconscious"] }), { damage: 1 });
  expect([totals(played), played.creatures.b.posture]).toEqual([[], "prone"]);
});

test.each([
  ["walk", "light"],
  ["trot", "medium"],
  ["canter", "serious"],
  ["gallop", "critical"],
])("a fall at a %s is a %s wound", async (gait, level) => {
  const rider = man("b", { points: 2, saddle: { mount: "horse", gait, military: false }, stats: { riding: -9 } });
  const played = await blow(rider, { damage: 2 }, { others: [man("horse", { rider: "b" })] });
  expect(woundsOf(played)).toEqual([level]);
  expect(played.creatures.b).toMatchObject({ posture: "prone", saddle: undefined });
  expect(totals(played)).toEqual([-7]);
});

test("a tie hits, and half the margin adds to the damage", async () => {
  expect(totals(await attack({ answers: { defence: { choice: "dodge", dice: [] } } })).slice(0, 3)).toEqual([9, 9, 12]);
  expect(totals(await attack({ answers: { defence: { choice: "none", dice: [] } } })).slice(0, 3)).toEqual([
    9, 6, 13.5,
  ]);
});

test("a defence that holds calls for no knockback, and both pay", async () => {
  const played = await attack({ answers: { defence: { choice: "parry", dice: [] } } });
  expect(totals(played)).toEqual([9, 11]);
  expect([played.creatures.a, played.creatures.b].map(({ stats }) => stats.actionPoints.value)).toEqual([3, 4]);
});

test.each([
  ["head", 5, 2],
  ["eyes", 1, 3],
  ["throat", 3, 3],
  ["arm", 8, 0],
  ["hand", 6, 0],
  ["abdomen", 8, 1],
  ["groin", 6, 1],
  ["leg", 7, 0],
])("aiming at the %s makes the attack %d and adds %d damage", async (location, total, extra) => {
  const [made, , damage] = totals(await attack({ inputs: { location } }, man("b", { conditions: ["unconscious"] })));
  expect([made, damage]).toEqual([total, 12 + total / 2 + extra]);
});

test.each([
  [6, "parry"],
  [4, "parry"],
  [3, "dodge"],
  [2, "none"],
])("with %d points the automatic defence is %s", async (points, choice) => {
  const { asked } = await attack({}, man("b", { points }));
  expect(asked[0].parts[0].automatic).toEqual({ choice, count: 0 });
});

test("prone is −2 to attack and defence and cannot dodge; kneeling is −1 to defence", async () => {
  const answers = { defence: { choice: "none", dice: [] } };
  const prone = await attack({ answers }, man("b", { posture: "prone" }), man("a", { posture: "prone" }));
  expect(totals(prone).slice(0, 2)).toEqual([7, 4]);
  expect(prone.asked[0].parts[0].choices.map(({ id }) => id)).toEqual(["none", "block", "parry"]);
  expect(
    totals(await attack({ answers }, man("b", { posture: "kneeling" }), man("a", { posture: "kneeling" }))).slice(0, 2),
  ).toEqual([9, 5]);
});

test("an attack that cannot be paid for, or risks too many dice, is refused", async () => {
  await expect(attack({}, man("b"), man("a", { points: 2 }))).rejects.toThrow("tooFewPoints");
  await expect(attack({ inputs: { dice: 4 } })).rejects.toThrow("outOfRange");
});

test("only a serious leg wound or worse injures the leg", async () => {
  const answers = { legSide: [1], legPart: [6] };
  const sturdy = () => man("b", { stats: { athletics: 20 } });
  expect((await blow(sturdy(), { damage: 11, location: "leg" }, { answers })).creatures.b.injuries).toEqual({});
  expect((await blow(sturdy(), { damage: 12, location: "leg" }, { answers })).creatures.b.posture).toBe("kneeling");
});

test("the card shows every point that is spent or lost, and each roll adds up", async () => {
  const { notes, creatures } = await attack({
    inputs: { dice: 2, damageDice: "all" },
    answers: { attack: [6, 5], defence: { choice: "parry", dice: [2] }, soak: { choice: "soak", dice: [3] } },
  });
  const pointsOf = ({ text, cost }) => cost?.args.points ?? (text.key === "impact.losesPoints" ? text.args.count : []);
  const told = (who) => notes.filter(({ of, text }) => (of ?? text.args?.name?.token) === who).flatMap(pointsOf);
  expect([told("a"), creatures.a.stats.actionPoints.value]).toEqual([[3], 3]);
  expect([told("b"), creatures.b.stats.actionPoints.value]).toEqual([[2, 2, 1], 1]);
  for (const { terms, dice, total } of notes.flatMap(({ roll }) => roll ?? []))
    expect(dice.reduce((all, face) => all + face, sum(terms))).toBe(total);
});

test.each([
  [13, 6, {}, ["impact.why.short"]],
  [10, 1, {}, ["impact.why.unpaid"]],
  [7, 0, {}, ["impact.why.unpaid"]],
  [10, 2, {}, []],
  [13, 6, { outcome: "steady" }, []],
])("a blow of %i on %i points, ruled %j, explains a fall with %j", async (damage, points, rulings, reasons) => {
  const { notes } = await blow(man("b", { points }), { damage }, { rulings });
  expect(notes.flatMap(({ why }) => why?.key ?? [])).toEqual(reasons);
});

// The attack's value is 9. He parries at 11, and with 3 points he keeps enough in hand only for a dodge at 9.
test.each([
  [{}, 0, 0],
  [{}, 1, 2 / 6],
  [{ points: 3 }, 0, 1],
  [{ points: 3 }, 1, 4 / 6],
  [{ conditions: ["unconscious"] }, 3, 1],
])("against %j an attack with %i dice has odds of %d to hit", (victim, dice, hits) => {
  const creatures = { a: man("a"), b: man("b", victim) };
  const { preview } = describeEvent(
    { ruleSet: impactRules, house: houseDefaults(impactRules.house) },
    { ruleSet: "impact", scene: "", action: "attack", actor: "a", targets: ["b"], weapon: SWORD, inputs: { dice } },
    { creature: (id) => creatures[id], distance: () => ({ cells: 1, metres: 1 }) },
  );
  expect(preview.odds).toBeUndefined();
  expect(preview.defendedOdds.chances[0]).toBeCloseTo(hits);
});
