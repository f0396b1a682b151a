import { describe, expect, test } from "vitest";
import { fighter, mounted, play, SWORD } from "../support/grit.js";

const WAYS = {
  missed: { dice: {} },
  dodged: { dice: { attack: [10], defence: [10] }, picks: { defence: "dodge" } },
  parried: { dice: { attack: [10], defence: [10] }, picks: { defence: "parry" } },
  soaked: { dice: { attack: [10], damage: [10], soak: [10] } },
  wounding: { dice: { attack: [10], damage: [10] } },
};

function attack(way, { foe, man, creatures, dice, ...options } = {}) {
  const victims = creatures ?? [fighter("man", { gear: { armour: 3 }, ...man })];
  const rolled = { ...WAYS[way], dice: { ...WAYS[way].dice, ...dice } };
  return play("attack", [fighter("foe", foe), ...victims], {
    actor: "foe",
    target: "man",
    weapon: SWORD,
    ...rolled,
    ...options,
  });
}

const pushes = (options) => Object.keys(WAYS).filter((way) => attack(way, options).pushed);
const CONTACT = ["parried", "soaked", "wounding"];
const giant = { body: { size: "huge" } };

test("an ordinary blow neither pushes nor calls for a roll", () => {
  expect(pushes({ foe: { stats: { strength: 5 }, body: { size: "large" } } })).toEqual([]);
  expect(attack("wounding").prompts).toEqual(["defence"]);
});

describe("a deliberate push", () => {
  const inputs = { push: true };

  test("is harder, moves one cell even when parried, and does not wound", () => {
    const result = attack("wounding", { inputs });
    expect(result.rolled("attack")).toEqual([5, 7]);
    expect(result.consequences).toContainEqual({ kind: "push", who: "man", metres: 1, cells: 1 });
    expect(result.man).toMatchObject({ posture: "standing", stats: { lethal: 0 } });
    expect(pushes({ inputs })).toEqual(CONTACT);
  });

  test("has an adjustable difficulty, and is dodged when the defence is automatic", () => {
    const result = attack("wounding", { inputs: { push: true, pushHarder: 3 } });
    expect([result.rolled("attack"), result.parts.defence.choice]).toEqual([[5, 9], "dodge"]);
  });

  test("cannot be declared when it is switched off", () => {
    expect(() => attack("wounding", { inputs, house: { deliberatePushes: false } })).toThrow("input.unknownField");
  });
});

describe("where a small push matters", () => {
  test.each([{ ledge: true }, { inputs: { pushMatters: true } }, { rulings: { pushMatters: true } }])(
    "%j calls for a roll",
    (options) => {
      expect(pushes(options)).toEqual(CONTACT);
    },
  );

  test.each([
    [[5], false],
    [[4], true],
  ])("Dexterity + Athletics of %j at 5: pushed %s, and no fall", (ledge, pushed) => {
    const result = attack("parried", { ledge: true, dice: { ledge }, man: { stats: { lethal: 6 } } });
    expect(result).toMatchObject({ pushed, man: { posture: "standing" } });
    expect(result.rolled("ledge")).toEqual([4, 5]);
  });

  test.each([{ house: { ledgeChecks: false } }, { rulings: { pushMatters: false } }, { man: { posture: "prone" } }])(
    "%j calls for none",
    (options) => {
      expect(pushes({ ledge: true, ...options })).toEqual([]);
    },
  );
});

describe("a much bigger attacker", () => {
  test("is two sizes up, or the GM's word", () => {
    expect(pushes({ foe: giant })).toEqual(CONTACT);
    expect(pushes({ foe: { body: { size: "large" } }, man: { body: { size: "small" } } })).toEqual(CONTACT);
    expect(pushes({ foe: giant, man: { body: { size: "large" } } })).toEqual([]);
    expect(pushes({ inputs: { muchBigger: true } })).toEqual(CONTACT);
  });

  test.each([
    ["parried", 6, "standing"],
    ["parried", 5, "prone"],
    ["soaked", 7, "standing"],
    ["soaked", 6, "prone"],
    ["wounding", 7, "standing"],
    ["wounding", 6, "prone"],
  ])("%s, a %i leaves him pushed and %s", (way, face, posture) => {
    expect(attack(way, { foe: giant, dice: { bigger: [face] } })).toMatchObject({ pushed: true, man: { posture } });
  });

  test("at a ledge pushes without the roll for the ledge", () => {
    expect(attack("parried", { foe: giant, ledge: true }).prompts).toEqual(["defence", "bigger"]);
  });

  test("is settled before the wound's roll, which follows unasked or not at all", () => {
    const options = { foe: giant, man: { stats: { lethal: 5 } } };
    expect(attack("wounding", options).parts.footing).toBeUndefined();
    const result = attack("wounding", { ...options, dice: { bigger: [10] } });
    expect(result).toMatchObject({ prompts: ["defence", "bigger"], headline: "grit.pushedHurt.falls" });
  });

  test("pushes a man whom it kills, without a roll", () => {
    const result = attack("wounding", { foe: giant, man: { stats: { lethal: 9 } }, dice: { damage: [10, 10] } });
    expect(result).toMatchObject({ pushed: true, headline: "grit.killed" });
    expect(result.parts.bigger).toBeUndefined();
  });

  test.each([
    { rulings: { pushed: false } },
    { rulings: { muchBigger: false } },
    { house: { biggerAttackers: false } },
    { man: { body: { immune: true } } },
  ])("does not push with %j", (options) => {
    expect(pushes({ foe: giant, ...options })).toEqual([]);
  });

  test("has a rider roll Dexterity + Ride for the saddle", () => {
    const hit = (bigger) =>
      attack("parried", { foe: giant, creatures: mounted({ military: false }), dice: { bigger } });
    expect(hit([6]).rolled("bigger")).toEqual([5, 6]);
    expect(hit([6])).toMatchObject({ pushed: false, man: { saddle: { mount: "horse" } } });
    expect(hit([5]).man).toMatchObject({ saddle: undefined, posture: "prone", stats: { bashing: 1 } });
  });
});

describe("a very light target", () => {
  const options = { foe: { stats: { strength: 3 } }, man: { body: { light: true } } };

  test("is pushed from Strength 3", () => {
    expect(pushes(options)).toEqual(CONTACT);
    expect(pushes({ ...options, foe: {} })).toEqual([]);
    expect(pushes({ ...options, house: { lightTargets: false } })).toEqual([]);
  });

  test("goes down, without a roll, only when it soaks the whole blow", () => {
    expect(CONTACT.map((way) => attack(way, options).man.posture)).toEqual(["standing", "prone", "standing"]);
    expect(attack("soaked", options).prompts).toEqual(["defence"]);
  });

  test("can have its fall waived or forced", () => {
    expect(attack("soaked", { ...options, rulings: { knockedDown: false } }).man.posture).toBe("standing");
    expect(attack("parried", { rulings: { veryLight: true, knockedDown: true } }).man.posture).toBe("prone");
  });
});
