import { expect, test } from "vitest";
import { legInjury } from "../../module/rules/legs/injuries.ts";
import { EVERYWHERE, openFight, statusesOf } from "../support/fight.js";

test.each(EVERYWHERE)(
  "a numb leg that a token has from its base actor comes back once, in $ruleSet on v$generation",
  async (options) => {
    const { gm, run, set, startCombat } = await openFight(options);
    const [skeleton, other] = [gm.token("Skeleton"), gm.token("Skeleton", 1)];
    const numb = {
      injuries: { upperNerve0numbed: legInjury(0, "upperNerve", "numbed") },
      timers: { upperNerve0numbed: 1 },
    };
    await set({ actor: gm.game.actors.getName("Skeleton") }, numb);
    for (const { actor } of [skeleton, other]) await run(actor.toggleStatusEffect("prone", { active: true }));
    const combat = await startCombat(skeleton, gm.token("Troll"));
    for (let round = 0; round < 3; round += 1) await run(combat.nextRound());
    expect(gm.game.messages.filter(({ content }) => content.includes("eeling"))).toHaveLength(1);

    const stand = (actor) => run(gm.game.footing.act({ action: "stand", actor, inputs: {} }));
    await stand(skeleton);
    expect(statusesOf(skeleton)).toEqual([]);
    await stand(other).catch(() => undefined);
    expect(statusesOf(other)).not.toEqual([]);
  },
);
