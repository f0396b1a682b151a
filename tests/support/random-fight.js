// Random fights on several tabs, with random latency, repeated clicks and disconnects. A seed gives one table, on
// which any number of fights are played; each ends by being undone.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { seededRandom } from "../../table/data.ts";
import {
  checkBoard,
  checkEachAppliedOnce,
  checkRestored,
  lastOrderOf,
  lasting,
  recordOf,
  snapshotOf,
} from "./fight-invariants.js";
import { openTable } from "./headless.js";
import { Meddling } from "./random-meddling.js";

const RULE_SETS = ["impact", "grit", "ground"];
const HEAVIEST = { impact: 26, grit: 9, ground: 24 };
const RECOVERIES = { prone: "stand", oneKnee: "stand", astride: "getOff", pinned: "getFree" };

const isCard = (message) => message.flags.footing?.card;

class Fights {
  tally = { fights: 0, cards: 0, disconnects: 0, falls: 0, corrections: 0, undos: 0, decisions: 0, moves: 0, turns: 0 };
  #tabs = [];
  #faults = [];
  #focus = 0;

  constructor(seed) {
    this.seed = seed;
    this.random = seededRandom(seed);
    this.ruleSet = RULE_SETS[seed % 3];
    this.heaviest = HEAVIEST[this.ruleSet];
  }

  below = (count) => Math.floor(this.random() * count);
  pick = (list) => list[this.below(list.length)];
  sceneOf = (tab) => tab.game.scenes.get(this.sceneId);
  cardsOf = (tab) => tab.game.messages.contents.filter(isCard);

  get gms() {
    return this.#tabs.filter((tab) => tab.game.user.isGM);
  }

  get gm() {
    return this.gms[0];
  }

  async open() {
    this.#tabs = [];
    this.table = await openTable({
      seed: this.seed,
      generation: this.pick([13, 14]),
      latency: { min: 5, max: this.pick([30, 150, 400]) },
    });
    for (const user of ["gm", this.pick(["gm", "gm2"]), "player1"]) await this.#join(user);
    const { gm, table } = this;
    await table.settle();
    await table.run(gm.game.settings.set("footing", "ruleSet", this.ruleSet));
    this.sceneId = gm.game.scenes.contents[this.below(3) === 0 ? 1 : 0].id;
    if (this.below(4) === 0) return;
    const combat = await table.run(gm.Combat.create({ scene: this.sceneId, active: true }));
    const entries = this.sceneOf(gm).tokens.contents.map(({ id, actorId }, initiative) => ({
      tokenId: id,
      sceneId: this.sceneId,
      actorId,
      initiative,
    }));
    await table.run(combat.createEmbeddedDocuments("Combatant", entries));
    await table.run(combat.startCombat());
  }

  async #join(user) {
    const tab = await this.table.join(user, { settle: false });
    tab.seat = user;
    this.#tabs.push(tab);
  }

  /** A refusal is a fair answer to a random click; any other error is a fault. */
  click(promise) {
    promise.catch((error) => error.name === "Refusal" || this.#faults.push(error));
  }

  #likelyActions({ actor, flags }, target) {
    const hindrances = Object.keys(RECOVERIES).filter((status) => actor.statuses.has(status));
    const isClosed = actor.system.ground.closed[target.id];
    const clinch =
      this.ruleSet !== "ground" ? [] : isClosed ? ["wrestle", "wrestle", "breakAway"] : ["closeIn", "closeIn", "ward"];
    const riding = flags.footing?.saddle ? ["dismount"] : target.name === "Warhorse" ? ["mount"] : [];
    return [...hindrances.flatMap((status) => Array(3).fill(RECOVERIES[status])), ...clinch, ...riding];
  }

  #declare(tab) {
    const tokens = this.sceneOf(tab).tokens.contents;
    const own = tokens.filter((token) => token.isOwner);
    // Much of a fight is about one creature, so that its cards have to do with each other.
    const focus = this.below(2) ? tokens[this.#focus] : undefined;
    const actor = own.includes(focus) && this.below(3) === 0 ? focus : this.pick(own);
    const distance = ({ _source: { x, y } }) =>
      Math.hypot(x - actor._source.x, y - actor._source.y) + 150 * this.random();
    const others = tokens
      .filter((token) => token !== actor)
      .map((token) => [token === focus ? 0 : distance(token), token])
      .sort(([a], [b]) => a - b)
      .map(([, token]) => token);
    const targets = others.slice(0, this.pick([1, 1, 1, 2, 3]));
    const { blow, act } = tab.game.footing;
    const action = this.pick(["blow", "blow", "blow", "attack", "attack", ...this.#likelyActions(actor, targets[0])]);
    if (action === "blow") {
      const [damageType, location] = [this.pick(["blunt", "cutting", "impaling"]), this.pick(["chest", "leg", "arm"])];
      return blow({
        attacker: actor,
        target: targets,
        damage: this.below(this.heaviest),
        damageType,
        location,
      });
    }
    const item = action === "attack" ? actor.actor.items.find(({ type }) => type === "weapon") : undefined;
    return act({ action, actor, targets: action === "attack" ? targets : targets.slice(0, 1), item });
  }

  #answerEverywhere() {
    for (const tab of this.#tabs) {
      const open = this.cardsOf(tab).filter((message) => recordOf(message).state === "waiting");
      if (open.length === 0 || this.below(3) === 0) continue;
      const card = this.pick(open);
      for (let clicks = 1 + this.below(2); clicks > 0; clicks -= 1) this.click(tab.game.footing.answer(card));
    }
  }

  async #step() {
    const kind = this.below(20);
    if (kind < 13) this.click(this.#declare(this.pick(this.#tabs)));
    else if (kind < 19) this.#answerEverywhere();
    else {
      const [tab] = this.#tabs.splice(this.below(this.#tabs.length), 1);
      tab.leave();
      this.tally.disconnects += 1;
      await this.table.advance(this.below(3000));
      await this.#join(tab.seat);
    }
    await this.table.advance(this.pick([0, 20, this.below(400), this.below(1500)]));
  }

  async #answerTheRest() {
    await this.table.settle();
    for (let tries = 0; tries < 60; tries += 1) {
      const card = this.cardsOf(this.gm).find((message) => recordOf(message).state === "waiting");
      if (!card) return;
      await this.table.run(this.gm.game.footing.answer(card));
    }
    assert.fail("a card is still waiting");
  }

  /** Says yes to what Undo asks where cards overlap in time, the latest first. Only an impossible seat is declined. */
  async #agree(cards, after = -1) {
    const { decide } = this.gm.game.footing;
    const asking = cards.flatMap((card) => {
      const { state, runs, offers = [] } = recordOf(card);
      return state === "undone" ? offers.map(({ run }) => ({ card, order: runs[run].settled?.order ?? 0 })) : [];
    });
    for (const { card } of asking.filter(({ order }) => order > after).sort((a, b) => b.order - a.order)) {
      const answered = decide(card, true).catch((error) => {
        if (error.name !== "Refusal") throw error;
        return decide(card, false);
      });
      await this.table.run(answered);
    }
  }

  async #putBack({ id, from, order }, cards) {
    await this.table.settle();
    await this.#agree(cards, order);
    const token = this.sceneOf(this.gm).tokens.get(id);
    // One whom a correction has put back in the saddle would take his mount along.
    if (!token.flags.footing?.saddle) await this.table.run(token.update(from, { method: "undo" }));
  }

  async #undoInReverse(cards, moves) {
    const { table, gm } = this;
    const { undo } = gm.game.footing;
    const events = [...cards.map((card) => ({ card, order: lastOrderOf(card) })), ...moves];
    for (const { card, ...move } of events.sort((a, b) => b.order - a.order)) {
      if (card) await table.until(Promise.all([undo(card), this.below(4) === 0 && undo(card)]));
      else await this.#putBack(move, cards);
    }
    await table.settle();
    await this.#agree(cards);
  }

  #check() {
    const [first, ...others] = this.#tabs.map((tab) => snapshotOf(this.sceneOf(tab)));
    for (const other of others) assert.deepEqual(other, first, "the clients disagree");
    checkBoard(this.sceneOf(this.gm), first);
    return first;
  }

  async play() {
    const { table } = this;
    const before = snapshotOf(this.sceneOf(this.gm));
    this.#focus = this.below(Object.keys(before).length);
    const meddling = new Meddling(this);
    const { done, moves } = meddling;
    for (let steps = 4 + this.below(5); steps > 0; steps -= 1) {
      await this.#step();
      await meddling.step();
    }
    await this.#answerTheRest();
    await meddling.lookBack();
    await this.#answerTheRest();
    const [after, cards] = [this.#check(), this.cardsOf(this.gm)];
    checkEachAppliedOnce(this.gm.game.messages.contents, before, after, done);
    await this.#undoInReverse(cards, moves);
    const restored = snapshotOf(this.sceneOf(this.gm));
    if (done.has("overruled") && !done.has("moved")) checkBoard(this.sceneOf(this.gm), restored);
    checkRestored(before, restored, meddling, cards);
    assert.deepEqual([...this.#faults, ...table.errors], []);

    this.tally.fights += 1;
    this.tally.cards += cards.length;
    this.tally.falls += Object.keys(after).filter((id) => after[id].statuses.includes("prone")).length;
    // The next fight does not start from what the GM has left standing.
    if (!isDeepStrictEqual(lasting(restored, done), lasting(before, done))) return this.open();
    await table.run(this.gm.ChatMessage.deleteDocuments(this.gm.game.messages.contents.map(({ id }) => id)));
  }
}

export async function playRandomFights(seed, count) {
  const fights = new Fights(seed);
  await fights.open();
  for (let fight = 1; fight <= count; fight += 1) {
    try {
      await fights.play();
    } catch (error) {
      error.message = `Seed ${seed} (${fights.ruleSet}), fight ${fight}: ${error.message}`;
      error.cards = fights.cardsOf(fights.gm).map(recordOf);
      throw error;
    }
  }
  return fights.tally;
}
