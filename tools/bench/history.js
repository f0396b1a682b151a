// What a long past costs: a step late in a fight, and the upgrade of a character's old cards.
import { openTable } from "../../table/drivers/headless.js";
import { readData } from "../package/files.ts";
import { openFight, ROUND_TRIP_MS, repeated, startWatch, timeRatios } from "./fight.js";

const ROUNDS = 45;

/** The bytes of all that is written for Brannoc's step of 1 m, in each round. */
async function stepBytes(seed, ruleSet) {
  const { table, gm, combat } = await openFight(seed, ruleSet);
  const walker = gm.token("Brannoc");
  const { x } = walker._source;
  await table.run(combat.update({ turn: combat.turns.findIndex(({ tokenId }) => tokenId === walker.id) }));
  const { turn } = combat;
  let bytes = 0;
  table.server.onWrite = ({ entries }) => void (bytes += Buffer.byteLength(JSON.stringify(entries)));
  return repeated(ROUNDS, async (round) => {
    const points = () => walker.actor.system[ruleSet].actionPoints.value;
    const before = points();
    bytes = 0;
    await table.run(walker.move({ x: round % 2 ? x : x - 100 }, { method: "dragging" }));
    if (points() >= before) throw new Error("The step cost nothing.");
    const sent = bytes;
    await table.run(combat.update({ round: combat.round + 1, turn }));
    return sent;
  });
}

/** The worse of the two rule sets in which a step costs points. */
export async function longFightStep(seed) {
  const fights = [await stepBytes(seed, "impact"), await stepBytes(seed, "ground")];
  return {
    longFightStepRatio: Math.max(...fights.map((sent) => sent.at(-1) / sent[0])),
    longFightStepBytes: Math.max(...fights.map((sent) => sent.at(-1))),
  };
}

/** A world of 0.1.0 whose log repeats the three cards of one character: a blow, standing up, and another blow. */
function oldWorld(cardCount) {
  const { Combat: _combat, ...world } = readData("tests/fixtures/world-format-1-ground.json");
  const own = world.ChatMessage.map((message) => JSON.stringify(message)).filter((json) => json.includes("Stacked"));
  const ChatMessage = Array.from({ length: cardCount }, (_, index) => {
    const later = (time) => Number(time) + 100 * Math.floor(index / own.length);
    const message = JSON.parse(own[index % own.length].replaceAll(/\b\d{13}\b/g, later));
    return { ...message, _id: `old${index}`.padEnd(16, "x") };
  });
  return { ...world, ChatMessage };
}

/** From the GM's arrival until play goes on. */
async function upgradeSpan(cardCount, seed) {
  const table = await openTable({ generation: 13, latency: ROUND_TRIP_MS, seed, world: oldWorld(cardCount) });
  await table.advance(1_800_000);
  const gm = await table.join("gm", { settle: false });
  const watch = startWatch(table);
  await table.until(gm.game.footing.blow({ target: gm.token("Undone"), damage: 3 }));
  const span = watch();
  await table.settle();
  if (gm.game.messages.some(({ flags }) => flags.footing?.card?.format === 1))
    throw new Error("Some cards were not upgraded.");
  return span;
}

/** On a local server, since waiting for a distant one would hide how the work grows. */
export async function upgradeTime(seed) {
  await upgradeSpan(30, seed);
  const [few, many] = [await upgradeSpan(200, seed), await upgradeSpan(800, seed)];
  return { upgradeRatio: timeRatios("upgrade", [many], [few]).upgradeAt5ms, upgradeCpuMs: many.cpu };
}
