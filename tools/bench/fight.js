// Tables and stopwatches for the benchmark. The network runs on virtual time, so a span is that time plus the real CPU
// time of the server and every tab.
import { openTable } from "../../table/drivers/headless.js";

export const ROUND_TRIP_MS = 100;
const LOCAL_ROUND_TRIP_MS = 5;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Milliseconds of CPU that this process has used. */
export function cpuNow() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function repeated(times, measure) {
  const values = [];
  for (let turn = 0; turn < times; turn += 1) values.push(await measure(turn));
  return values;
}

/** The sample fight as v13, in a running combat. */
export async function openFight(seed, ruleSet = "impact") {
  const table = await openTable({ generation: 13, latency: ROUND_TRIP_MS, seed });
  const gm = await table.join("gm");
  await table.run(gm.game.settings.set("footing", "ruleSet", ruleSet));
  const { id: sceneId, tokens } = gm.canvas.scene;
  const combat = await table.run(gm.Combat.create({ scene: sceneId, active: true }));
  const entries = tokens.contents.map(({ id, actorId }, initiative) => ({ tokenId: id, sceneId, actorId, initiative }));
  await table.run(combat.createEmbeddedDocuments("Combatant", entries));
  await table.run(combat.startCombat());
  return { table, gm, combat };
}

/** Gives a function that tells the span since now: the round trips waited for, and the CPU time. */
export function startWatch(table) {
  const [network, cpu] = [table.now, cpuNow()];
  return () => ({ trips: (table.now - network) / ROUND_TRIP_MS, cpu: cpuNow() - cpu });
}

/** The median time of the spans over that of the `base` spans, on a distant server and on a local one. */
export function timeRatios(key, spans, base) {
  const time = (list, ms) => median(list.map(({ trips, cpu }) => trips * ms + cpu));
  const ratioAt = (ms) => time(spans, ms) / time(base, ms);
  return { [key]: ratioAt(ROUND_TRIP_MS), [`${key}At5ms`]: ratioAt(LOCAL_ROUND_TRIP_MS) };
}

export const knockOver = (gm, attacker, target) =>
  gm.game.footing.blow({ attacker, target, damage: 12, damageType: "blunt" });

export function expectFallen(token, { x, y }) {
  const isPushed = token._source.x !== x || token._source.y !== y;
  if (!isPushed || !token.actor.statuses.has("prone")) throw new Error(`${token.name} was not pushed and laid prone.`);
}

/** A scene with a troll in its corner, skeletons in a field beside it and short walls below them. */
export async function addField({ table, gm }, skeletonCount, wallCount) {
  const tokenOf = (name, column, row) => {
    const { actorId, width, height } = gm.token(name);
    return { name, actorId, width, height, x: 100 * column, y: 100 * row };
  };
  const skeletons = Array.from({ length: skeletonCount }, (_, index) =>
    tokenOf("Skeleton", 5 + 3 * (index % 20), 2 + 3 * Math.floor(index / 20)),
  );
  const walls = Array.from({ length: wallCount }, (_, index) => {
    const [x, y] = [100 * (index % 100), 4000 + 100 * Math.floor(index / 100)];
    return { c: [x, y, x + 80, y] };
  });
  const grid = { type: 1, size: 100, distance: 1, units: "m" };
  const data = {
    name: "Field",
    width: 10_000,
    height: 10_000,
    padding: 0,
    grid,
    walls,
    tokens: [tokenOf("Troll", 1, 1), ...skeletons],
  };
  const [attacker, ...targets] = (await table.run(gm.Scene.create(data))).tokens.contents;
  return { attacker, targets };
}
