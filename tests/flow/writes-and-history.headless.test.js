// Writes that are refused, vetoed or late, and histories that last a whole fight. Through the public API alone.
import { describe, expect, test } from "vitest";
import { openHost } from "../companion/guest-table.js";
import { openAmending } from "../support/amending.js";
import { cardsOf, loadDice, placeOf, plain, stateOf, statusesOf } from "../support/fight.js";

const cardState = (card) => card.flags.footing.card.state;
const woundsOf = ({ actor }) =>
  Object.fromEntries(Object.entries(plain(actor.system.impact.wounds)).filter(([, count]) => count));
/** A refusal is as good an answer as a card that says so. */
const attempt = (promise) => promise.catch((error) => error);
/** The GM is told of a failed write, as she should be. */
const forgive = (gm) => gm.errors.splice(0);

/** Impact, with every roll automatic. `stab` wounds a bare man or skeleton, and neither moves nor fells him. */
async function openBare(name, options) {
  const fight = await openAmending("impact", options);
  const { gm, run, set } = fight;
  const target = gm.token(name);
  await run(
    target.actor.deleteEmbeddedDocuments(
      "Item",
      target.actor.items.map(({ id }) => id),
    ),
  );
  await set(target, { body: { immune: true }, impact: { hide: 0 } });
  await run(gm.game.settings.set("footing", "house", { impact: { pain: false, soakFrom: 6 } }));
  const stab = (wound) => gm.game.footing.blow({ target, damage: DAMAGE[name][wound], damageType: "impaling" });
  return { ...fight, target, stab };
}
const DAMAGE = { Skeleton: { scratch: 1, light: 4 }, Brannoc: { scratch: 4, light: 8, medium: 12 } };

describe("a write that fails", () => {
  test("the card's last one, with another blow queued, doubles no wound", async () => {
    const { table, gm, run, undo, target, stab } = await openBare("Skeleton", { latency: 40 });
    table.spoilWrite(({ action, documentName }) => action === "update" && documentName === "ChatMessage");
    await run(Promise.all([attempt(stab("light")), attempt(stab("scratch"))]));
    await table.advance(60_000);
    forgive(gm);
    expect(woundsOf(target)).toEqual({ light: 1, scratch: 1 });
    for (const card of cardsOf(gm)) await undo(card);
    expect(woundsOf(target)).toEqual({});
  });

  test("the removal of Reeling at a change of round is tried again", async () => {
    const { table, gm, run, blow, statuses, startCombat } = await openAmending("ground");
    const combat = await startCombat(gm.token("Troll"), gm.token("Isolde"));
    await blow("Isolde", 10);
    expect(statuses("Isolde")).toEqual(["reeling"]);
    table.spoilWrite(({ action, documentName }) => action === "delete" && documentName === "ActiveEffect");
    for (let round = 0; round < 3; round++) await run(combat.nextRound());
    forgive(gm);
    expect([table.server.onWrite, statuses("Isolde")]).toEqual([undefined, []]);
  });
});

describe.each(["Isolde", "Skeleton"])("another module's veto, on %s", (name) => {
  const veto = (gm, hook) => {
    const id = gm.Hooks.on(hook, () => false);
    return () => gm.Hooks.off(hook, id);
  };

  test.each(["preUpdateActor", "preCreateActiveEffect"])("in %s rolls the blow back whole", async (hook) => {
    const { gm, run, fell, blow, undo } = await openAmending("impact");
    const start = stateOf(gm);
    const older = await blow(name, name === "Skeleton" ? 5 : 11, { damageType: "impaling" });
    const before = stateOf(gm);
    const lift = veto(gm, hook);
    await run(attempt(fell(gm, name)));
    lift();
    forgive(gm);
    const card = cardsOf(gm).at(-1);
    expect([cardState(card), stateOf(gm)]).toEqual(["rolledBack", before]);

    await run(gm.game.footing.retry(card));
    expect(statusesOf(gm.token(name))).toContain("prone");
    await undo(card);
    expect(stateOf(gm)).toEqual(before);
    await undo(older);
    expect(stateOf(gm)).toEqual(start);
  });

  test.each(["preUpdateActor", "preDeleteActiveEffect"])("in %s keeps a card from reading as undone", async (hook) => {
    const { gm, run, fell, undo } = await openAmending("impact");
    const before = stateOf(gm);
    const card = await run(fell(gm, name));
    const after = stateOf(gm);
    const lift = veto(gm, hook);
    await attempt(undo(card));
    lift();
    forgive(gm);
    expect([cardState(card), stateOf(gm)]).toEqual(["applied", after]);
    await undo(card);
    expect([cardState(card), stateOf(gm)]).toEqual(["undone", before]);
  });
});

test.each([0, 200])(
  "a player who shoots, and %i ms later adds 20 to the arrows that he sees, loses none of them",
  async (delay) => {
    const { table, gm, run, join } = await openAmending("impact", { latency: 300 });
    const kit = [
      { name: "Bow", type: "weapon", system: { range: 100, ammunition: "arrows" } },
      { name: "Arrows", type: "gear", system: { quantity: 20 } },
    ];
    await run(gm.token("Brannoc").actor.createEmbeddedDocuments("Item", kit));
    await run(gm.token("Brannoc").update({ x: 1000, y: 300 }));
    const player = await join("player1");
    const actor = player.token("Brannoc");
    const arrows = actor.actor.items.getName("Arrows");
    const shot = player.game.footing.act({ action: "attack", actor, targets: [player.token("Skeleton")], item: "Bow" });
    await table.advance(delay);
    await run(Promise.all([shot, arrows.update({ "system.quantity": arrows.system.quantity + 20 })]));
    expect(arrows.system.quantity).toBe(39);
  },
);

describe("a linked character whose token is deleted and placed again", () => {
  async function placedAgain() {
    const fight = await openAmending("impact");
    const { gm, run, fell } = fight;
    const card = await run(fell(gm, "Isolde"));
    const { _id, ...source } = gm.token("Isolde").toObject();
    await run(gm.token("Isolde").delete());
    const [token] = await run(gm.canvas.scene.createEmbeddedDocuments("Token", [source]));
    expect([woundsOf(token), statusesOf(token)]).toEqual([{ light: 1 }, ["prone"]]);
    return { ...fight, card, token };
  }

  test("is healed by Undo", async () => {
    const { undo, card, token } = await placedAgain();
    await undo(card);
    expect([cardState(card), woundsOf(token), statusesOf(token)]).toEqual(["undone", {}, []]);
  });

  test("is corrected, or the GM is told why not", async () => {
    const { correct, card, token } = await placedAgain();
    const refusal = await correct(card, { damage: 0 }).then(
      () => undefined,
      ({ message }) => message,
    );
    if (refusal) expect(refusal).toContain("Isolde");
    expect([woundsOf(token), statusesOf(token)]).toEqual(refusal ? [{ light: 1 }, ["prone"]] : [{}, []]);
  });
});

describe.each(["footing", "dnd5e", "worldofdarkness", "gurps", "sandbox"])(
  "a spell that carries prone, in %s",
  (game) => {
    async function fallenAndBewitched() {
      const isOwn = game === "footing";
      const { gm, run } = isOwn ? await openAmending("impact") : await openHost(game);
      loadDice(gm, game === "gurps" ? 0.01 : 0.85);
      const target = gm.token(isOwn ? "Isolde" : "Goblin");
      const card = await run(gm.game.footing.callCheck({ target, difficulty: "severe" }));
      expect(statusesOf(target)).toEqual(["prone"]);
      await run(
        target.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Helpless laughter", statuses: ["prone"] }]),
      );
      const effects = () => target.actor.effects.contents.filter(({ disabled }) => !disabled).map(({ name }) => name);
      return { gm, run, card, target, effects };
    }

    test("outlasts Undo of an earlier fall", async () => {
      const { gm, run, card, effects } = await fallenAndBewitched();
      await run(gm.game.footing.undo(card));
      expect(effects()).toEqual(["Helpless laughter"]);
    });

    test("outlasts Stand", async () => {
      const { gm, run, target, effects } = await fallenAndBewitched();
      await run(attempt(gm.game.footing.act({ action: "stand", actor: target })));
      expect(effects()).toContain("Helpless laughter");
    });
  },
);

test("after a fall in Impact and a kill in Grit, Undo of both, oldest first, leaves him standing", async () => {
  const { gm, run, fell, blow, undo, statuses } = await openAmending("impact");
  const fall = await run(fell(gm, "Isolde"));
  await run(gm.game.settings.set("footing", "ruleSet", "grit"));
  const kill = await blow("Isolde", 30);
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(fall);
  expect(statuses("Isolde")).toEqual(["dead", "prone"]);
  await undo(kill);
  expect(statuses("Isolde")).toEqual([]);
});

describe("healing", () => {
  test("a long rest also heals what a blow is corrected to", async () => {
    const { gm, run, correct, target, stab } = await openBare("Brannoc");
    const card = await run(stab("light"));
    expect(woundsOf(target)).toEqual({ light: 1 });
    await run(gm.game.footing.rest({ target, nights: 30 }));
    await correct(card, { damage: DAMAGE.Brannoc.scratch });
    expect(woundsOf(target)).toEqual({});
  });

  test("Undo of first aid leaves what the night's rest alone would", async () => {
    const { gm, run, undo, target, stab } = await openBare("Brannoc");
    await run(stab("light"));
    const aid = await run(gm.game.footing.firstAid({ actor: gm.token("Isolde"), target, modifier: 20 }));
    await run(gm.game.footing.rest({ target }));
    expect(woundsOf(target)).toEqual({});
    await undo(aid);
    expect(woundsOf(target)).toEqual({ scratch: 1 });
  });
});

describe("a renewal", () => {
  async function woundedLastRound() {
    const fight = await openBare("Brannoc");
    const { gm, run, startCombat, target, stab } = fight;
    const combat = await startCombat(gm.token("Troll"), target);
    const points = () => plain(target.actor.system.impact.actionPoints);
    const full = points();
    const card = await run(stab("medium"));
    await run(combat.nextRound());
    expect([woundsOf(target), points().value]).toEqual([{ medium: 1 }, full.value - 2]);
    return { ...fight, card, points, full };
  }

  test("gives the full points once the wound that lowered them is undone", async () => {
    const { undo, card, points, full } = await woundedLastRound();
    await undo(card);
    expect(points()).toEqual(full);
  });

  test("does not keep the GM from typing the points that she wants", async () => {
    const { set, target, points, full } = await woundedLastRound();
    await set(target, { impact: { actionPoints: { value: full.value } } });
    expect(points().value).toBe(full.value);
  });

  test("of wind in Ground starts from what is left once a stroke is undone", async () => {
    const { gm, run, undo, startCombat } = await openAmending("ground");
    const [actor, foe] = [gm.token("Brannoc"), gm.token("Skeleton")];
    await run(actor.update({ x: 1000, y: 300 }));
    const combat = await startCombat(actor, foe);
    const card = await run(gm.game.footing.act({ action: "attack", actor, targets: [foe] }));
    await run(combat.nextRound());
    expect(actor.actor.system.ground.wind.value).toBe(95);
    await undo(card);
    expect(actor.actor.system.ground.wind.value).toBe(100);
  });
});

describe("a long fight", () => {
  test("eight foes on one hero in Ground: a card of round 1 can be corrected and undone in round 20", async () => {
    const { gm, run, set, correct, undo, startCombat } = await openAmending("ground");
    const hero = gm.token("Isolde");
    const health = () => hero.actor.system.ground.health.value;
    await set(hero, { ground: { health: { value: 900, max: 900 } } });
    const { _id, ...skeleton } = gm.token("Skeleton").toObject();
    const foes = await run(
      gm.canvas.scene.createEmbeddedDocuments(
        "Token",
        Array.from({ length: 8 }, (_, index) => ({ ...skeleton, x: 100 * index, y: 0 })),
      ),
    );
    const combat = await startCombat(hero, ...foes);
    const cut = (attacker, damage) =>
      run(gm.game.footing.blow({ attacker, target: hero, damage, damageType: "cutting" }));
    const first = await cut(foes[0], 8);
    const wound = 900 - health();
    for (let round = 1; round < 20; round++) {
      for (const foe of foes) await cut(foe, 4);
      await run(combat.nextRound());
    }
    const [left, place] = [health(), placeOf(hero)];
    expect([combat.round, left < 900 - wound - 100]).toEqual([20, true]);
    await correct(first, { damage: 7 });
    expect(health()).toBe(left + 1);
    await undo(first);
    expect([health(), placeOf(hero)]).toEqual([left + wound, place]);
  });

  /** The writes that reach the server while something is done. */
  async function writesOf(table, act) {
    const writes = [];
    table.server.onWrite = (write) => void writes.push(write);
    await table.run(act);
    table.server.onWrite = undefined;
    return writes;
  }

  test("a step of 1 m in round 45 sends about what it did in round 1", async () => {
    const { table, gm, run, startCombat } = await openAmending("impact");
    const walker = gm.token("Brannoc");
    const combat = await startCombat(walker, gm.token("Troll"));
    const { x } = walker._source;
    const sent = [];
    for (let round = 1; round <= 45; round++) {
      const writes = await writesOf(table, () => walker.move({ x: x - 100 * (round % 2) }, { method: "dragging" }));
      expect(writes.map(({ documentName }) => documentName)).toContain("Actor");
      sent.push(JSON.stringify(writes).length);
      await run(combat.nextRound());
    }
    expect(sent.at(-1) / sent[0]).toBeLessThanOrEqual(2);
  });

  test("a companion's actor is not written in rounds that do not touch it", async () => {
    const { table, gm, run, blow } = await openHost("dnd5e");
    loadDice(gm);
    const { scene } = gm.canvas;
    const combatants = scene.tokens.contents.map(({ id, actorId }, initiative) => ({
      tokenId: id,
      sceneId: scene.id,
      actorId,
      initiative,
    }));
    const combat = await run(gm.Combat.create({ scene: scene.id, active: true, combatants }));
    await run(combat.startCombat());
    await blow(gm.token("Goblin"), { damage: 24 });
    expect(statusesOf(gm.token("Goblin"))).toEqual(["prone"]);
    for (let round = 0; round < 2; round++) await run(combat.nextRound());
    const written = [];
    for (let turn = 0; turn < 2 * combatants.length; turn++)
      written.push(...(await writesOf(table, () => combat.nextTurn())));
    expect(written.map(({ documentName }) => documentName).filter((name) => /Actor/.test(name))).toEqual([]);
  });
});
