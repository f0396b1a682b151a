import { describe, expect, test } from "vitest";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { DAGGER, fight, HALF_SWORD, MACE, MAIL, man, PLATE, pool, SWORD } from "../support/ground.js";

const SHIELD = { type: "armour", shield: true, kg: 3, equipped: true, stats: { stops: 0, gaps: 0, worth: 10 } };
const BOW = { ...MACE, range: 60 };
const pair = (items = []) => fight(man("a", 1), man("b", -1, items));
const chance = (arena, weapon = MACE, inputs = {}) => arena.look("attack", "a", "b", { weapon, inputs }).figure.value;

describe("the chance to hit", () => {
  test.each([
    ["a", {}, 50],
    ["a", { posture: "prone" }, 30],
    ["a", { posture: "kneeling" }, 50],
    ["a", { conditions: ["shaken"] }, 40],
    ["a", { stats: { wind: pool(10, 100) } }, 50],
    ["a", { stats: { wind: pool(9, 100) } }, 40],
    ["a", { stats: { health: pool(29, 30) } }, 50],
    ["a", { stats: { health: pool(28, 30) } }, 49],
    ["b", { posture: "prone" }, 80],
    ["b", { posture: "kneeling" }, 58],
    ["b", { stats: { wind: pool(9, 100), health: pool(26, 30) } }, 62],
    ["b", { stats: { defence: 100 } }, 5],
    ["b", { stats: { defence: 100 }, conditions: ["unconscious"] }, 95],
  ])("a swordsman, when %s has %j", (id, changes, expected) => {
    const arena = pair([SWORD]);
    arena.change(id, changes);
    expect(chance(arena)).toBe(expected);
  });

  test("closed, long weapons are hampered, short ones helped, and a shield keeps 40%", () => {
    const arena = pair([SHIELD]);
    const chances = () => [MACE, SWORD, DAGGER, HALF_SWORD].map((weapon) => chance(arena, weapon));
    expect(chances()).toEqual([50, 50, 50, 50]);
    arena.close("a", "b");
    expect(chances()).toEqual([56, 41, 63, 63]);
  });

  test("a stroke hits at its chance, with the wind that he had before it", async () => {
    for (const [attack, health] of [
      [60, 25],
      [61, 30],
    ]) {
      const arena = pair();
      arena.change("a", { stats: { wind: pool(10, 100) } });
      await arena.play("attack", "a", "b", { weapon: MACE }, { attack, damage: 2, location: 8 });
      expect([arena.left("b").health, arena.left("a")]).toEqual([health, { points: 5, wind: 0, health: 30 }]);
    }
  });

  test("aiming costs 10 and picks the place; otherwise a d20 does", async () => {
    const place = async (inputs, location) =>
      (await pair().play("attack", "a", "b", { weapon: DAGGER, inputs }, { attack: 1, damage: 1, location })).headline
        .text.args.place.key;
    expect(chance(pair(), MACE, { location: "head" })).toBe(50);
    expect(await place({ location: "head" }, 20)).toBe("ground.place.head");
    const places = await Promise.all(
      [2, 3, 7, 8, 15, 16].map(async (face) => (await place({}, face)).split(".").at(-1)),
    );
    expect(places).toEqual(["head", "arm", "arm", "body", "body", "leg"]);
  });

  test("several targets share one d100 and one cost", async () => {
    const arena = fight(man("a", 1), man("b", -1), man("c", -1, [SWORD]));
    await arena.play("attack", "a", ["b", "c"], { weapon: DAGGER }, { attack: 55, damage: 1, location: 8 });
    expect([arena.left("a").points, arena.left("b").health, arena.left("c").health]).toEqual([5, 27, 30]);
  });
});

describe("gaps", () => {
  test.each([
    [PLATE, "standing", false, DAGGER, 15, 1, 8],
    [PLATE, "prone", false, MACE, 24, 6, 13],
    [PLATE, "standing", true, DAGGER, 30, 1, 8],
    [PLATE, "prone", true, HALF_SWORD, 36, 1, 16],
    [PLATE, "prone", true, DAGGER, 48, 1, 16],
    [{ ...MAIL, stats: { stops: 4, gaps: 40 } }, "prone", true, DAGGER, 95, 4, 16],
  ])("case %#", async (armour, posture, closed, weapon, found, without, within) => {
    const wounds = await Promise.all(
      [found + 1, found].map(async (gap) => {
        const arena = pair([armour]);
        arena.change("b", { posture });
        if (closed) arena.close("a", "b");
        await arena.play("attack", "a", "b", { weapon }, { attack: 1, location: 8, damage: 6, gap });
        return 30 - arena.left("b").health;
      }),
    );
    expect(wounds).toEqual([without, within]);
  });
});

describe("knockdown and shock", () => {
  test.each([
    [8, "cutting", "standing", []],
    [9, "cutting", "standing", ["reeling"]],
    [11, "cutting", "standing", ["reeling"]],
    [12, "cutting", "prone", ["reeling"]],
    [7, "blunt", "standing", []],
    [7.2, "blunt", "standing", ["reeling"]],
    [9.5, "blunt", "standing", ["reeling"]],
    [9.6, "blunt", "prone", ["reeling"]],
    [21, "cutting", "prone", ["reeling"]],
    [22, "cutting", "prone", ["unconscious"]],
    [37, "cutting", "prone", ["dead"]],
  ])("%d %s on plate: %s %j", async (damage, damageType, posture, conditions) => {
    const arena = pair([PLATE]);
    await arena.blow("b", damage, { damageType });
    expect(arena.creature("b")).toMatchObject({ posture, conditions });
  });

  test("two knockdowns cost 3 points of one turn, and he reels until it ends", async () => {
    const arena = pair([PLATE]);
    await arena.blow("b", 12);
    arena.change("b", { posture: "standing" });
    await arena.blow("b", 12);
    await arena.turnOf("b");
    expect([arena.left("b").points, arena.creature("b").conditions]).toEqual([6, ["reeling"]]);
    await arena.nextTurn();
    await arena.turnOf("b");
    expect([arena.left("b").points, arena.creature("b").conditions]).toEqual([9, []]);
  });

  test("the senseless miss the rolled turns and wake prone", async () => {
    const arena = pair();
    await arena.blow("b", 15, {}, { shock: 2 });
    for (let turn = 0; turn < 2; turn += 1) {
      await arena.turnOf("b");
      expect(arena.look("stand", "b").refusal.key).toBe("refusal.senseless");
      await arena.nextTurn();
    }
    expect(arena.creature("b")).toMatchObject({ posture: "prone", conditions: [] });
  });

  test("the prone and the immune make no check, nor anybody when it is off", async () => {
    const arenas = [pair(), pair(), pair()];
    arenas[0].change("b", { posture: "prone" });
    arenas[1].change("b", { body: { ...man("b", 0).body, immune: true } });
    Object.assign(arenas[2].house, { knockdown: false, shock: false });
    for (const [index, arena] of arenas.entries()) await arena.blow("b", index === 2 ? 20 : 14);
    expect(arenas.map((arena) => arena.creature("b").conditions)).toEqual([[], [], []]);
  });

  test("a rider is unhorsed where a man on foot would be knocked down", async () => {
    const arena = pair([PLATE]);
    arena.change("b", { saddle: { mount: "a", military: true, gait: "walk" } });
    await arena.blow("b", 11);
    expect(arena.creature("b").saddle).toBeDefined();
    await arena.blow("b", 12);
    expect(arena.creature("b")).toMatchObject({ saddle: undefined, posture: "prone" });
  });

  test("the GM can correct the type and overrule the outcome", async () => {
    const posture = async (rulings) => {
      const arena = pair([PLATE]);
      await arena.play("blow", undefined, "b", { inputs: { damage: 10, damageType: "blunt" }, rulings });
      return arena.creature("b").posture;
    };
    const rulings = [{}, { damageType: "impaling" }, { outcome: "steady" }, { damage: 1, outcome: "knockedDown" }];
    expect(await Promise.all(rulings.map(posture))).toEqual(["prone", "standing", "standing", "prone"]);
  });
});

describe("on the ground and on one knee", () => {
  const move = (arena, cells) =>
    groundRules.movement.refusal(arena.creature("a"), { cells, metres: cells }, arena.rules.house, arena.table.draft())
      ?.key;

  test("prone, he reaches one hex and may not move, turn, ward or shoot", () => {
    const arena = pair();
    const poleaxe = { ...SWORD, reach: 2 };
    arena.put("b", 2);
    expect(arena.look("attack", "a", "b", { weapon: poleaxe })).toMatchObject({
      refusal: undefined,
      tooFar: undefined,
    });
    expect(arena.look("attack", "a", "b", { weapon: SWORD }).tooFar).toBeDefined();
    arena.change("a", { posture: "prone" });
    const reasons = [
      arena.look("attack", "a", "b", { weapon: poleaxe }).refusal.key,
      arena.look("attack", "a", "b", { weapon: BOW }).refusal.key,
      arena.look("ward", "a").refusal.key,
      arena.look("closeIn", "a").refusal.key,
      move(arena, 1),
      move(arena, 0),
    ];
    expect(reasons).toEqual(
      ["reach", "missile", "ward", "move", "move", "turn"].map((attempt) => `ground.refusal.prone.${attempt}`),
    );
  });

  test("a hex costs 2 and 2, as often as the ruler counts it, and turning is free", async () => {
    const arena = pair();
    await arena.walk("a", 1);
    expect(arena.left("a")).toMatchObject({ points: 7, wind: 98 });
    arena.change("a", { posture: "kneeling" });
    expect([move(arena, 3), move(arena, 6)]).toEqual([undefined, "ground.refusal.points"]);
    await arena.walk("a", 3);
    expect(arena.left("a")).toMatchObject({ points: 1, wind: 92 });
    expect(move(arena, 0)).toBeUndefined();
  });

  test("a closed man must break away before he walks, unless the other is senseless", () => {
    const arena = pair();
    arena.close("a", "b");
    expect([move(arena, 1), move(arena, 0)]).toEqual(["ground.refusal.breakFirst", undefined]);
    arena.change("b", { conditions: ["unconscious"] });
    expect(move(arena, 1)).toBeUndefined();
  });
});

describe("turns", () => {
  test("a ward lasts until his next turn begins", async () => {
    const arena = pair();
    await arena.turnOf("b");
    await arena.play("ward", "b");
    await arena.nextTurn();
    expect([chance(arena), arena.left("b").points]).toEqual([50, 7]);
    await arena.turnOf("b");
    expect(chance(arena)).toBe(60);
  });

  test("a turn refills the points and gives 5 wind, up to his most", async () => {
    const arena = pair();
    arena.change("a", { stats: { wind: pool(92, 100), actionPoints: pool(1, 9) } });
    await arena.turnOf("a");
    expect(arena.left("a")).toMatchObject({ points: 9, wind: 97 });
    await arena.turnOf("a");
    expect(arena.left("a").wind).toBe(100);
  });

  test("outside a combat nothing is spent", async () => {
    const arena = pair();
    arena.change("a", { round: 0, stats: { actionPoints: pool(0, 9) } });
    await arena.play("attack", "a", "b");
    expect(arena.left("a")).toMatchObject({ points: 0, wind: 100 });
  });

  test("kit is all that is carried; only what is in use protects", () => {
    const gear = groundRules.summariseGear([SWORD, DAGGER, MAIL, { ...PLATE, equipped: false }, SHIELD, BOW]);
    expect(gear).toEqual({ kg: 50, stops: 4, gaps: 20, weapon: 10, shield: 10, ready: DAGGER.stats });
  });
});
