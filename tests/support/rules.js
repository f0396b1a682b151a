// Plays the rules in memory, on plain creatures and with given dice.
//
//   const { creatures, headline, notes, asked } = await playAction(impactRules, {
//     action: "blow", actor: "troll", targets: ["man"], inputs: { damage: 9 },
//     creatures: [creature("troll", { stats, gear }), creature("man", { stats, gear })],
//     answers: { footing: [3, 5], defence: { choice: "parry", dice: [] } },  // by part id; others are automatic
//     face: (faces, part, index) => 1,                                       // dice that `answers` leaves out
//     house, rulings, weapon, listen, ledge: true, apart: 1,
//   });
import { drive } from "../../module/flow/resolve/drive.ts";
import { describeEvent } from "../../module/flow/resolve/preview.ts";
import { actionOf, prepareRun } from "../../module/flow/resolve/scripts.ts";
import { HUMAN_BODY, stateOf } from "../../module/rules/engine/creature.ts";
import { emptyTranscript } from "../../module/rules/engine/transcript.ts";
import { actorNamed, place, weaponOf } from "../../tools/memory/cast.ts";
import { MemoryPorts } from "../../tools/memory/ports.ts";
import { MemoryTable } from "../../tools/memory/table.ts";
import { CELL, emptyWorld, SCENE } from "../../tools/memory/world.ts";

/** The first two stand side by side, and the others round the second, who has room behind him. */
const CELLS = ["0 0", "1 0", "1 -1", "1 1", "0 -1", "0 1", "2 -1", "2 1"].map((cell) => cell.split(" ").map(Number));
const at = (column, row) => ({ x: (10 + column) * CELL, y: (10 + row) * CELL });

/** With `round: 0` it is in no combat. */
export function creature(id, { body, ...rest } = {}) {
  const whole = { posture: "standing", conditions: [], injuries: {}, timers: {} };
  return { id, side: 0, ...whole, round: 1, gear: {}, body: { ...HUMAN_BODY, ...body }, ...rest };
}

/** One of the compendium's, and the first weapon that it has in hand. */
export function fromCompendium({ id }, name) {
  const world = emptyWorld(id);
  place(world, name, [0, 0]);
  const found = new MemoryTable(new MemoryPorts(world)).draft().creature(name);
  return { creature: { ...found, round: 1 }, weapon: weaponOf(actorNamed(name), id) };
}

/** A scene in the first round of a combat, before anybody's turn. Every prompt goes to a person. */
export class Stage {
  /** By part id: the faces of its dice, or an object with a `choice` as well. */
  answers = {};
  face = (faces) => Math.ceil(faces / 2);
  #thrown = {};

  /** An empty place in `creatures` leaves its cell free. */
  constructor(ruleSet, creatures) {
    this.ruleSet = ruleSet;
    this.house = {};
    // The combat opens with somebody who takes no part.
    this.combat = { id: "combat", round: 1, turn: 0, order: ["herald"] };
    this.world = { ...emptyWorld(ruleSet.id, 100, 20), asks: ["npc"], combats: [this.combat] };
    this.world.house[ruleSet.id] = this.house;
    this.ports = new MemoryPorts(this.world, [ruleSet]);
    this.table = new MemoryTable(this.ports);
    this.ports.die = ({ faces, part }) => {
      const index = (this.#thrown[part] = (this.#thrown[part] ?? -1) + 1);
      return this.#given(part)?.dice?.[index] ?? this.face(faces, part, index);
    };
    for (const [index, each] of creatures.entries()) if (each) this.#add(each, at(...CELLS[index]));
    for (const token of Object.values(this.world.tokens))
      token.position = this.world.tokens[token.saddle?.mount]?.position ?? token.position;
  }

  #add(one, position) {
    const { id, side, round } = one;
    const marks =
      round > 0 ? { fight: `combat ${this.ruleSet.id}`, roundStart: 1, turnStart: 0, turnEnd: 0 } : undefined;
    this.world.actors[`${id}_actor`] = { kind: "npc", name: id, side, cells: 1, items: [], marks };
    this.world.tokens[id] = { actor: `${id}_actor`, position };
    this.combat.order.push(id);
    this.#store(one);
  }

  #store(one) {
    const { id, gear, stats, saddle, round } = one;
    const actor = this.world.actors[`${id}_actor`];
    Object.assign(actor, { gear, state: { ...stateOf(one), stats: { [this.ruleSet.id]: stats } } });
    this.world.tokens[id].saddle = saddle;
    if (round > 0) return;
    this.combat.order = this.combat.order.filter((each) => each !== id);
    actor.marks = undefined;
  }

  #given(part) {
    return Array.isArray(this.answers[part]) ? { dice: this.answers[part] } : this.answers[part];
  }

  get rules() {
    return this.ports.rules(this.ruleSet.id);
  }

  creature(id) {
    return this.table.draft().creature(id);
  }

  /** An edit by hand, from which nothing follows by itself. */
  change(id, changes) {
    const one = this.creature(id);
    this.#store({ ...one, ...changes, stats: { ...one.stats, ...changes.stats } });
  }

  /** Puts a creature so many cells to the right of the first. */
  put(id, cells) {
    this.table.put(id, at(cells, 0));
  }

  /** Away from the first two's meeting. */
  walk(id, cells) {
    const { x, y } = this.world.tokens[id].position;
    return this.table.walk(id, { x: x + (x > at(0, 0).x ? cells : -cells) * CELL, y });
  }

  /** Lets the turns pass until this one's next has begun. */
  async turnOf(id) {
    do await this.nextTurn();
    while (this.combat.order[this.combat.turn] !== id);
  }

  nextTurn() {
    return this.table.nextTurn(this.combat);
  }

  preview({ action, actor, targets = [], inputs = {}, weapon = this.ruleSet.unarmed }) {
    const event = { ruleSet: this.ruleSet.id, scene: SCENE, action, actor, targets, inputs, weapon };
    return describeEvent(this.rules, event, this.table.draft()).preview;
  }

  /** Makes each ruling that the card has a field for by now, and gives back the others. */
  async #rule(card, rulings) {
    const left = {};
    for (const [field, value] of Object.entries(rulings)) {
      await this.table.correct(card, { [field]: value }).catch((error) => {
        if (!["input.unknownField", "refusal.notCorrectable"].includes(error.reason?.key)) throw error;
        left[field] = value;
      });
    }
    return left;
  }

  /** A roll that changes nothing is made by whoever declares it, and has no card. */
  async #rollAlone(declaration) {
    const { event } = await this.table.declared(declaration);
    const run = { transcript: emptyTranscript() };
    const { play, script } = prepareRun(this.rules, event, this.table.draft(), run);
    this.#thrown = {};
    await drive(play, script, { dice: this.ports.dice("") });
    return [{ ...run, notes: play.notes, headline: play.outcome }];
  }

  async #playCard(declaration, rulings, asked) {
    const { table, world } = this;
    const id = await table.act(declaration);
    // A quiet action with nothing to tell has none.
    const runs = () => world.cards[id]?.card.runs ?? [];
    for (
      let left = await this.#rule(id, rulings);
      runs().some(({ question }) => question);
      left = await this.#rule(id, left)
    ) {
      const { question } = runs().find((run) => run.question);
      asked.push(question);
      await table.send({ ...(await table.answerTo(id, this.#picksFor(question))), forAll: false });
    }
    return runs();
  }

  #picksFor({ parts }) {
    const picks = parts.flatMap(({ id, automatic, choices }) => {
      const { choice = automatic.choice, dice } = this.#given(id) ?? {};
      const { counts } = choices.find((each) => each.id === choice) ?? {};
      const count = counts?.includes(dice?.length) ? dice.length : counts?.[0];
      return counts && (dice || choice !== automatic.choice) ? [[id, { choice, count }]] : [];
    });
    return Object.fromEntries(picks);
  }

  /** Plays an action to its end. With no actor, it comes from where the first creature stands. */
  async act({ rulings = {}, ...declaration }) {
    const [asked, origin] = [[], declaration.actor ? undefined : at(0.5, 0.5)];
    this.#thrown = {};
    const runs = actionOf(this.ruleSet, declaration.action).local
      ? await this.#rollAlone(declaration)
      : await this.#playCard({ origin, ...declaration }, rulings, asked);
    if (this.ports.reported.length > 0) throw this.ports.reported[0];
    return {
      runs,
      asked,
      headline: runs.findLast(({ headline }) => headline)?.headline,
      notes: runs.flatMap(({ notes }) => notes),
      changes: runs.flatMap(({ changes }) => changes ?? []),
      answers: Object.assign({}, ...runs.map(({ transcript }) => transcript.answers)),
      // A transcript keeps the moves that a ruling has done away with, but they have no results.
      pushes: runs
        .flatMap(({ transcript, results }) => (results?.length ? transcript.moves : []))
        .map(({ cause }) => cause)
        .filter(({ kind }) => kind === "push"),
    };
  }
}

/** The actor has the target, or its mount, to his right. */
export function stageFor(ruleSet, { actor, targets: [target] = [], creatures, ledge, apart = 1, ...options }) {
  const find = (id) => creatures.find((each) => each.id === id);
  const ahead = [actor, target].map((id) => find(find(id)?.saddle?.mount) ?? find(id));
  const stage = new Stage(ruleSet, [...ahead, ...creatures.filter((each) => !ahead.includes(each))]);
  if (apart > 1) stage.put(target, apart);
  if (ledge) stage.world.ledges.push({ ...at(apart + 1, -5), width: 5 * CELL, height: 10 * CELL });
  Object.assign(stage.house, options.house);
  Object.assign(stage, { answers: options.answers ?? {}, face: options.face ?? stage.face });
  if (options.listen) stage.ports.announce = options.listen;
  return stage;
}

export async function playAction(ruleSet, options) {
  const { action, actor, targets, inputs, weapon, rulings } = options;
  const stage = stageFor(ruleSet, options);
  const played = await stage.act({ action, actor, targets, inputs, weapon, rulings });
  return { ...played, creatures: Object.fromEntries(options.creatures.map(({ id }) => [id, stage.creature(id)])) };
}
