// Bonuses and specialisms as the terms of rolls.
import { expect, test } from "vitest";
import { sum } from "../../module/rules/engine/text.ts";
import { withTicks } from "../../module/rules/mechanics/ticks.ts";
import { openFight, recordOf, RULE_SETS, stateOf, statusesOf } from "../support/fight.js";
import { addEffect, addGear } from "../support/effects.js";

const notesOf = (card) => recordOf(card).runs.flatMap(({ notes }) => notes);
const termsOf = ({ roll, terms }) => Object.values({ ...terms, ...roll?.terms, ...roll?.againstTerms });
const named = (card) =>
  Object.fromEntries(
    notesOf(card)
      .flatMap(termsOf)
      .flatMap(({ name, value }) => (name ? [[name, value]] : [])),
  );
const questionOf = (card) => recordOf(card).runs.at(-1).question;

test.each([
  ["impact", 15, 20],
  ["ground", 10, 20],
])("under %s boots save whoever a blow would have felled", async (ruleSet, damage, bonus) => {
  const fight = await openFight({ ruleSet });
  const { gm, run } = fight;
  const token = gm.token("Skeleton");
  const bare = await run(fight.fell(gm, token, { damage }));
  expect(statusesOf(token)).toContain("prone");
  await run(gm.game.footing.undo(bare));

  await addGear(fight, token.actor, "Dr. Sure's boots", [[`system.${ruleSet}.bonus.footing`, bonus]]);
  const before = stateOf(gm);
  const card = await run(fight.fell(gm, token, { damage }));
  expect(statusesOf(token)).not.toContain("prone");
  expect(named(card)).toEqual({ "Dr. Sure's boots": bonus });
  await run(gm.game.footing.undo(card));
  expect(stateOf(gm)).toEqual(before);
});

test.each(RULE_SETS)("under %s each bonus is a term of its roll, under its source's name", async (ruleSet) => {
  const fight = await openFight({ ruleSet });
  const { gm, run } = fight;
  const [troll, skeleton] = [gm.token("Troll"), gm.token("Skeleton")];
  const give = (token, name, path, by) => addEffect(fight, token.actor, name, [[`system.${ruleSet}.${path}`, by]]);
  await give(troll, "Aim", "bonus.attack", 9);
  await give(troll, "Skill", ruleSet === "ground" ? "weaponSkill" : "melee", 2);
  await give(troll, "Rage", "bonus.damage", 1);
  await give(skeleton, "Daze", "bonus.defence", -1);
  await give(skeleton, "Bark", "bonus.soak", 3);
  await give(skeleton, "Boots", "bonus.footing", 4);
  await give(skeleton, "Stirrups", "bonus.saddle", 5);
  await fight.set(skeleton, { grit: { boxes: { bruised: 20 } }, ground: { health: { value: 200, max: 200 } } });
  await fight.set(skeleton, { body: { light: false, size: "small" } });
  gm.CONFIG.Dice.randomUniform = () => (ruleSet === "ground" ? 0.7 : 0.3);
  const item = troll.actor.items.getName("Great club");
  const card = await run(gm.game.footing.act({ action: "attack", actor: troll, targets: [skeleton], item }));
  const Daze = ruleSet === "ground" ? 1 : -1;
  expect(named(card)).toEqual({ Aim: 9, Skill: 2, Rage: 1, Daze, Bark: 3, Boots: 4 });
  for (const { roll } of notesOf(card).filter(({ roll }) => roll?.pool))
    expect(roll.dice).toHaveLength(sum(roll.terms));
});

test.each(RULE_SETS)("under %s a rider counts the saddle bonus and not the footing one", async (ruleSet) => {
  const fight = await openFight({ ruleSet });
  const knight = fight.gm.token("Knight");
  await addEffect(fight, knight.actor, "Boots", [[`system.${ruleSet}.bonus.footing`, 1]]);
  await addEffect(fight, knight.actor, "Stirrups", [[`system.${ruleSet}.bonus.saddle`, 2]]);
  const card = await fight.run(fight.fell(fight.gm, knight));
  if (recordOf(card).state === "waiting") await fight.run(fight.gm.game.footing.answer(card));
  expect(named(card)).toEqual({ Stirrups: 2 });
});

test("a card names a bounded number of bonuses, and they still add up", async () => {
  const fight = await openFight();
  const token = fight.gm.token("Skeleton");
  for (let charm = 0; charm < 9; charm += 1)
    await addGear(fight, token.actor, `Charm ${charm}`, [["system.impact.bonus.footing", 1]]);
  const card = await fight.run(fight.fell(fight.gm, token));
  const bonuses = notesOf(card)
    .flatMap(termsOf)
    .filter(({ name }) => name);
  expect(bonuses.map(({ value }) => value)).toEqual([1, 1, 1, 1, 1, 4]);
});

test("an effect from a hidden token is a secret term", async () => {
  const fight = await openFight();
  const [witch, token] = [fight.gm.token("Skeleton", 1), fight.gm.token("Skeleton")];
  await fight.run(witch.update({ hidden: true }));
  await addEffect(fight, token.actor, "Hex", [["system.impact.bonus.footing", -1]], { origin: witch.actor.uuid });
  const card = await fight.run(fight.fell(fight.gm, token));
  expect(notesOf(card).flatMap(termsOf)).toContainEqual({ name: "Hex", value: -1, secret: true });
  expect(card.content).not.toContain("Hex");
});

const SPECIALISMS = [
  { name: "Low stance", skill: "athletics", value: 1, always: true },
  { name: "Sea legs", skill: "athletics", value: 6, always: false },
  { name: "Axes", skill: "melee", value: 3, always: false },
];

test("a specialism counts always, or when it is ticked on the prompt, whose odds follow", async () => {
  const fight = await openFight();
  const { gm, run } = fight;
  await fight.set(gm.token("Brannoc"), { impact: { specialisms: SPECIALISMS } });
  const card = await fight.prompt("Brannoc");
  const [part] = questionOf(card).parts;
  expect(part.ticks.map(({ id }) => id)).toEqual(["specialism1"]);
  const [[bare], [ticked]] = [[], ["specialism1"]].map((ticks) => withTicks(part, ticks).choices);
  expect(ticked.counts).toHaveLength(bare.counts.length + 2);
  expect(ticked.odds[2][0]).toBeGreaterThan(bare.odds[2][0]);
  await run(gm.game.footing.answer(card, { footing: { choice: ticked.id, count: 0 } }));
  expect(named(card)).toEqual({ "Low stance": 1, "Sea legs": 6 });
  await run(gm.game.footing.correct(card, { damage: 9 }));
  expect(named(card)).toEqual({ "Low stance": 1, "Sea legs": 6 });
});

test("a weapon skill's specialism is ticked for an attack in the dialog, and for a parry on the prompt", async () => {
  const fight = await openFight();
  const { gm, run } = fight;
  const [brannoc, troll] = [gm.token("Brannoc"), gm.token("Troll")];
  for (const token of [brannoc, troll]) await fight.set(token, { impact: { specialisms: SPECIALISMS.slice(2) } });
  const item = troll.actor.items.getName("Great club");
  const inputs = { specialism0: true, modifier: 4, dice: 0 };
  const card = await run(gm.game.footing.act({ action: "attack", actor: troll, targets: [brannoc], item, inputs }));
  expect(named(card)).toEqual({ Axes: 3 });
  const { choices } = withTicks(questionOf(card).parts[0], ["specialism0"]);
  expect(choices.map(({ id }) => id)).toEqual(["none", "dodge", "block+specialism0", "parry+specialism0"]);
  await run(gm.game.footing.answer(card, { defence: { choice: "parry+specialism0", count: 0 } }));
  const { roll } = notesOf(card).find(({ text }) => text.key.endsWith("made.parry"));
  expect(roll).toMatchObject({ total: sum(roll.terms), terms: { specialism0: { name: "Axes", value: 3 } } });
});
