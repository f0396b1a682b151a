// Plays an action on plain creatures with given dice, without Foundry or a board.
//
//   const { creatures, headline, notes, consequences, asked } = await playAction(impactRules, {
//     action: "blow", actor: "troll", targets: ["man"], inputs: { damage: 9 },
//     creatures: [creature("troll", { stats, gear }), creature("man", { stats, gear })],
//     answers: { footing: [3, 5], defence: { choice: "parry", dice: [] } },  // by part id; others are automatic
//     face: (faces) => 1,                                                    // dice that `answers` leaves out
//     house, rulings, weapon, ledges: ["man"], apart: 1,
//   });
import { admit } from "../../module/flow/resolve/preview.ts";
import { drive } from "../../module/flow/resolve/drive.ts";
import { prepareRun } from "../../module/flow/resolve/scripts.ts";
import { project } from "../../module/rules/engine/consequence.ts";
import { HUMAN_BODY } from "../../module/rules/engine/creature.ts";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { emptyTranscript } from "../../module/rules/engine/transcript.ts";

export function creature(id, { body, ...rest } = {}) {
  const plain = {
    side: 0,
    posture: "standing",
    conditions: [],
    injuries: {},
    timers: {},
    round: 1,
    nextTurn: 2,
    gear: {},
  };
  return { id, ...plain, body: { ...HUMAN_BODY, ...body }, ...rest };
}

export async function playAction(ruleSet, options) {
  const { action, actor, targets = [], inputs = {}, weapon, answers = {}, rulings, ledges = [], apart = 1 } = options;
  const rules = { ruleSet, house: { ...houseDefaults(ruleSet.house), ...options.house } };
  const creatures = Object.fromEntries(options.creatures.map((each) => [each.id, each]));
  const surroundings = {
    creature: (id) => creatures[id],
    neighbours: (id) => Object.keys(creatures).filter((other) => other !== id && apart <= 1),
    distance: () => ({ cells: apart, metres: apart }),
    ledgeBehind: (id) => ledges.includes(id),
  };
  const { event } = admit(
    rules,
    { ruleSet: ruleSet.id, scene: "scene", action, actor, targets, inputs, weapon },
    surroundings,
  );
  const face = options.face ?? ((faces) => Math.ceil(faces / 2));
  const dice = {
    roll: async ({ count, faces }) => Array.from({ length: count }, () => face(faces)),
    announce: () => ({}),
  };
  const outcome = { creatures, notes: [], consequences: [], asked: [] };

  let opening;
  for (const target of [undefined, ...event.targets]) {
    const transcript = emptyTranscript();
    const { play, script } = prepareRun(rules, event, surroundings, { transcript, rulings, target }, opening);
    const waitsFor = (question) => {
      if (question.asks !== "nobody") outcome.asked.push(question);
      for (const { id, automatic } of question.parts) {
        if (answers[id])
          transcript.answers[id] = Array.isArray(answers[id])
            ? { choice: automatic.choice, dice: answers[id] }
            : answers[id];
      }
      return false;
    };
    ({ result: opening } = await drive(play, script, { dice, waitsFor }));
    for (const id of Object.keys(creatures)) creatures[id] = play.consequences.reduce(project, creatures[id]);
    outcome.notes.push(...play.notes);
    outcome.consequences.push(...play.consequences);
    outcome.headline = play.outcome ?? outcome.headline;
  }
  return outcome;
}
