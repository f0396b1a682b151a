import { openTable } from "../../table/drivers/headless.js";
import { addField, cpuNow, median, ROUND_TRIP_MS, repeated } from "./fight.js";

const WARM_UP = 1;
const ROUNDS = 7;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A combat of a troll and skeletons. Gives a function that plays one round, and says what each change of turn cost. */
async function combatOf(size, seed) {
  const table = await openTable({ generation: 13, latency: ROUND_TRIP_MS, seed });
  const gm = await table.join("gm");
  const { attacker, targets } = await addField({ table, gm }, size - 1, 0);
  const [tokens, sceneId] = [[attacker, ...targets], attacker.parent.id];
  const combatants = tokens.map(({ id, actorId }, initiative) => ({ tokenId: id, sceneId, actorId, initiative }));
  const combat = await table.run(gm.Combat.create({ scene: sceneId, active: true, combatants }));
  await table.run(combat.startCombat());
  const pointsOf = ({ actor }) => actor.system.impact.actionPoints.value;
  return async () => {
    const times = await repeated(size, async () => {
      await table.run(combat.combatant.actor.update({ "system.impact.actionPoints.value": 0 }));
      const started = cpuNow();
      await table.run(combat.nextTurn());
      return cpuNow() - started;
    });
    if (tokens.some((token) => pointsOf(token) === 0)) throw new Error("The new round did not renew the points.");
    return { mean: sum(times) / size, turn: median(times.slice(0, -1)), round: times.at(-1) };
  };
}

/**
 * The CPU time of a change of turn, averaged over a round in which everybody spends his points: the last change begins
 * the next round. The two kinds are also given apart. The combats take turns, so that noise falls on both alike.
 */
export async function hundredCombatants(seed = 1) {
  const [few, many] = [await combatOf(10, seed), await combatOf(100, seed)];
  const pairs = (await repeated(WARM_UP + ROUNDS, async () => [await few(), await many()])).slice(WARM_UP);
  const ratio = (key) => median(pairs.map(([, large]) => large[key])) / median(pairs.map(([small]) => small[key]));
  return {
    hundredCombatantsRatio: ratio("mean"),
    hundredCombatantsTurnRatio: ratio("turn"),
    hundredCombatantsRoundRatio: ratio("round"),
  };
}
