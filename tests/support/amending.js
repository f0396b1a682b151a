// A fight in which every roll is automatic, with shorthands for tests of Undo and corrections.
import { openFight, statusesOf } from "./fight.js";

export async function openAmending(ruleSet, options) {
  const fight = await openFight({ ruleSet, latency: 0, ...options });
  const { gm, run } = fight;
  await run(gm.game.settings.set("footing", "askPlayerCharacters", "automatic"));
  const call =
    (name) =>
    (...given) =>
      run(gm.game.footing[name](...given));
  return {
    ...fight,
    undo: call("undo"),
    correct: call("correct"),
    blow: (names, damage, rest) =>
      call("blow")({ target: [names].flat().map((name) => gm.token(name)), damage, damageType: "cutting", ...rest }),
    statuses: (name) => statusesOf(gm.token(name)),
  };
}
