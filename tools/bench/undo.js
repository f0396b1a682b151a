import { addField, expectFallen, knockOver, openFight, repeated, startWatch, timeRatios } from "./fight.js";

const WARM_UP = 2;
const CARDS = WARM_UP + 7;
const TARGETS = 10;

/**
 * Fells groups of ten, each by a card of its own, and fills the log with later cards about one more skeleton. Those are
 * copies, since playing them all would take minutes. Gives a function that undoes the last group's card, and times it.
 */
async function cardsBehind(laterCards, seed) {
  const fight = await openFight(seed);
  const { table, gm } = fight;
  const { attacker, targets } = await addField(fight, CARDS * TARGETS + 1, 0);
  const played = await repeated(CARDS, async () => {
    const group = targets.splice(0, TARGETS).map((token) => ({ token, start: { ...token._source } }));
    const card = await table.run(
      knockOver(
        gm,
        attacker,
        group.map(({ token }) => token),
      ),
    );
    for (const { token, start } of group) expectFallen(token, start);
    return { card, group };
  });
  if (laterCards > 0) {
    const { _id, ...later } = (await table.run(knockOver(gm, attacker, targets))).toObject();
    await table.run(gm.ChatMessage.createDocuments(Array.from({ length: laterCards - 1 }, () => later)));
  }
  return async () => {
    const { card, group } = played.pop();
    const watch = startWatch(table);
    await table.until(gm.game.footing.undo(card));
    const span = watch();
    await table.settle();
    if (group.some(({ token, start }) => token._source.x !== start.x || token.actor.statuses.has("prone")))
      throw new Error("Undo did not put every target back.");
    return span;
  };
}

/** Two tables take turns, so that noise falls on both alike. */
export async function oldUndo(seed) {
  const [fresh, old] = [await cardsBehind(0, seed), await cardsBehind(2000, seed)];
  const pairs = (await repeated(CARDS, async () => [await fresh(), await old()])).slice(WARM_UP);
  return timeRatios(
    "oldUndoRatio",
    pairs.map(([, late]) => late),
    pairs.map(([early]) => early),
  );
}
