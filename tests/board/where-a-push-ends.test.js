// `game.footing.push`, and what any push meets: walls, other creatures and ledges.
import { describe, expect, test } from "vitest";
import { grit, impact } from "../../module/rules/index.ts";
import { EVERYWHERE, FELLING, recordOf, stateOf, statusesOf } from "../support/fight.js";
import { centreOf, GENERATIONS, GRID_TYPES, ledgeAt, positionOf, saddleOf, stage } from "./stage.js";

const WEST = { x: 0, y: 550 };
const wallAt = (x) => ({ c: [x, 0, x, 1500] });
const chasm = (x, depth) => ledgeAt(x, 0, 600, 1500, { system: { depth } });
const elevationOf = (token) => token._source.elevation;
const everything = (gm) => [stateOf(gm), gm.canvas.scene.tokens.contents.map(elevationOf)];
const harmOf = (token, ruleSet) => {
  const {
    impact: { wounds },
    grit: { bashing, lethal },
    ground: { health },
  } = token.actor.system;
  const taken = Object.keys(wounds).filter((level) => wounds[level] > 0);
  return { impact: taken.join(), grit: bashing + lethal, ground: health.max - health.value }[ruleSet];
};
const UNHURT = { impact: "", grit: 0, ground: 0 };

async function yard(options) {
  const staged = await stage({ generation: 13, ruleSet: "impact", ...options });
  const { table, gm, token } = staged;
  const { footing, i18n, settings } = gm.game;
  const words = ({ key, args = {} }, names) => {
    const word = (value) => (value.key ? words(value, names) : (names[value.token] ?? value.plain ?? value));
    return i18n.format(
      `FOOTING.${key}`,
      Object.fromEntries(Object.entries(args).map(([name, value]) => [name, word(value)])),
    );
  };
  const said = (card, pick) => {
    const record = recordOf(card);
    return pick(record).map((text) => words(text, record.names));
  };
  return {
    ...staged,
    x: (name) => positionOf(token(name)).x,
    push: (names, metres, from = WEST) =>
      table.run(footing.push({ target: [names].flat().map((name) => token(name)), from, metres })),
    blow: (names, inputs) =>
      table.run(
        footing.blow({
          attacker: token("Brannoc"),
          target: [names].flat().map((name) => token(name)),
          damageType: "blunt",
          ...inputs,
        }),
      ),
    call: (name, ...args) => table.run(footing[name](...args)),
    house: (values) => table.run(settings.set("footing", "house", { [options.ruleSet ?? "impact"]: values })),
    set: (name, system) => table.run(token(name).actor.update({ system })),
    /** No strength, skill or armour, so that the tables show through. */
    async weaken(...names) {
      for (const name of names) {
        const { actor } = token(name);
        await table.run(
          actor.deleteEmbeddedDocuments(
            "Item",
            actor.items.map(({ id }) => id),
          ),
        );
        const impact = { strength: 0, athletics: 0, acrobatics: 0, hide: 0 };
        await table.run(actor.update({ system: { impact, ground: { strength: 1 } } }));
      }
    },
    headline: (card) => said(card, ({ runs }) => [runs.at(-1).headline.text])[0],
    lines: (card) =>
      said(card, ({ runs }) =>
        runs.flatMap(({ notes, results = [] }) => [...notes.map(({ text }) => text), ...results]),
      ),
    offers: (card) => said(card, ({ offers = [] }) => offers.map(({ text }) => text)),
  };
}

test("the library's tables of falls", () => {
  const damage = {
    0: 0,
    0.5: 2,
    0.6: 4,
    1: 4,
    2: 6,
    4: 8,
    4.1: 10,
    7: 10,
    10: 12,
    15: 14,
    15.1: 16,
    20: 16,
    45: 26,
    46: 28,
    900: 28,
  };
  for (const [metres, expected] of Object.entries(damage))
    expect(impact.fallDamage({ metres: Number(metres) })).toEqual({ damage: expected });
  const levels = [2.9, 3, 5.9, 30, 30.1, 99].map((metres) => Object.values(grit.fallDamage({ metres })));
  expect(levels).toEqual([
    [0, false],
    [1, false],
    [1, false],
    [10, false],
    [10, true],
    [10, true],
  ]);
  for (const rules of [impact, grit])
    for (const metres of [-1, Number.NaN, "3", undefined])
      expect(() => rules.fallDamage({ metres })).toThrow(/^metres must be/);
});

describe.each(GENERATIONS)("a headline on v%i", (generation) => {
  const tokens = { Brannoc: [400, 500], Skeleton: [500, 500] };
  test.each(["impact", "grit"])("in %s names what stopped the push, unless that is hidden", async (ruleSet) => {
    const { table, scene, token, place, blow, call, headline, lines } = await yard({
      generation,
      ruleSet,
      tokens: { ...tokens, Isolde: [600, 500] },
    });
    const outcome = async () => {
      const card = await blow("Skeleton", { damage: FELLING[ruleSet] });
      const told = [headline(card), lines(card).join(" ")];
      await call("undo", card);
      return told;
    };
    expect(await outcome()).toEqual([
      "Skeleton slams into Isolde and falls.",
      expect.stringContaining("Isolde is in the way"),
    ]);
    await table.run(token("Isolde").update({ hidden: true }));
    expect(await outcome()).toEqual([
      "Skeleton slams into something and falls.",
      expect.stringContaining("Something in the way"),
    ]);
    await place("Isolde", { y: 900 });
    expect((await outcome())[0]).toMatch(/is knocked over|is shoved/);
    await table.run(scene.createEmbeddedDocuments("Wall", [wallAt(600)]));
    expect(await outcome()).toEqual([
      "Skeleton slams into a wall and falls.",
      expect.not.stringMatching(/no further roll|without a roll/),
    ]);
  });
});

describe.each(EVERYWHERE)("in $ruleSet on v$generation", (options) => {
  const { ruleSet } = options;

  test("a wall hurts as a fall of the distance lost, and lays nobody down", async () => {
    const { gm, token, x, push, call, weaken, house, headline } = await yard({
      ...options,
      tokens: { Isolde: [500, 500] },
      walls: [wallAt(700)],
    });
    await weaken("Isolde");
    const before = everything(gm);
    const card = await push("Isolde", 4);
    expect([x("Isolde"), statusesOf(token("Isolde")), headline(card)]).toEqual([600, [], "Isolde slams into a wall."]);
    expect(harmOf(token("Isolde"), ruleSet)).toBe({ impact: "medium", grit: 1, ground: 2 }[ruleSet]);
    await call("correct", card, { metres: 1 });
    expect([x("Isolde"), harmOf(token("Isolde"), ruleSet), headline(card)]).toEqual([
      600,
      UNHURT[ruleSet],
      "Isolde is pushed back.",
    ]);
    await call("undo", card);
    expect(everything(gm)).toEqual(before);
    await house({ wallDamage: false });
    await push("Isolde", 4);
    expect(harmOf(token("Isolde"), ruleSet)).toBe(UNHURT[ruleSet]);
  });

  test("one is pushed into another, who goes over the ledge, and one Undo takes it all back", async () => {
    const { gm, token, x, push, call, weaken, headline, lines, offers } = await yard({
      ...options,
      tokens: { Brannoc: [400, 500], Isolde: [600, 500] },
      regions: [chasm(700, 6)],
    });
    await weaken("Isolde");
    const before = everything(gm);
    const card = await push("Brannoc", 3);
    expect([x("Brannoc"), x("Isolde"), offers(card)]).toEqual([500, 600, ["Does Isolde go over the edge, 6 m down?"]]);
    await call("decide", card, true);
    const isolde = token("Isolde");
    expect([x("Isolde"), elevationOf(isolde), isolde.hasStatusEffect("prone")]).toEqual([700, -6, true]);
    expect(harmOf(isolde, ruleSet)).toBe({ impact: "serious", grit: 2, ground: 3 }[ruleSet]);
    expect(headline(card)).toBe("Brannoc slams into Isolde.");
    expect(lines(card)).toContain("Isolde goes over the edge and falls 6 m.");
    expect(lines(card).join()).not.toContain("stops at the brink");
    await call("correct", card, { metres: 1 });
    expect([x("Brannoc"), x("Isolde"), elevationOf(isolde), harmOf(isolde, ruleSet)]).toEqual([
      500,
      600,
      0,
      UNHURT[ruleSet],
    ]);
    await call("correct", card, { metres: 2 });
    expect(elevationOf(isolde)).toBe(-6);
    await call("undo", card);
    expect(everything(gm)).toEqual(before);
  });

  test("a rider goes over with his mount, and lands beside it below", async () => {
    const { gm, token, mount, push, call, weaken } = await yard({
      ...options,
      tokens: { Warhorse: [500, 500, { width: 1, height: 1 }], Knight: [400, 500] },
      regions: [ledgeAt(600, 0, 100, 1500, { system: { depth: 6 } })],
    });
    await weaken("Knight");
    await mount();
    const before = everything(gm);
    const card = await push("Knight", 1);
    await call("decide", card, true);
    const [knight, horse] = [token("Knight"), token("Warhorse")];
    expect([positionOf(horse), positionOf(knight).x, Math.abs(positionOf(knight).y - 500)]).toEqual([
      { x: 600, y: 500 },
      600,
      100,
    ]);
    expect([elevationOf(horse), elevationOf(knight), saddleOf(knight), knight.hasStatusEffect("prone")]).toEqual([
      -6,
      -6,
      null,
      true,
    ]);
    expect(harmOf(knight, ruleSet)).toBe({ impact: "serious", grit: 2, ground: 3 }[ruleSet]);
    await call("undo", card);
    expect(everything(gm)).toEqual(before);
  });

  test("a blow pushes as far as it is told to", async () => {
    const { x, blow } = await yard({ ...options, tokens: { Brannoc: [400, 500], Skeleton: [500, 500] } });
    await blow("Skeleton", { damage: FELLING[ruleSet], push: 3 });
    expect(x("Skeleton")).toBe(800);
  });
});

test.each(Object.entries(GRID_TYPES))("a chain and a fall on %s, in feet", async (_, type) => {
  const { gm, token, place, snap, push, call, weaken, offers, table, scene } = await yard({
    grid: { type, distance: 5, units: "ft" },
    tokens: { Brannoc: [500, 500], Isolde: [1200, 1200] },
  });
  await weaken("Isolde");
  await snap("Brannoc");
  const down = type >= GRID_TYPES.oddColumns;
  const along = ({ x, y }, pixels) => (down ? { x, y: y + pixels } : { x: x + pixels, y });
  await place("Isolde", along(positionOf(token("Brannoc")), 100));
  const rim = along(centreOf(token("Isolde")), 55);
  const region = down
    ? ledgeAt(0, rim.y, 2000, 500, { system: { depth: 6.096 } })
    : ledgeAt(rim.x, 0, 500, 2000, { system: { depth: 6.096 } });
  await table.run(scene.createEmbeddedDocuments("Region", [region]));
  const before = everything(gm);
  const card = await push("Brannoc", 3, along(centreOf(token("Brannoc")), -300));
  expect(offers(card)).toEqual(["Does Isolde go over the edge, 20 ft down?"]);
  await call("decide", card, true);
  expect([elevationOf(token("Isolde")), harmOf(token("Isolde"), "impact")]).toEqual([-20, "serious"]);
  await call("undo", card);
  expect(everything(gm)).toEqual(before);
});

describe("a collision", () => {
  const line = { Brannoc: [300, 500], Skeleton: [400, 500], Isolde: [500, 500] };
  const rolls = (card) => recordOf(card).runs.flatMap(({ notes }) => notes.flatMap(({ roll }) => roll?.against ?? []));

  test("is against half the blow's damage, and a chain ends with the third creature", async () => {
    const tokens = { ...line, Knight: [600, 500], Warhorse: [700, 500] };
    const { blow, weaken, house, call, set } = await yard({ tokens });
    await weaken("Isolde", "Knight");
    await set("Skeleton", { impact: { hide: 20 } });
    const card = await blow("Skeleton", { damage: 18 });
    expect(rolls(card)).toEqual([18, 9, 9]);
    await call("undo", card);
    await house({ collisionChecks: false });
    expect(rolls(await blow("Skeleton", { damage: 18 }))).toEqual([18]);
  });

  test.each([{ size: "huge" }, { immune: true }])("with one who is %j is one with a wall", async (body) => {
    const { token, push, weaken, set } = await yard({ tokens: line });
    await weaken("Skeleton");
    await set("Isolde", { body });
    expect(rolls(await push("Skeleton", 1))).toEqual([]);
    expect(harmOf(token("Skeleton"), "impact")).toBe("light");
  });

  test("does not happen with one who is moving away, in whichever order they are targeted", async () => {
    const { x, push, call } = await yard({ tokens: line, walls: [wallAt(800)] });
    for (const names of [
      ["Skeleton", "Isolde"],
      ["Isolde", "Skeleton"],
    ]) {
      const card = await push(names, 3);
      expect([x("Skeleton"), x("Isolde"), rolls(card)]).toEqual([600, 700, []]);
      await call("undo", card);
    }
  });

  test.each([
    ["gives way", 3, [500, 600], 2],
    ["holds", 30, [400, 500], 3],
  ])("waits for the farther one's prompt, who %s", async (_, athletics, places, rollCount) => {
    const { table, gm, x, blow, call, set } = await yard({ tokens: line });
    await set("Isolde", { impact: { athletics, strength: 0, hide: 20 } });
    await table.run(gm.game.settings.set("footing", "askPlayerCharacters", "ask"));
    const card = await blow(["Skeleton", "Isolde"], { damage: 15 });
    expect([recordOf(card).state, x("Skeleton")]).toEqual(["waiting", 400]);
    const { footing } = recordOf(card).runs[1].transcript.answers;
    while (recordOf(card).state === "waiting") await call("answer", card);
    expect([[x("Skeleton"), x("Isolde")], rolls(card).length]).toEqual([places, rollCount]);
    expect(recordOf(card).runs[1].transcript.answers.footing).toEqual(footing);
  });
});

describe("a fall", () => {
  const tokens = { Brannoc: [400, 500], Skeleton: [500, 500] };

  test("over a ledge with no depth, or with the rule off, does no harm", async () => {
    const { table, scene, token, push, call, house, headline } = await yard({ tokens, regions: [chasm(600, null)] });
    const over = async () => {
      const card = await push("Skeleton", 1);
      await call("decide", card, true);
      const skeleton = token("Skeleton");
      const result = [headline(card), elevationOf(skeleton), statusesOf(skeleton), harmOf(skeleton, "impact")];
      await call("undo", card);
      return result;
    };
    expect(await over()).toEqual(["Skeleton goes over the edge.", 0, ["prone"], ""]);
    await table.run(scene.regions.contents[0].behaviors.contents[0].update({ "system.depth": 30 }));
    await house({ fallDamage: false });
    expect(await over()).toEqual(["Skeleton goes over the edge and falls 30 m.", -30, ["prone"], ""]);
  });

  test("takes the rider of a mount that was knocked down at the brink", async () => {
    const { token, mount, blow, call, set, lines } = await yard({
      tokens: { Brannoc: [400, 500], Warhorse: [500, 500, { width: 1, height: 1 }], Knight: [500, 400] },
      regions: [chasm(600, 2)],
    });
    await set("Warhorse", { impact: { hide: 20 } });
    await mount();
    const card = await blow("Warhorse", { damage: 25 });
    expect([saddleOf(token("Knight")), elevationOf(token("Knight"))]).toEqual([null, 0]);
    await call("decide", card, true);
    expect([elevationOf(token("Knight")), positionOf(token("Knight")).x >= 600]).toEqual([-2, true]);
    expect(lines(card).join()).not.toContain("falls from the saddle");
  });

  test.each([
    [13, { elevation: 2 }, 8],
    [14, { movementAction: "fly" }, 6],
  ])(
    "on v%i is offered when a flyer (%j) is knocked down, who passes over a ledge",
    async (generation, flying, metres) => {
      const { gm, token, x, push, blow, call, offers } = await yard({
        generation,
        tokens: { ...tokens, Skeleton: [500, 500, flying] },
        regions: [chasm(600, 6)],
      });
      expect([offers(await push("Skeleton", 1)), x("Skeleton")]).toEqual([[], 600]);
      const before = everything(gm);
      const card = await blow("Skeleton", { damage: FELLING.impact });
      expect(offers(card)).toEqual([`Skeleton is knocked down in the air. Is that a fall of ${metres} m?`]);
      await call("decide", card, true);
      expect([x("Skeleton"), elevationOf(token("Skeleton"))]).toEqual([700, -6]);
      await call("undo", card);
      expect(everything(gm)).toEqual(before);
    },
  );

  test("from a tower starts at the tower's height", async () => {
    const { token, push, call } = await yard({
      tokens: { Skeleton: [500, 500, { elevation: 4 }] },
      regions: [{ ...chasm(600, 4), elevation: { bottom: 3, top: 5 } }],
    });
    await call("decide", await push("Skeleton", 1), true);
    expect(elevationOf(token("Skeleton"))).toBe(0);
  });
});

test("a distance or depth that makes no sense is refused by name", async () => {
  const { table, gm, scene, push, blow } = await yard({
    tokens: { Brannoc: [400, 500], Skeleton: [500, 500] },
    regions: [chasm(900, 6)],
  });
  const before = everything(gm);
  for (const metres of [0, -1, 101, Number.NaN, "far", undefined])
    await expect(push("Skeleton", metres)).rejects.toThrow(/metres/);
  await expect(blow("Skeleton", { damage: 5, push: -1 })).rejects.toThrow(/push/);
  await expect(push("Skeleton", 1, { x: 1 })).rejects.toThrow(/from/);
  const [ledge] = scene.regions.contents[0].behaviors.contents;
  for (const depth of [-1, 1001, "deep"]) await table.run(ledge.update({ "system.depth": depth }).catch(() => {}));
  expect(gm.errors.splice(0).map(String)).toEqual(Array(3).fill(expect.stringContaining("system.depth")));
  expect([ledge.system.depth, everything(gm)]).toEqual([6, before]);
});

test("a player's push on another's token waits for the GM", async () => {
  const { table, token, x } = await yard({ tokens: { Brannoc: [400, 500], Skeleton: [500, 500] } });
  const player = await table.join("player1");
  const push = (target, from) =>
    table.run(player.game.footing.push({ target: token(target, player), from: token(from, player), metres: 1 }));
  expect(recordOf(await push("Skeleton", "Brannoc")).runs[0].question.asks).toBe("gm");
  await push("Brannoc", "Skeleton");
  expect([x("Brannoc"), x("Skeleton")]).toEqual([300, 500]);
});
