import { describe, expect, test } from "vitest";
import { loadDice, openFight, plain, RULE_SETS, recordOf, stateOf } from "../support/fight.js";

/** A name with a dot, which Foundry would split if it were a key. */
const SKILL = "St. Elmo lore";
const RATED = {
  impact: { rating: 7, base: "perception" },
  grit: { rating: 3, base: "wits" },
  ground: { rating: 30 },
};
const [LOW, HIGH] = [0.85, 0.05];

const headlinesOf = (card) => recordOf(card).runs.flatMap(({ headline }) => headline?.text.key ?? []);
const rollOf = (run) => run.notes.find((note) => note.roll).roll;

describe.each(RULE_SETS)("rolls in %s", (ruleSet) => {
  async function open() {
    const fight = await openFight({ ruleSet });
    const player = await fight.join("player1");
    const data = { name: SKILL, type: "skill", system: { [ruleSet]: RATED[ruleSet] } };
    const [skill] = await fight.run(player.game.user.character.createEmbeddedDocuments("Item", [data]));
    return { ...fight, player, skill, footing: fight.gm.game.footing };
  }

  test("a skill of one's own is rolled by its name, against a difficulty", async () => {
    const { gm, player, run, skill, fell } = await open();
    const actor = player.game.user.character;
    const roll = (call) => run(player.game.footing.roll({ actor, stat: " st. elmo LORE", ...call }));
    // A d100 is good when it is low.
    loadDice(player, ruleSet === "ground" ? 0.5 : 0.35);
    const easy = await roll({ difficulty: "easy" });
    const { terms, againstTerms } = rollOf(easy.message.flags.footing.report);
    const counted = plain(terms ?? againstTerms);
    expect(counted.ownSkill).toEqual({ name: SKILL, value: RATED[ruleSet].rating });
    if (ruleSet !== "ground") expect(counted[RATED[ruleSet].base]).toBe(actor.system[ruleSet][RATED[ruleSet].base]);
    expect(easy.success).toBe(true);
    expect((await roll({ difficulty: { impact: 30, grit: 9, ground: 40 }[ruleSet] })).success).toBe(false);
    if (ruleSet === "impact") expect((await roll({})).success).toBeUndefined();

    // The cards of a fight do not grow with the skills.
    expect(JSON.stringify(recordOf(await run(fell(gm, "Brannoc"))))).not.toContain(SKILL);
    await run(skill.update({ name: "Strength" }));
    await expect(roll({})).rejects.toThrow("is not one of");
    const renamed = await roll({ stat: "Strength (2)" });
    expect(renamed.message.content).toContain("Strength (2)");

    const fromHotbar = () => player.game.footing.perform({ action: "check", actor, item: skill.id, skipDialog: true });
    await run(fromHotbar());
    expect(player.game.messages.contents.at(-1)).not.toBe(renamed.message);
    expect(player.game.messages.contents.at(-1).content).toContain("Strength (2)");
    await run(skill.delete());
    await expect(fromHotbar()).rejects.toThrow("no longer on the sheet");
  });

  test("the GM asks several for a roll, and a player answers for their own", async () => {
    const { gm, player, run, footing } = await open();
    const target = ["Brannoc", "Troll", "Skeleton"].map((name) => gm.token(name));
    await run(target[2].actor.toggleStatusEffect("dead"));
    const before = stateOf(gm);
    // In Impact he could not fail an easier one, and would not be asked.
    const difficulty = ruleSet === "impact" ? "hard" : "easy";
    const card = await run(footing.callRoll({ target, stat: SKILL, difficulty }));
    const [, brannoc, troll, skeleton] = recordOf(card).runs;
    expect(brannoc.question.parts[0].terms.ownSkill.value).toBe(RATED[ruleSet].rating);
    expect(troll.headline.text.key).toMatch(/^skills\.verdict/);
    expect(skeleton.headline.text.key).toBe("refusal.dead");

    loadDice(player, ruleSet === "ground" ? 0.5 : 0.35);
    await run(player.game.footing.answer(player.game.messages.get(card.id)));
    expect(headlinesOf(card)[0]).toBe("skills.verdict.pass");
    await run(footing.correct(card, { difficulty: { impact: 40, grit: 10, ground: 60 }[ruleSet] }, target[0]));
    expect(headlinesOf(card)[0]).toBe("skills.verdict.fail");
    expect(stateOf(gm)).toEqual(before);

    const [own, other] = [player.token("Brannoc"), player.token("Troll")];
    for (const call of [
      () => player.game.footing.callRoll({ target: other, stat: "strength" }),
      () => player.game.footing.oppose({ actor: own, target: other, stat: "strength" }),
      () => player.game.footing.oppose({ actor: other, target: own, stat: "strength" }),
    ])
      await expect(call()).rejects.toThrow(/own/);
  });

  test("an opposed roll names its winner, or says that a tie changes nothing", async () => {
    const { gm, run, footing } = await open();
    const [actor, target] = [gm.token("Skeleton"), gm.token("Skeleton", 1)];
    async function oppose(call) {
      const { text } = recordOf(await run(footing.oppose({ actor, target, stat: "strength", ...call }))).runs[1]
        .headline;
      return [text.key.replace("skills.oppose.", ""), text.args.name.token];
    }
    loadDice(gm, ruleSet === "ground" ? LOW : HIGH);
    expect(await oppose({})).toEqual(["tie", actor.id]);
    expect(await oppose({ modifier: 1 })).toEqual(["wins", actor.id]);
    expect(await oppose({ targetModifier: 1 })).toEqual(["wins", target.id]);
    loadDice(gm, ruleSet === "ground" ? HIGH : LOW);
    expect((await oppose({}))[0]).toBe(ruleSet === "impact" ? "tie" : "bothFail");
    await expect(oppose({ target: actor })).rejects.toThrow("both sides");
    await run(target.actor.toggleStatusEffect("unconscious"));
    expect(await oppose({ modifier: -10 })).toEqual(["unopposed", actor.id]);
  });
});
