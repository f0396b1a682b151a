// Writes that the server refuses, or that another module vetoes.
import { describe, expect, test } from "vitest";
import { openAmending } from "../support/amending.js";
import { cardsOf, plain, stateOf, statusesOf } from "../support/fight.js";

const cardState = (card) => card.flags.footing.card.state;
const woundsOf = ({ actor }) =>
  Object.fromEntries(Object.entries(plain(actor.system.impact.wounds)).filter(([, count]) => count));
/** A refusal is as good an answer as a card that says so. */
const attempt = (promise) => promise.catch((error) => error);
/** The GM is told of a failed write, as she should be. */
const forgive = (gm) => gm.errors.splice(0);

describe("a write that fails", () => {
  test("the card's last one, with another blow queued, doubles no wound", async () => {
    const { table, gm, run, set, undo } = await openAmending("impact", { latency: 40 });
    const target = gm.token("Skeleton");
    await set(target, { body: { immune: true }, impact: { hide: 0 } });
    await run(gm.game.settings.set("footing", "house", { impact: { pain: false, soakFrom: 6 } }));
    const stab = (damage) => gm.game.footing.blow({ target, damage, damageType: "impaling" });
    table.spoilWrite(({ action, documentName }) => action === "update" && documentName === "ChatMessage");
    await run(Promise.all([attempt(stab(4)), attempt(stab(1))]));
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
