// Plays Grit's actions on plain creatures, with the dice given by part id.
import { DEFAULT_BOXES } from "../../module/rules/grit/types.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { creature, stageFor } from "./rules.js";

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
export async function play(action, creatures, { target, dice = {}, picks = {}, metres, ...options } = {}) {
  const { actor, inputs, weapon, rulings } = options;
  const declaration = { action, actor, targets: target ? [target] : [], inputs, weapon };
  const stage = stageFor(gritRules, {
    ...options,
    ...declaration,
    creatures,
    apart: metres,
    answers: Object.fromEntries(Object.entries(picks).map(([part, choice]) => [part, { choice }])),
    face: (_faces, part, index) => dice[part]?.[index] ?? 2,
  });
  const preview = stage.preview(declaration);
  if (preview.refusal) return { refusal: preview.refusal.key };

  const { asked, answers, changes, headline, notes, pushes } = await stage.act({ ...declaration, rulings });
  const rolls = Object.keys(answers).filter((id) => !/^(leg|botch)/.test(id) && answers[id].choice !== "none");
  const askedFor = (id) => asked.find(({ parts }) => parts.some((part) => part.id === id));
  return {
    ...Object.fromEntries(creatures.map(({ id }) => [id, stage.creature(id)])),
    preview,
    changes,
    pushes,
    headline: headline?.text.key,
    pushed: pushes.length > 0,
    parts: Object.fromEntries(Object.entries(answers).map(([id, { choice }]) => [id, { ...askedFor(id), id, choice }])),
    prompts: asked.flatMap(({ parts }) => parts.map(({ id }) => id)),
    /** The size and difficulty of a roll, as the card tells them. */
    rolled(id) {
      const note = notes.filter(({ roll }) => roll)[rolls.indexOf(id)];
      return note && [note.roll.dice.length, note.roll.against];
    },
  };
}
