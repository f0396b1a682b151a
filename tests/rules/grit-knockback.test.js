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

async function pushes(options) {
  const results = await Promise.all(Object.keys(WAYS).map((way) => attack(way, options)));
  return Object.keys(WAYS).filter((_, index) => results[index].pushed);
}
const CONTACT = ["parried", "soaked", "wounding"];
const giant = { body: { size: "huge" } };

test("an ordinary blow neither pushes nor calls for a roll", async () => {
  expect(await pushes({ foe: { stats: { strength: 5 }, body: { size: "large" } } })).toEqual([]);
  expect((await attack("wounding")).prompts).toEqual(["defence"]);
});

describe("a deliberate push", () => {
  const inputs = { push: true };

  test("is harder, moves one cell even when parried, and does not wound", async () => {
    const result = await attack("wounding", { inputs });
    expect(result.rolled("attack")).toEqual([5, 7]);
    expect(result.pushes).toEqual([{ kind: "push", who: "man", metres: 1, cells: 1 }]);
    expect(result.man).toMatchObject({ posture: "standing", stats: { lethal: 0 } });
    expect(await pushes({ inputs })).toEqual(CONTACT);
  });

  test("has an adjustable difficulty, and is dodged when the defence is automatic", async () => {
    const result = await attack("wounding", { inputs: { push: true, pushHarder: 3 } });
    expect([result.rolled("attack"), result.parts.defence.choice]).toEqual([[5, 9], "dodge"]);
  });

  test("cannot be declared when it is switched off", async () => {
    await expect(attack("wounding", { inputs, house: { deliberatePushes: false } })).rejects.toThrow(
      "input.unknownField",
    );
  });
});

describe("where a small push matters", () => {
  test.each([{ ledge: true }, { inputs: { pushMatters: true } }, { rulings: { pushMatters: true } }])(
    "%j calls for a roll",
    async (options) => {
      expect(await pushes(options)).toEqual(CONTACT);
    },
  );

  test.each([
    [[5], false],
    [[4], true],
  ])("Dexterity + Athletics of %j at 5: pushed %s, and no fall", async (ledge, pushed) => {
    const result = await attack("parried", { ledge: true, dice: { ledge }, man: { stats: { lethal: 6 } } });
    expect(result).toMatchObject({ pushed, man: { posture: "standing" } });
    expect(result.rolled("ledge")).toEqual([4, 5]);
  });

  test.each([{ house: { ledgeChecks: false } }, { rulings: { pushMatters: false } }, { man: { posture: "prone" } }])(
    "%j calls for none",
    async (options) => {
      expect(await pushes({ ledge: true, ...options })).toEqual([]);
    },
  );
});

describe("a much bigger attacker", () => {
  test("is two sizes up, or the GM's word", async () => {
    expect(await pushes({ foe: giant })).toEqual(CONTACT);
    expect(await pushes({ foe: { body: { size: "large" } }, man: { body: { size: "small" } } })).toEqual(CONTACT);
    expect(await pushes({ foe: giant, man: { body: { size: "large" } } })).toEqual([]);
    expect(await pushes({ inputs: { muchBigger: true } })).toEqual(CONTACT);
  });

  test.each([
    ["parried", 6, "standing"],
    ["parried", 5, "prone"],
    ["soaked", 7, "standing"],
    ["soaked", 6, "prone"],
    ["wounding", 7, "standing"],
    ["wounding", 6, "prone"],
  ])("%s, a %i leaves him pushed and %s", async (way, face, posture) => {
    expect(await attack(way, { foe: giant, dice: { bigger: [face] } })).toMatchObject({
      pushed: true,
      man: { posture },
    });
  });

  test("at a ledge pushes without the roll for the ledge", async () => {
    expect((await attack("parried", { foe: giant, ledge: true })).prompts).toEqual(["defence", "bigger"]);
  });

  test("is settled before the wound's roll, which follows unasked or not at all", async () => {
    const options = { foe: giant, man: { stats: { lethal: 5 } } };
    expect((await attack("wounding", options)).parts.footing).toBeUndefined();
    const result = await attack("wounding", { ...options, dice: { bigger: [10] } });
    expect(result).toMatchObject({ prompts: ["defence", "bigger"], headline: "grit.pushedHurt.falls" });
  });

  test("pushes a man whom it kills, without a roll", async () => {
    const result = await attack("wounding", { foe: giant, man: { stats: { lethal: 9 } }, dice: { damage: [10, 10] } });
    expect(result).toMatchObject({ pushed: true, headline: "grit.killed" });
    expect(result.parts.bigger).toBeUndefined();
  });

  test.each([
    { rulings: { pushed: false } },
    { rulings: { muchBigger: false } },
    { house: { biggerAttackers: false } },
    { man: { body: { immune: true } } },
  ])("does not push with %j", async (options) => {
    expect(await pushes({ foe: giant, ...options })).toEqual([]);
  });

  test("has a rider roll Dexterity + Ride for the saddle", async () => {
    const hit = (bigger) =>
      attack("parried", { foe: giant, creatures: mounted({ military: false }), dice: { bigger } });
    expect((await hit([6])).rolled("bigger")).toEqual([5, 6]);
    expect(await hit([6])).toMatchObject({ pushed: false, man: { saddle: { mount: "horse" } } });
    expect((await hit([5])).man).toMatchObject({ saddle: undefined, posture: "prone", stats: { bashing: 1 } });
  });
});

describe("a very light target", () => {
  const options = { foe: { stats: { strength: 3 } }, man: { body: { light: true } } };

  test("is pushed from Strength 3", async () => {
    expect(await pushes(options)).toEqual(CONTACT);
    expect(await pushes({ ...options, foe: {} })).toEqual([]);
    expect(await pushes({ ...options, house: { lightTargets: false } })).toEqual([]);
  });

  test("goes down, without a roll, only when it soaks the whole blow", async () => {
    expect(await Promise.all(CONTACT.map(async (way) => (await attack(way, options)).man.posture))).toEqual([
      "standing",
      "prone",
      "standing",
    ]);
    expect((await attack("soaked", options)).prompts).toEqual(["defence"]);
  });

  test("can have its fall waived or forced", async () => {
    expect((await attack("soaked", { ...options, rulings: { knockedDown: false } })).man.posture).toBe("standing");
    expect((await attack("parried", { rulings: { veryLight: true, knockedDown: true } })).man.posture).toBe("prone");
  });
});
