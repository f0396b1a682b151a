// What a GM does between the blows of a random fight: corrections, Undo, moves by hand and changes of turn.
import { hasRoomAt, lastOrderOf, recordOf } from "./fight-invariants.js";

const RULINGS = {
  damageType: ["blunt", "cutting", "impaling"],
  location: ["chest", "body", "leg", "arm"],
  difficulty: [0, 8, 20],
  outcome: ["steady", "knockedBack", "knockedOver", "reeling", "knockedDown"],
  hit: ["hit", "miss"],
  result: ["succeeds", "fails"],
  muchBigger: [true, false],
  pushed: [true, false],
  lethal: [true, false],
};

/** The meddling in one fight. Each sort is left out of some fights, which can then be held to more. */
export class Meddling {
  /** What has been done so far: `revised`, `overruled`, `moved` and `turned`. */
  done = new Set();
  /** Moves by hand, each with its place in the order of the cards. */
  moves = [];
  #fights;
  #revises;
  #steps;

  constructor(fights) {
    this.#fights = fights;
    const { below, gm } = fights;
    this.#revises = below(2) === 0;
    this.#steps = [
      ...(this.#revises ? [this.#correct, this.#correct, this.#correct, this.#correct, this.#undo] : []),
      ...(below(4) === 0 ? [this.#move, this.#move] : []),
      ...(below(4) === 0 && gm.game.combats.size > 0 ? [this.#turn, this.#turn] : []),
    ];
  }

  async step() {
    const { below, pick } = this.#fights;
    if (this.#revises) this.#decide();
    if (this.#steps.length > 0 && below(2) === 0) await pick(this.#steps).call(this);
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

  #note(count, ...sorts) {
    this.#fights.tally[count] += 1;
    for (const sort of sorts) this.done.add(sort);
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
      const target = sceneOf(tab).tokens.get(pick(recordOf(card).event.targets));
      // Which of the fields a card has depends on its rule set and its course.
      for (let tries = 0; tries < 8; tries += 1) {
        const field = below(4) === 0 ? "damage" : pick(Object.keys(RULINGS));
        const value = field === "damage" ? below(heaviest) : pick(RULINGS[field]);
        this.done.add("revised");
        try {
          await correct(card, { [field]: value }, target);
          return this.#note("corrections");
        } catch (error) {
          if (error.name !== "Refusal") throw error;
        }
      }
    });
  }

  #undo() {
    this.#onCard(Boolean, ({ undo }, card) => {
      this.#note("undos", "revised");
      return Promise.all([undo(card), this.#fights.below(3) === 0 && undo(card)]);
    });
  }

  #decide() {
    this.#onCard(
      ({ offers }) => offers?.length && this.#fights.below(3),
      ({ decide }, card) => {
        const { state, offers } = recordOf(card);
        const accept = this.#fights.below(4) > 0;
        // A no, or a yes to a card that is no longer on record, is the GM's own doing, which no Undo takes back.
        const overrules = offers[0].kind === "conflict" && (!accept || state === "undone");
        this.#note("decisions", "revised", ...(overrules ? ["overruled"] : []));
        return decide(card, accept);
      },
    );
  }

  /** One step onto free cells. Nothing is on its way meanwhile, or the GM herself could put one token on another. */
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
    if (!hasRoomAt(token, to)) return;
    const order = Math.max(0, ...cards.map(lastOrderOf)) + 0.5;
    await fights.table.run(token.move(to, { method: "dragging" }));
    // A wall may have been in the way.
    if (token._source.x === from.x && token._source.y === from.y) return;
    this.#note("moves", "moved");
    this.moves.unshift({ id: token.id, from, order });
  }

  #turn() {
    const fights = this.#fights;
    const [combat] = fights.pick(fights.gms).game.combats.contents;
    const back = combat.turn > 0 ? ["previousTurn"] : [];
    this.#note("turns", "turned");
    fights.click(combat[fights.pick(["nextTurn", "nextRound", "nextRound", ...back])]());
  }
}
