// Measures the built system on the practice table: npm run bench [-- --json]
import { fiftyTargets } from "./bench/drawing.js";
import { median } from "./bench/fight.js";
import { hordeRound } from "./bench/horde.js";
import { manyTargets, oneBlow, tenfoldScene, thousandthBlow } from "./bench/measures.js";
import { cardSize, scriptSizes } from "./bench/sizes.js";
import { hundredCombatants } from "./bench/turns.js";
import { oldUndo } from "./bench/undo.js";

const AT_MOST = {
  clicks: 1,
  npcClicks: 0,
  hordeRoundInputs: 30,
  writes: 5,
  roundTrips: 3.5,
  twentyTargetsRatio: 2,
  thousandthBlowRatio: 1.2,
  tenfoldSceneRatio: 10,
  oldUndoRatio: 2,
  fiftyTargetDrawRatio: 50,
  hundredCombatantsRatio: 10,
};

const SEEDS = [1, 2, 3];
const MEASURES = [
  oneBlow,
  hordeRound,
  manyTargets,
  thousandthBlow,
  tenfoldScene,
  oldUndo,
  fiftyTargets,
  hundredCombatants,
  cardSize,
  scriptSizes,
];
/** A thousand blows take about as long as all the rest, so they are played with one seed. */
const seedsFor = (measure) => (measure === thousandthBlow ? SEEDS.slice(0, 1) : SEEDS);

const runs = [];
for (const measure of MEASURES) for (const seed of seedsFor(measure)) runs.push(await measure(seed));

/** For each key in these results, what `pick` makes of its values. */
function byKey(results, pick) {
  const keys = [...new Set(results.flatMap(Object.keys))];
  return Object.fromEntries(keys.map((key) => [key, pick(results.flatMap((result) => result[key] ?? []))]));
}

const rounded = (figures) => byKey([figures], ([value]) => Number(value.toFixed(2)));
const measured = runs.map(({ baseline: _byHand, ...figures }) => figures);
const [medians, worst] = [byKey(measured, median), byKey(measured, (values) => Math.max(...values))];
const baseline = byKey(
  runs.flatMap((run) => run.baseline ?? []),
  median,
);
const misses = Object.keys(AT_MOST).filter((key) => !(worst[key] <= AT_MOST[key]));
const report = { ...rounded(medians), worst: rounded(worst), baseline: rounded(baseline), misses };

const rows = Object.keys(medians).map((key) => [
  key,
  {
    median: report[key],
    worst: report.worst[key],
    ...(key in AT_MOST && { "at most": AT_MOST[key], result: misses.includes(key) ? "MISS" : "met" }),
    ...(key in baseline && { "by hand": report.baseline[key] }),
  },
]);
console.table(Object.fromEntries(rows), ["median", "worst", "at most", "by hand", "result"]);
if (process.argv.includes("--json")) console.log(JSON.stringify(report));
