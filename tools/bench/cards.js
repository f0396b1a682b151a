// The kinds of card with at most one target that hold the most, each played many times with seeded dice.
import { injuryKey, legInjury } from "../../module/rules/legs/injuries.ts";
import { openFight, repeated } from "./fight.js";

const RULE_SETS = ["impact", "grit", "ground"];
const TIMES = 24;
const AROUND_ISOLDE = [
  [600, 600],
  [600, 700],
  [700, 700],
  [800, 700],
  [600, 500],
];

const WOUNDED = {
  impact: { wounds: { scratch: 2, light: 1 } },
  grit: { bashing: 2, lethal: 2 },
  ground: { health: { value: 20 } },
};

/** Three injuries that leave a creature standing. */
const INJURED = {
  injuries: Object.fromEntries(
    [legInjury(0, "thighMuscle", "gashed"), legInjury(1, "calfMuscle", "gashed"), legInjury(1, "foot", "bruised")].map(
      (injury) => [injuryKey(injury), injury],
    ),
  ),
};

/** Shorthands on the sample fight. */
async function openStage(ruleSet) {
  const { table, gm } = await openFight(ruleSet);
  const stage = {
    table,
    gm,
    ruleSet,
    act: (action, actor, targets = [], more = {}) =>
      table.run(gm.game.footing.act({ action, actor, targets, ...more })),
    attack: (actor, target, turn) =>
      stage.act("attack", actor, [target], {
        item: actor.actor.items.contents[0],
        inputs: { modifier: ruleSet === "ground" ? 30 : 3, location: turn % 2 ? "leg" : undefined },
      }),
    set: (token, system) => table.run(token.actor.update({ system })),
    async add(name, [x, y]) {
      const { _id, ...source } = gm.token(name).toObject();
      const data = { ...source, actorLink: false, flags: {}, x, y };
      return (await table.run(gm.canvas.scene.createEmbeddedDocuments("Token", [data])))[0];
    },
    async close(one, other) {
      await stage.set(one, { ground: { closed: { [other.id]: true } } });
      await stage.set(other, { ground: { closed: { [one.id]: true } } });
    },
  };
  for (const token of gm.canvas.scene.tokens) await stage.set(token, WOUNDED);
  return stage;
}

/** Another rider attacks the knight or his horse, in turns with the troll. */
async function joust({ gm, add, act, attack }, name) {
  const [horse, rider] = [await add("Warhorse", [1200, 600]), await add("Knight", [1200, 500])];
  await act("mount", rider, [horse]);
  return [gm.token(name), (turn) => attack(turn % 3 ? rider : gm.token("Troll"), gm.token(name), turn)];
}

/** Each sets the stage, and gives back the creature that the card is about and what makes the card. */
const KINDS = {
  attack: ({ gm, attack }) => [gm.token("Brannoc"), (turn) => attack(gm.token("Troll"), gm.token("Brannoc"), turn)],
  async ledge(stage) {
    const { table, gm } = stage;
    await table.run(gm.token("Brannoc").update({ x: 600 }));
    await table.run(gm.token("Troll").update({ x: 700, y: 350 }));
    return KINDS.attack(stage);
  },
  rider: (stage) => joust(stage, "Knight"),
  mount: (stage) => joust(stage, "Warhorse"),
  async wrestle({ gm, act, add, close, set, ruleSet }) {
    if (ruleSet !== "ground") return undefined;
    const [thrower, target] = [gm.token("Skeleton", 2), gm.token("Isolde")];
    for (const [index, place] of AROUND_ISOLDE.entries())
      await add(["Brannoc", "Knight", "Skeleton"][index % 3], place);
    await set(thrower, { ground: { strength: 20 } });
    await close(thrower, target);
    return [target, () => act("wrestle", thrower, [target])];
  },
  async stand({ table, gm, act, close, ruleSet }) {
    if (ruleSet !== "ground") return undefined;
    const woman = gm.token("Isolde");
    for (const foe of [gm.token("Skeleton", 2), gm.token("Troll")]) await close(woman, foe);
    await table.run(woman.actor.toggleStatusEffect("prone", { active: true }));
    return [woman, () => act("stand", woman)];
  },
};

const CORRECTED_DAMAGE = { impact: 24, grit: 6, ground: 16 };

/** Answers, corrects and undoes a card. If `moved` is moved meanwhile, the last two have questions for the GM. */
async function follow({ table, gm, ruleSet }, card, weigh, moved) {
  const { answer, correct, decide, undo } = gm.game.footing;
  const record = () => card.flags.footing.card;
  const finish = async () => {
    for (weigh(); record().state === "waiting"; weigh()) await table.run(answer(card));
  };
  await finish();
  const { x, y } = moved?._source ?? {};
  await table.run(moved?.update({ y: y + 20 }));
  const field = Object.keys(record().runs.at(-1).transcript.answers).findLast((part) => part.endsWith("damage"));
  if (field) {
    await table.run(correct(card, { [field]: CORRECTED_DAMAGE[ruleSet] }));
    await finish();
  }
  await table.run(undo(card));
  weigh();
  await table.run(moved?.update({ x, y }));
  while (record().offers?.length) await table.run(decide(card, true));
}

/** The largest whole chat message of each kind, whenever its card is at rest. */
export async function cardSize() {
  const cardBytesByKind = {};
  for (const ruleSet of RULE_SETS)
    for (const [kind, prepare] of Object.entries(KINDS)) {
      const stage = await openStage(ruleSet);
      const [subject, declare] = (await prepare(stage)) ?? [];
      if (!subject) continue;
      await stage.set(subject, INJURED);
      await repeated(TIMES, async (turn) => {
        const card = await declare(turn);
        const weigh = () => {
          const bytes = Buffer.byteLength(JSON.stringify(card.toObject()));
          cardBytesByKind[kind] = Math.max(cardBytesByKind[kind] ?? 0, bytes);
        };
        await follow(stage, card, weigh, turn % 4 < 2 ? undefined : subject);
      });
    }
  return { cardBytes: Math.max(...Object.values(cardBytesByKind)), cardBytesByKind };
}
