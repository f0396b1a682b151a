// What a closed card tells.
import { describe, expect, test } from "vitest";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { isHarmless, summaryOf } from "../../module/ui/card/summary.ts";
import { readData } from "../../tools/package/files.ts";
import { flatten } from "../../tools/package/language.ts";
import { fighter } from "../support/grit.js";
import * as ground from "../support/ground.js";
import { man } from "../support/impact.js";
import { playAction, stageFor } from "../support/rules.js";

const GM = { isUnseen: () => false, knowsNumbers: () => true };
const PLAYER = { ...GM, knowsNumbers: () => false };

const rulesOf = (ruleSet) => ({ ruleSet, house: houseDefaults(ruleSet.house) });

function inEnglish(said) {
  if (typeof said !== "object") return said;
  if (!said.key) return said.token ?? `${said.metres} m`;
  const strings = new Map(flatten(readData(`lang/en/${said.key.split(".")[0]}.json`)));
  return strings.get(`FOOTING.${said.key}`).replace(/\{(\w+)\}/g, (_, name) => inEnglish(said.args[name]));
}

function read({ headline, fates }) {
  const row = ({ marks, health }) => [...marks, ...(health ? [health] : [])].map(({ text }) => inEnglish(text));
  return { headline: inEnglish(headline.text), tone: headline.tone, rows: fates.map(row) };
}

/** Gives what a reader is told of the action's course for `victim`. */
async function played(ruleSet, victim, options) {
  const { runs } = await playAction(ruleSet, {
    action: "blow",
    targets: [victim.id],
    creatures: [victim],
    ...options,
  });
  return (reader = GM, brief = false) => summaryOf(runs.at(-1), victim.id, rulesOf(ruleSet), reader, brief);
}

describe("in Impact", () => {
  const steady = (damage, wounds) =>
    played(impactRules, man("Brannoc", { wounds, stats: { athletics: 30, painless: true } }), {
      inputs: { damage, damageType: "cutting" },
      answers: { footing: [], soak: { choice: "none", dice: [] } },
    });

  test("a serious wound heads the card of a man who stands firm, and is no good news", async () => {
    expect(read((await steady(13))())).toEqual({
      headline: "Serious wound: Brannoc is hit and stands firm.",
      tone: "bad",
      rows: [["Serious wound", "Badly hurt"]],
    });
  });

  test("a folded line has the wound as a mark, and is never taken for harmless", async () => {
    const [serious, scratch, none] = [await steady(13), await steady(3), await steady(2)].map((to) => to(PLAYER, true));
    expect(read(serious)).toMatchObject({ tone: "bad", rows: [["Serious wound", "Badly hurt"]] });
    expect([serious, scratch, none].map(isHarmless)).toEqual([false, false, true]);
  });

  test("how hurt he is counts his older wounds as they add up, also after a blow that does nothing", async () => {
    expect(read((await steady(10, { medium: 2 }))()).rows).toEqual([["Medium wound", "Badly hurt"]]);
    expect(read((await steady(0, { light: 1 }))()).rows).toEqual([["Lightly hurt"]]);
  });

  test("the points that he loses are told only to those who know his numbers", async () => {
    const to = await played(impactRules, man("b", { gear: { armour: 20 } }), { inputs: { damage: 20 } });
    expect([GM, PLAYER].map((reader) => read(to(reader)).rows)).toEqual([
      [["−2 AP", "Pushed 1 m", "Prone"]],
      [["Pushed 1 m", "Prone"]],
    ]);
  });

  test("a wound that a night has made lighter is no new wound", async () => {
    const to = await played(impactRules, man("b", { round: 0, wounds: { serious: 1 } }), { action: "longRest" });
    expect(read(to()).rows).toEqual([["Healing", "Hurt"]]);
  });

  test.each([
    [false, "Dead"],
    [true, "Out of the fight"],
  ])("of the dead (a minion: %s) it tells no posture, points or health", async (minion, said) => {
    const to = await played(impactRules, man("b", { body: { minion } }), { inputs: { damage: 40 } });
    expect(read(to()).rows).toEqual([["Mortal wound", "Pushed 1 m", said]]);
  });
});

test("in Grit, one whom a blow moves is told by his wound, and is not said to be shoved", async () => {
  const victim = fighter("Brannoc", { posture: "prone", stats: { lethal: 5 } });
  const to = await played(gritRules, victim, { inputs: { damage: 3, damageType: "cutting", push: 1 } });
  expect(read(to(PLAYER))).toEqual({
    headline: "3 lethal: Brannoc is driven back.",
    tone: "bad",
    rows: [["3 lethal", "Pushed 1 m", "Mauled"]],
  });
});

test("in Ground, a player learns how hurt a foe is, and nothing that tells his numbers apart", async () => {
  const hit = (health) =>
    played(groundRules, ground.man("b", 0, [], { health, strength: 20 }), {
      inputs: { damage: 9, damageType: "cutting" },
    });
  const [one, other] = [await hit(ground.pool(20, 30)), await hit(ground.pool(21, 34))];
  expect(read(one(GM)).rows).toEqual([["−9 health", "11 of 30"]]);
  expect(read(one(PLAYER)).rows).toEqual([["Medium wound", "Badly hurt"]]);
  const drawn = (to) => to(PLAYER).fates.map(({ marks, health }) => ({ marks, health }));
  expect(drawn(one)).toEqual(drawn(other));
});

describe.each([impactRules, gritRules, groundRules])("the cards that 0.2.0 stored in $id", (ruleSet) => {
  const runs = readData(`tests/fixtures/world-format-2-${ruleSet.id}.json`)
    .ChatMessage.flatMap(({ flags }) => flags.footing?.card?.runs ?? [])
    .filter(({ target, resolved }) => target && resolved);
  const kinds = (run, reader = GM) =>
    summaryOf(run, run.target, rulesOf(ruleSet), reader).fates.flatMap(({ marks }) => marks.map(({ kind }) => kind));

  test("have a mark wherever they tell of a wound or a push", () => {
    const tells = (run, pattern) => pattern.test(JSON.stringify([run.notes, run.results]));
    const wounds = runs.map((run) =>
      tells(run, /"(impact\.wounded|grit\.marks|ground\.note\.wound|push\.harm\.ground)/),
    );
    expect(wounds).toContain(true);
    expect(runs.map((run) => kinds(run).includes("wound"))).toEqual(wounds);
    expect(runs.map((run) => kinds(run).includes("pushed"))).toEqual(runs.map((run) => tells(run, /result\.pushed/)));
  });

  test("have none for a push that a correction has taken away, or for a creature that is unseen", () => {
    expect(runs.flatMap((run) => kinds({ ...run, results: [] }))).not.toContain("pushed");
    expect(runs.flatMap((run) => kinds(run, { ...GM, isUnseen: () => true }))).toEqual([]);
  });
});

test.each([
  ["hard", "Falls 12 m"],
  ["soft", "Falls 12 m onto soft ground"],
  ["water", "Falls 12 m into water"],
  ["spikes", "Falls 12 m onto spikes"],
])("a closed card says that the landing was %s", async (landing, mark) => {
  const event = { action: "push", actor: "a", targets: ["b"], inputs: { metres: 1 } };
  const stage = stageFor(impactRules, { ...event, creatures: [man("a"), man("b")], ledge: true });
  Object.assign(stage.world.ledges[0], { depth: 12, edge: "fall", landing });
  const { runs } = await stage.act(event);
  expect(read(summaryOf(runs.at(-1), "b", rulesOf(impactRules), GM)).rows[0]).toContain(mark);
});
