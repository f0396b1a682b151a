// The long run of the random fights: npm run soak -- [fights] [first seed] [--tabs]
import { parseArgs } from "node:util";
import { playRandomFights } from "./support/random-fight.js";
import { EXPECTED, playTwinFights } from "./support/twin-fights/index.js";

const FIGHTS_PER_TABLE = 50;
const { values, positionals } = parseArgs({ options: { tabs: { type: "boolean" } }, allowPositionals: true });
const [fights = 10_000, firstSeed = 1] = positionals.map(Number);
if (![fights, firstSeed].every((value) => Number.isInteger(value) && value > 0)) {
  console.error("Usage: npm run soak -- [fights] [first seed] [--tabs], with whole numbers above 0");
  process.exit(2);
}

const total = { failures: 0 };
const each = values.tabs ? FIGHTS_PER_TABLE : 1;
for (let played = 0; played < fights; played += each) {
  const seed = firstSeed + played / each;
  try {
    const tally = await (values.tabs
      ? playRandomFights(seed, Math.min(each, fights - played))
      : playTwinFights([seed]));
    for (const [key, count] of Object.entries(tally)) total[key] = (total[key] ?? 0) + count;
  } catch (error) {
    total.failures += 1;
    console.error(error.message);
  }
}
console.log(JSON.stringify(total));
const missing = values.tabs ? [] : EXPECTED.filter((key) => !total[key]);
if (missing.length > 0) console.error(`Never seen: ${missing.join(", ")}`);
process.exitCode = total.failures > 0 || missing.length > 0 ? 1 : 0;
