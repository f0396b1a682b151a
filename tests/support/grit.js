// Plays Grit's actions on plain creatures, with the dice given by part id.
import { project } from "../../module/rules/engine/consequence.ts";
import { readFields } from "../../module/rules/engine/field.ts";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { Replay } from "../../module/rules/engine/replay.ts";
import { aftermath } from "../../module/rules/mechanics/aftermath.ts";
import { DEFAULT_BOXES } from "../../module/rules/grit/types.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { creature } from "./script.js";

const STATS = {
  strength: 2,
  dexterity: 3,
  stamina: 2,
  wits: 1,
  athletics: 1,
  brawl: 1,
  dodge: 1,
  melee: 2,
  archery: 1,
  ride: 2,
  hide: 0,
  boxes: DEFAULT_BOXES,
  bashing: 0,
  lethal: 0,
  actionA: 2,
  actionB: 2,
  defences: 0,
};

export const SWORD = {
  name: "Sword",
  reach: 1,
  range: 0,
  stats: { damage: 2, lethal: true, damageType: "cutting", ability: "melee" },
};

export function fighter(id, { stats, gear, ...rest } = {}) {
  return creature(id, { ...rest, stats: { ...STATS, ...stats }, gear: { armour: 0, guard: true, ...gear } });
}

/** `man` on `horse`. */
export function mounted({ man, horse, military = true } = {}) {
  return [
    fighter("man", { saddle: { mount: "horse", military, gait: "walk" }, ...man }),
    fighter("horse", { rider: "man", body: { size: "large", legCount: 4 }, ...horse }),
  ];
}

/** Dice that are not given show 2, which is neither a success nor a 1. */
function drive(script, replay, { dice = {}, picks = {}, listen }, asked) {
  for (const step of script) {
    if (step.kind === "announcement") {
      replay.transcript.heard[step.id] = listen ? listen(step) : {};
      continue;
    }
    for (const part of step.parts) {
      const choice = part.choices.find(({ id }) => id === (picks[part.id] ?? part.automatic.choice));
      const faces = Array.from({ length: choice.counts[0] }, (_, die) => dice[part.id]?.[die] ?? 2);
      replay.transcript.answers[part.id] = { choice: choice.id, dice: faces };
      asked.push({ ...part, who: step.who, asks: step.asks, choice: choice.id });
    }
  }
}

export function play(action, creatures, options = {}) {
  const { actor, target, weapon, rulings, ledge = false, metres = 1 } = options;
  const rule = gritRules.actions[action];
  const state = Object.fromEntries(creatures.map((each) => [each.id, each]));
  const event = {
    ruleSet: "grit",
    action,
    scene: "",
    actor,
    targets: target ? [target] : [],
    weapon,
    inputs: options.inputs ?? {},
  };
  const house = { ...houseDefaults(gritRules.house), ...options.house };
  const surroundings = {
    creature: (id) => state[id],
    neighbours: () => [],
    distance: () => ({ cells: metres, metres }),
    ledgeBehind: () => ledge,
  };
  const setting = { event, action: rule, house, surroundings, rulings };
  event.inputs = readFields(rule.fields?.(new Replay(setting)) ?? [], event.inputs);
  const preview = rule.preview?.(new Replay(setting));
  if (preview?.refusal) return { refusal: preview.refusal.key };

  const replay = new Replay(setting);
  const asked = [];
  function* whole() {
    const opening = rule.begin ? yield* rule.begin(replay) : undefined;
    if (rule.against) yield* rule.against(replay, opening);
    yield* aftermath(replay, gritRules);
  }
  drive(whole(), replay, options, asked);
  const { consequences, notes, outcome, fields } = replay;
  return {
    ...Object.fromEntries(creatures.map((each) => [each.id, consequences.reduce(project, each)])),
    preview,
    consequences,
    notes,
    fields,
    headline: outcome?.text.key,
    pushed: consequences.some(({ kind }) => kind === "push"),
    parts: Object.fromEntries(asked.map((part) => [part.id, part])),
    prompts: asked.filter(({ asks }) => asks !== "nobody").map(({ id }) => id),
    /** The size and difficulty of a roll, as the card tells them. */
    rolled(id) {
      const rolls = asked.filter(
        (part) => part.choices[0].faces && !part.id.startsWith("leg") && part.choice !== "none",
      );
      const note = notes.filter(({ roll }) => roll)[rolls.findIndex((part) => part.id === id)];
      return note && [note.roll.dice.length, note.roll.against];
    },
  };
}
