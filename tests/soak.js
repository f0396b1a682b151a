// The long run of the random fights: npm run soak -- [fights] [first seed]
import { ACTIONS } from "./support/random-actions.js";
import { FEATURES, playRandomFights } from "./support/random-fight.js";

const FIGHTS_PER_TABLE = 50;
const [fights = 10_000, firstSeed = 1] = process.argv.slice(2).map(Number);
if (![fights, firstSeed].every((value) => Number.isInteger(value) && value > 0)) {
  console.error("Usage: npm run soak -- [fights] [first seed], both whole numbers above 0");
  process.exit(2);
}

const total = { failedTables: 0 };
for (let table = 0; table * FIGHTS_PER_TABLE < fights; table += 1) {
  try {
    const tally = await playRandomFights(
      firstSeed + table,
      Math.min(FIGHTS_PER_TABLE, fights - table * FIGHTS_PER_TABLE),
    );
    for (const [key, count] of Object.entries(tally)) total[key] = (total[key] ?? 0) + count;
  } catch (error) {
    total.failedTables += 1;
    console.error(error.message);
  }
  console.log(JSON.stringify(total));
}
const CALLED = ["attack", "blow", "callCheck", "push", "callRoll", "oppose", "longRest", "firstAid"];
const actions = new Set([...CALLED, ...Object.values(ACTIONS).flatMap(Object.keys)]);
const missing = [...Array.from(actions, (id) => `action.${id}`), ...Object.keys(FEATURES)].filter((key) => !total[key]);
if (missing.length > 0) console.error(`Never seen: ${missing.join(", ")}`);
process.exitCode = total.failedTables > 0 || missing.length > 0 ? 1 : 0;
