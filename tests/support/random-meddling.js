// What a GM does between the blows of a random fight: corrections, Undo, deleting cards, moves by hand and changes of turn.
import assert from "node:assert/strict";
import { hasRoomAt, recordOf } from "./fight-invariants.js";

const RULINGS = {
  damageType: ["blunt", "cutting", "impaling"],
  location: ["chest", "body", "leg", "arm"],
  difficulty: [0, 8, 20],
  modifier: [-3, 2],
  outcome: ["steady", "knockedBack", "knockedOver", "reeling", "knockedDown"],
  hit: ["hit", "miss"],
  result: ["succeeds", "fails"],
  muchBigger: [true, false],
  pushed: [true, false],
  lethal: [true, false],
  landingOutcome: ["astride", "botched", "ready"],
};

/** The meddling in one fight. Each sort is left out of some fights, which can then be held to more. */
export class Meddling {
  /** A card was corrected or undone. */
  hasRevised = false;
  /** A drag or a change of turn has spent or renewed points. */
  hasSpent = false;
  /** The tokens that the GM has dragged, or has left where they were when a card asked. */
  placed = new Set();
  #deleted = [];
  #fights;
  #revises;
  #steps;

  constructor(fights) {
    this.#fights = fights;
    const { below, gm } = fights;
    this.#revises = below(2) === 0;
    this.#steps = [
      ...(this.#revises ? [this.#correct, this.#correct, this.#correct, this.#undo] : []),
      ...(below(4) === 0 ? [this.#delete] : []),
      ...(below(4) === 0 ? [this.#move, this.#move] : []),
      ...(below(3) === 0 && gm.game.combats.size > 0 ? [this.#turn, this.#turn] : []),
    ];
  }

  async step() {
    const { below, pick } = this.#fights;
    this.#decide();
    if (this.#steps.length > 0 && below(2) === 0) await pick(this.#steps).call(this);
  }

  /** Chance alone hardly ever leaves a rider on or under his mount, so some fights in Grit open with that. */
  async open() {
    const { below, pick, table, gm, ruleSet, sceneOf } = this.#fights;
    const rider = sceneOf(gm).tokens.find((token) => token.flags.footing?.saddle);
    if (ruleSet !== "grit" || !rider || !this.#revises || below(3) > 0) return;
    const target = sceneOf(gm).tokens.get(rider.flags.footing.saddle.mount);
    const card = await table.run(gm.game.footing.blow({ target, damage: 30, damageType: "cutting" }));
    await this.#fights.answerTheRest();
    this.hasRevised = true;
    for (const ruling of pick([
      [{ landingOutcome: "astride" }],
      [{ landingOutcome: "botched" }, { botch: "pinned" }],
    ])) {
      const corrected = gm.game.footing.correct(card, ruling, target);
      await table.until(corrected.catch((error) => assert.equal(error.name, "Refusal")));
      await this.#fights.answerTheRest();
    }
  }

  /** Once the dust has settled, the GM goes back to cards that later ones have overtaken. */
  async lookBack() {
    const { below, table } = this.#fights;
    for (let looks = this.#revises ? 1 + below(2) : 0; looks > 0; looks -= 1) {
      if (below(4) === 0) this.#undo();
      else this.#correct();
      await table.settle();
      this.#decide();
    }
  }

  async #delete() {
    const fights = this.#fights;
    await fights.table.settle();
    const card = fights.pick(fights.cardsOf(fights.gm).filter((message) => recordOf(message).state !== "waiting"));
    if (!card) return;
    this.#deleted.push(card.toObject());
    fights.count("deletions");
    await fights.table.run(card.delete());
  }

  /** Deleted cards come back for the last Undo, which can then be held to restore everything. */
  async restoreDeleted() {
    const { table, gm } = this.#fights;
    const author = gm.game.user.id;
    for (const data of this.#deleted) await table.run(gm.ChatMessage.create({ ...data, author }, { keepId: true }));
  }

  #place(id) {
    const tokens = this.#fights.sceneOf(this.#fights.gm).tokens.contents;
    this.placed.add(id);
    // Whoever rides a mount at any time goes where it goes.
    if (tokens.find((token) => token.id === id).name === "Warhorse")
      for (const token of tokens) if (token.flags.footing?.saddle || token.name === "Knight") this.placed.add(token.id);
  }

  /** Either GM may click, and does not wait for the result. */
  #onCard(fits, click) {
    const fights = this.#fights;
    const tab = fights.pick(fights.gms);
    const cards = fights.cardsOf(tab).filter((message) => fits(recordOf(message)));
    // Older cards are likelier: more has happened since.
    const card = cards[Math.min(fights.below(cards.length), fights.below(cards.length))];
    if (card) fights.click(click(tab.game.footing, card, tab));
  }

  #correct() {
    const { below, pick, heaviest, sceneOf } = this.#fights;
    const isLive = ({ state, runs }) => ["applied", "waiting"].includes(state) && runs.length > 1;
    this.#onCard(isLive, async ({ correct }, card, tab) => {
      const target = sceneOf(tab).tokens.get(pick(recordOf(card).runs.flatMap(({ target }) => target ?? [])));
      // Which of the fields a card has depends on its rule set and its course.
      for (let tries = 0; tries < 8; tries += 1) {
        const field = below(4) === 0 ? "damage" : pick(Object.keys(RULINGS));
        const value = field === "damage" ? below(heaviest) : pick(RULINGS[field]);
        this.hasRevised = true;
        try {
          await correct(card, { [field]: below(6) ? value : null }, target);
          return this.#fights.count("corrections");
        } catch (error) {
          if (error.name !== "Refusal") throw error;
        }
      }
    });
  }

  #undo() {
    this.#onCard(Boolean, ({ undo }, card) => {
      this.#fights.count("undos");
      this.hasRevised = true;
      return Promise.all([undo(card), this.#fights.below(3) === 0 && undo(card)]);
    });
  }

  #decide() {
    this.#onCard(
      ({ offers }) => offers?.length && this.#fights.below(3),
      ({ decide }, card) => {
        const [{ kind, who }] = recordOf(card).offers;
        const accept = this.#fights.below(4) > 0;
        if (kind === "place" && !accept) this.#place(who);
        this.#fights.count("decisions");
        return decide(card, accept);
      },
    );
  }

  /** One step onto free cells of the map. Nothing is on its way meanwhile, or the GM herself could put one token on another. */
  async #move() {
    const fights = this.#fights;
    await fights.table.settle();
    const [scene, cards] = [fights.sceneOf(fights.gm), fights.cardsOf(fights.gm)];
    const struck = cards.flatMap((card) => recordOf(card).event.targets.map((id) => scene.tokens.get(id)));
    const picked = fights.pick(struck) ?? fights.pick(scene.tokens.contents);
    const token = scene.tokens.get(picked.flags.footing?.saddle?.mount) ?? picked;
    const from = { x: token._source.x, y: token._source.y };
    const angle = fights.random() * 2 * Math.PI;
    const { size } = scene.grid;
    const { x, y } = token.getSnappedPosition({
      x: from.x + size * Math.cos(angle),
      y: from.y + size * Math.sin(angle),
    });
    const to = { x: Math.round(x), y: Math.round(y) };
    const { width, height } = token.getSize();
    const isOnMap = to.x >= 0 && to.y >= 0 && to.x + width <= scene.width && to.y + height <= scene.height;
    if (!isOnMap || !hasRoomAt(token, to)) return;
    await fights.table.run(token.move(to, { method: "dragging" }));
    // A wall may have been in the way.
    if (token._source.x === from.x && token._source.y === from.y) return;
    fights.count("drags");
    this.hasSpent = true;
    this.#place(token.id);
  }

  #turn() {
    const fights = this.#fights;
    const [combat] = fights.pick(fights.gms).game.combats.contents;
    const back = combat.turn > 0 ? ["previousTurn"] : [];
    fights.count("turns");
    this.hasSpent = true;
    fights.click(combat[fights.pick(["nextTurn", "nextRound", "nextRound", ...back])]());
  }
}
