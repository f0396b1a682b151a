// The sample fight on the bridge, with shorthands for tests of the flow.
import { failOnErrors } from "./errors.js";
import { openTable } from "./headless.js";

export const RULE_SETS = ["impact", "grit", "ground"];
export const EVERYWHERE = RULE_SETS.flatMap((ruleSet) => [13, 14].map((generation) => ({ ruleSet, generation })));
/** Each rule set once, the versions in turn: for what differs by rule set and by version, but not by the pair. */
export const IN_TURN = RULE_SETS.map((ruleSet, index) => ({ ruleSet, generation: 13 + (index % 2) }));

/** A blunt blow of this much fells a skeleton or a man and leaves him alive, if the dice are those of `loadDice`. */
export const FELLING = { impact: 15, grit: 6, ground: 16 };

export const plain = (data) => JSON.parse(JSON.stringify(data ?? null));
export const recordOf = (message) => plain(message.flags.footing.card);
export const cardsOf = (tab) => tab.game.messages.contents.filter((message) => message.flags.footing?.card);
export const placeOf = (token) => [token._source.x, token._source.y];
export const statusesOf = (token) => [...token.actor.statuses].sort((a, b) => a.localeCompare(b));

/** Everything that a blow can change, for each token of the scene in view. */
export function stateOf(tab) {
  const entries = tab.canvas.scene.tokens.contents.map((token) => [
    `${token.name} ${token.id}`,
    {
      place: placeOf(token),
      statuses: statusesOf(token),
      system: token.actor.toObject().system,
      saddle: token.flags.footing?.saddle ?? null,
    },
  ]);
  return plain(Object.fromEntries(entries));
}

/** Every die shows a low face: 1 on a d6, 2 on a d10. */
export function loadDice(tab, uniform = 0.85) {
  tab.CONFIG.Dice.randomUniform = () => uniform;
}

export async function openFight({ ruleSet = "impact", ...options } = {}) {
  const table = await openTable({ latency: 40, ...options });
  failOnErrors(table);
  const join = async (user) => {
    const tab = await table.join(user, { settle: false });
    loadDice(tab);
    await table.settle();
    return tab;
  };
  const gm = await join("gm");
  await table.run(gm.game.settings.set("footing", "ruleSet", ruleSet));
  const fight = {
    table,
    gm,
    join,
    run: (promise) => table.run(promise),
    /** Not awaited: pass it to `run`. */
    fell: (tab, target, { attacker = "Troll", ...rest } = {}) =>
      tab.game.footing.blow({
        attacker: tab.token(attacker),
        target: typeof target === "string" ? tab.token(target) : target,
        damage: FELLING[ruleSet],
        damageType: "blunt",
        ...rest,
      }),
    /** Does something to a player character that its player has to roll for. In Ground, that takes a throw. */
    async prompt(name) {
      const [victim, skeleton] = [gm.token(name), gm.token("Skeleton", name === "Brannoc" ? 1 : 2)];
      if (ruleSet !== "ground") return table.run(fight.fell(gm, victim));
      await fight.set(skeleton, { ground: { strength: 20, closed: { [victim.id]: true } } });
      await fight.set(victim, { ground: { closed: { [skeleton.id]: true } } });
      return table.run(gm.game.footing.act({ action: "wrestle", actor: skeleton, targets: [victim] }));
    },
    set: (token, system) => table.run(token.actor.update({ system })),
    async startCombat(...tokens) {
      const combat = await table.run(gm.Combat.create({ scene: gm.canvas.scene.id, active: true }));
      const entries = tokens.map((token, index) => ({
        tokenId: token.id,
        sceneId: token.parent.id,
        actorId: token.actorId,
        initiative: 50 - index,
      }));
      await table.run(combat.createEmbeddedDocuments("Combatant", entries));
      await table.run(combat.startCombat());
      return combat;
    },
  };
  return fight;
}
