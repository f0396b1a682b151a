// What the rules tell before a roll, and keep on the card after a ruling.
import { describe, expect, test } from "vitest";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { Replay } from "../../module/rules/engine/replay.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { meetObstacles } from "../../module/rules/mechanics/pushes.ts";
import * as grit from "../support/grit.js";
import * as ground from "../support/ground.js";
import { man, SWORD } from "../support/impact.js";
import { playAction } from "../support/rules.js";

const keysOf = ({ warnings }) => warnings.map(({ key }) => key);

function replay(ruleSet, creatures, event, more) {
  const surroundings = {
    creature: (id) => creatures.find((each) => each.id === id),
    ledgeBehind: () => false,
    ...more,
  };
  const action = ruleSet.actions[event.action];
  return new Replay({ event: { inputs: {}, ...event }, action, house: houseDefaults(ruleSet.house), surroundings });
}

describe("at a brink", () => {
  async function footing(ledge) {
    const inputs = { damage: 9, damageType: "cutting" };
    const { asked } = await playAction(impactRules, {
      action: "blow",
      targets: ["b"],
      inputs,
      creatures: [man("b")],
      ledge,
    });
    const [{ automatic, choices, outcomes }] = asked[0].parts;
    return {
      warnings: keysOf(asked[0]),
      count: automatic.count,
      worst: [outcomes.at(-1).label, choices[0].odds[automatic.count].at(-1)],
    };
  }

  test("Impact's prompt says so, and recommends the dice that are least likely to go over", async () => {
    expect(await footing(false)).toMatchObject({ warnings: [], count: 2 });
    expect(await footing(true)).toEqual({
      warnings: ["push.atBrink"],
      count: 0,
      worst: ["impact.footing.overEdge", 0],
    });
  });

  test.each([
    ["attack", "ledge"],
    ["shove", "defence"],
  ])("in Grit, a prompt of the %s says so", async (action, part) => {
    const creatures = [
      grit.fighter("a"),
      grit.fighter("b", { stats: { dodge: 0, dexterity: 1 }, gear: { guard: false } }),
    ];
    const { asked } = await playAction(gritRules, {
      action,
      actor: "a",
      targets: ["b"],
      creatures,
      ledge: true,
      face: () => 9,
    });
    expect(keysOf(asked.find(({ parts }) => parts[0].id === part))).toEqual(["push.atBrink"]);
  });
});

test("a bystander is told who ran into her, and of the ledge that lies behind her as seen from him", () => {
  const from = { x: 50, y: 50 };
  const play = replay(
    impactRules,
    [man("b"), man("c")],
    { action: "blow", targets: ["b"] },
    {
      move: () => ({ push: { metres: 0, stoppedBy: "creature", blocker: { who: "c", from } } }),
      ledgeBehind: (id, by) => id === "c" && by.from === from,
    },
  );
  play.push("b", { metres: 1, force: 18 });
  const script = meetObstacles(play, impactRules);
  play.transcript.heard[script.next().value.id] = {};
  expect(script.next().value.warnings).toEqual([
    { key: "push.runsInto", args: { name: { token: "b" }, other: { token: "c" } } },
    { key: "push.atBrink", args: { name: { token: "c" } } },
  ]);
});

test("Grit forecasts a push only for a blow that can push", () => {
  const pushOf = (action, body) =>
    gritRules.likelyPush(
      replay(gritRules, [grit.fighter("a", { body }), grit.fighter("b")], { action, actor: "a", targets: ["b"] }),
    );
  const oneCell = { metres: 1, cells: 1 };
  expect([pushOf("attack"), pushOf("attack", { size: "huge" }), pushOf("shove")]).toEqual([
    undefined,
    oneCell,
    oneCell,
  ]);
});

describe("a ruled damage keeps its type and place", () => {
  const ruled = { action: "attack", actor: "a", targets: ["b"], inputs: { location: "leg" } };
  const told = ({ notes }) => notes.map(({ text }) => text.args).find((args) => args?.damage === 3);

  test("in Impact", async () => {
    const [creatures, rulings] = [[man("a"), man("b")], { hit: "hit", damage: 3 }];
    expect(told(await playAction(impactRules, { ...ruled, weapon: SWORD, creatures, rulings }))).toMatchObject({
      type: { key: "damageType.cutting" },
      location: { key: "location.leg" },
    });
  });

  test("in Ground", async () => {
    const options = {
      ...ruled,
      creatures: [ground.man("a", 1), ground.man("b", -1)],
      rulings: { damage: 3 },
      face: () => 1,
    };
    expect(told(await playAction(groundRules, options))).toMatchObject({
      type: { key: "damageType.blunt" },
      place: { key: "ground.zone.leg" },
    });
  });
});
