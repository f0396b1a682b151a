// Measures the built system on the practice table: npm run bench [-- --json]
import { cardSize } from "./bench/cards.js";
import { manyTargets, oneBlow, tenfoldScene, thousandthBlow } from "./bench/measures.js";
import { scriptSizes } from "./bench/scripts.js";

const AT_MOST = {
  clicks: 1,
  npcClicks: 0,
  writes: 5,
  roundTrips: 3.5,
  twentyTargetsRatio: 2,
  thousandthBlowRatio: 1.2,
  tenfoldSceneRatio: 10,
  cardBytes: undefined,
  scriptBytes: undefined,
  companionScriptBytes: undefined,
};

const measured = {};
for (const measure of [oneBlow, manyTargets, thousandthBlow, tenfoldScene, cardSize, scriptSizes])
  Object.assign(measured, await measure());
const figures = JSON.parse(JSON.stringify(measured), (_, value) =>
  typeof value === "number" ? Number(value.toFixed(2)) : value,
);
const misses = Object.keys(AT_MOST).filter((key) => measured[key] > AT_MOST[key]);

const rows = Object.entries(AT_MOST).map(([key, limit]) => [
  key,
  {
    measured: figures[key],
    "at most": limit ?? "",
    "by hand": figures.baseline[key] ?? "",
    result: misses.includes(key) ? "MISS" : limit === undefined ? "" : "met",
  },
]);
console.table(Object.fromEntries(rows));
if (process.argv.includes("--json")) console.log(JSON.stringify({ ...figures, misses }));
