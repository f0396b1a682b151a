import { describe, expect, test } from "vitest";
import { isFighting } from "../../module/rules/mechanics/rising.ts";
import { bearing } from "../../module/rules/legs/index.ts";
import { INJURIES } from "../../module/rules/legs/injuries.ts";
import { fight, man } from "../support/ground.js";

const part = (name, works, more) => ({ part: name, works, ...more });
const posture = (...legs) => bearing({ legs }).posture;
const SHIN = part("shinBone", 0);
const TORN_KNEE = part("knee", 30);

describe("bearing", () => {
  test.each(["hip", "thighBone", "thighMuscle", "upperNerve"])("%s bears at 30, and at 29 he is prone", (name) => {
    expect([posture([part(name, 30)], []), posture([], [part(name, 29)])]).toEqual(["standing", "prone"]);
  });

  test.each(["knee", "shinBone", "calfMuscle", "lowerNerve"])("%s bears at 30, and at 29 he kneels", (name) => {
    expect([posture([part(name, 30)], []), posture([], [part(name, 29)])]).toEqual(["standing", "kneeling"]);
  });

  test.each([
    ["injuries do not add up", [part("hip", 40), part("calfMuscle", 40)], [], "standing"],
    ["a torn knee and a scratch", [TORN_KNEE, part("foot", 99)], [], "kneeling"],
    ["a torn knee and a whole foot", [TORN_KNEE, part("foot", 100)], [], "standing"],
    ["a knee at 31 and a scratch", [part("knee", 31), part("foot", 99)], [], "standing"],
    ["a torn knee and a thigh at 30", [TORN_KNEE, part("thighMuscle", 30)], [], "kneeling"],
    ["a torn knee and a thigh at 29", [TORN_KNEE, part("thighMuscle", 29)], [], "prone"],
    ["a torn knee and a hurt to the other leg", [TORN_KNEE], [part("foot", 50)], "standing"],
    ["two ruined feet", [part("foot", 0)], [part("foot", 0)], "standing"],
    ["a severed foot", [part("foot", 0, { severed: true })], [], "kneeling"],
    ["both shins", [SHIN], [SHIN], "prone"],
  ])("%s", (_, left, right, expected) => expect(posture(left, right)).toBe(expected));

  test("a beast needs three legs, and never kneels", () => {
    expect(posture([SHIN], [], [], [])).toBe("standing");
    expect(posture([], [], [], [part("hip", 0)])).toBe("standing");
    expect(posture([SHIN], [], [], [SHIN])).toBe("prone");
  });

  test("is permanent only if he could not stand once the numbness has passed", () => {
    const numb = part("lowerNerve", 0, { numb: true });
    expect(bearing({ legs: [[], []] })).toEqual({ posture: "standing", permanent: false });
    expect(bearing({ legs: [[numb], [numb]] })).toEqual({ posture: "prone", permanent: false });
    expect(bearing({ legs: [[TORN_KNEE, numb], []] })).toEqual({ posture: "kneeling", permanent: false });
    expect(bearing({ legs: [[SHIN], [numb]] })).toEqual({ posture: "prone", permanent: true });
    expect(bearing({ legs: [[], [], [], []], spineHurt: true })).toEqual({ posture: "prone", permanent: true });
  });

  test.each([
    [{ legs: [[], [], []] }, "legs"],
    [{ legs: [[part("elbow", 0)], []] }, "legs[0][0].part"],
    [{ legs: [[], [part("hip", 101)]] }, "legs[1][0].works"],
    [{ legs: [[], []], spineHurt: 1 }, "spineHurt"],
  ])("names the bad field in %j", (input, field) => expect(() => bearing(input)).toThrow(field));
});

describe("a leg wound in Ground", () => {
  const sturdy = () => fight(man("a", 1, [], { strength: 20, health: { value: 100, max: 100 } }));
  const injuries = (arena) => Object.values(arena.creature("a").injuries);
  const wound = (arena, damage, damageType, faces) =>
    arena.blow("a", damage, { damageType, location: "leg" }, { legSide: 1, ...faces });

  test.each([
    [3, "blunt", 9, undefined, "standing"],
    [4, "blunt", 9, "numbed", "kneeling"],
    [4, "blunt", 4, "numbed", "prone"],
    [7, "blunt", 6, "bruised", "standing"],
    [8, "blunt", 6, "broken", "kneeling"],
    [8, "blunt", 5, "torn", "standing"],
    [8, "blunt", 1, "dislocated", "prone"],
    [8, "cutting", 8, "slashed", "kneeling"],
    [13, "cutting", 10, "ruined", "standing"],
    [14, "cutting", 10, "severed", "kneeling"],
  ])("%i %s on a %i is %s: %s", async (damage, damageType, legPart, injury, expected) => {
    const arena = sturdy();
    await wound(arena, damage, damageType, { legPart });
    expect([injuries(arena)[0]?.injury, arena.creature("a").posture]).toEqual([injury, expected]);
  });

  test("every result can be set on the sheet too, and only blunt blows numb, tear, dislocate and break", async () => {
    for (const damageType of ["blunt", "cutting", "impaling"]) {
      const arena = sturdy();
      for (let throws = 0; throws < 30; throws += 1) {
        arena.change("a", { stats: { health: { value: 100, max: 100 } } });
        await wound(arena, [4, 8, 14][throws % 3], damageType, { legPart: 1 + (throws % 10) });
      }
      for (const { part: name, injury } of injuries(arena)) expect(INJURIES[name]).toContain(injury);
      const blunt = injuries(arena).filter(({ injury }) => ["numbed", "torn", "dislocated", "broken"].includes(injury));
      expect(blunt.length > 0).toBe(damageType === "blunt");
    }
  });

  test("numbness lasts the rolled turns, and then he may stand", async () => {
    const arena = sturdy();
    expect((await wound(arena, 4, "blunt", { legPart: 9, numbTurns: 2 })).headline.text.args.lasting.key).toBe(
      "legs.forNow",
    );
    for (let turn = 0; turn < 2; turn += 1) {
      await arena.turnOf("a");
      expect(arena.look("stand", "a").refusal.key).toBe("refusal.legsNumb");
      await arena.nextTurn();
    }
    expect(arena.creature("a").posture).toBe("kneeling");
    await arena.play("stand", "a");
    expect(arena.creature("a").posture).toBe("standing");
  });

  test("who lies on legs that are out for good may strike, but is not fighting", async () => {
    const arena = sturdy();
    await wound(arena, 8, "blunt", { legPart: 6 });
    expect(isFighting(arena.creature("a"))).toBe(true);
    expect((await wound(arena, 8, "blunt", { legPart: 6, legSide: 2 })).headline.text.key).toBe("legs.falls");
    expect(isFighting(arena.creature("a"))).toBe(false);
    expect(arena.look("attack", "a").refusal).toBeUndefined();
  });

  test("the card says whether a kneeling man will ever rise", async () => {
    const lasting = async (house) => {
      const arena = sturdy();
      Object.assign(arena.house, house);
      return (await wound(arena, 8, "blunt", { legPart: 6 })).headline.text.args.lasting.key;
    };
    expect([await lasting({}), await lasting({ restLegNights: 30 })]).toEqual(["legs.never", "legs.forGood"]);
  });

  test("a numb leg that is then broken is told anew", async () => {
    const arena = sturdy();
    await wound(arena, 4, "blunt", { legPart: 9 });
    expect((await wound(arena, 8, "blunt", { legPart: 6 })).headline.text).toMatchObject({
      key: "legs.kneels",
      args: { lasting: { key: "legs.never" } },
    });
  });

  test("the legs of a beast that was lying already give way too, and it does not fall again", async () => {
    const arena = sturdy();
    arena.change("a", { posture: "prone", body: { ...arena.creature("a").body, legCount: 4 } });
    expect((await wound(arena, 8, "blunt", { legPart: 6, legSide: 1 })).headline.text.key).toBe(
      "ground.headline.wounded",
    );
    expect((await wound(arena, 8, "blunt", { legPart: 6, legSide: 2 })).headline.text.key).toBe("legs.lies");
  });

  test.each([
    [{}, "kneeling"],
    [{ restLegNights: 30 }, "standing"],
  ])("with the house rules %o, a year's rest leaves a man with a broken shin %s", async (house, posture) => {
    const arena = sturdy();
    Object.assign(arena.house, house);
    await wound(arena, 8, "blunt", { legPart: 6 });
    arena.change("a", { round: 0 });
    await arena.play("longRest", undefined, "a", { inputs: { nights: 365 } });
    expect(arena.creature("a").posture).toBe(posture);
  });

  test("is spared the immune, and can be switched off", async () => {
    const [immune, off] = [sturdy(), sturdy()];
    immune.change("a", { body: { ...immune.creature("a").body, immune: true } });
    off.house.legInjuries = false;
    for (const arena of [immune, off]) await wound(arena, 8, "blunt", { legPart: 6 });
    expect([...injuries(immune), ...injuries(off)]).toEqual([]);
  });
});
