// What a GM does between the blows of a random fight: corrections, Undo, deleting cards and tokens, moves by hand,
// changes of turn, a second combat, and Retry after a write that failed.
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

const FAILED_WRITE = /The server failed to|Another package stopped|refusal\.vetoed/;

/** The meddling in one fight. Each sort is left out of some fights, which can then be held to more. */
export class Meddling {
  /** A card was corrected or undone. */
  hasRevised = false;
  /** A drag or a change of turn has spent or renewed points. */
  hasSpent = false;
  /** The GM has dragged a token, or placed one anew. */
  hasPlaced = false;
  #before;
  #deleted = [];
  #fights;
  #revises;
  #steps;

  /** `before` is the fight's first snapshot. A token that is placed anew gets its entry. */
  constructor(fights, before) {
    [this.#fights, this.#before] = [fights, before];
    const { below, gm } = fights;
    this.#revises = below(2) === 0;
    this.#steps = [
      ...(this.#revises ? [this.#correct, this.#correct, this.#correct, this.#undo] : []),
      ...(below(4) === 0 ? [this.#delete] : []),
      ...(below(4) === 0 ? [this.#move, this.#move] : []),
      ...(below(3) === 0 && gm.game.combats.size > 0 ? [this.#turn, this.#turn] : []),
      ...(below(3) === 0 ? [this.#failAndRetry, this.#failAndRetry] : []),
      ...(below(4) === 0 ? [this.#placeAnew] : []),
      ...(below(4) === 0 && gm.game.combats.size > 0 ? [this.#secondCombat, this.#turn] : []),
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

  /** Some write of the next step is refused by the server. Gives what ends the fault. */
  #refuse() {
    const { table, below } = this.#fights;
    let left = below(3);
    table.spoilWrite(({ documentName }) => /^(Actor|ActiveEffect|Token|Item)/.test(documentName) && left-- === 0);
    return () => (table.server.onWrite = undefined);
  }

  /** Or it is vetoed by another module, in whichever tab is the writer's. */
  #veto() {
    const { gms, pick } = this.#fights;
    const hook = pick(["preUpdateActor", "preUpdateActor", "preCreateActiveEffect", "preDeleteActiveEffect"]);
    let left = 1;
    const ids = gms.map((tab) => tab.Hooks.on(hook, () => left-- <= 0));
    return () => gms.forEach((tab, index) => tab.Hooks.off(hook, ids[index]));
  }

  async #failAndRetry() {
    const fights = this.#fights;
    const { table, gm } = fights;
    await fights.answerTheRest();
    const logs = table.tabs.flatMap(({ errors, warnings }) => [errors, warnings]).map((log) => [log, log.length]);
    const lift = fights.below(2) ? this.#refuse() : this.#veto();
    fights.declare();
    await table.settle();
    lift();
    // The GM is told of the failure, as she should be.
    for (const [log, length] of logs) log.push(...log.splice(length).filter((line) => !FAILED_WRITE.test(line)));
    for (const card of fights.cardsOf(gm).filter((each) => recordOf(each).state === "rolledBack")) {
      fights.count("retries");
      await table.run(gm.game.footing.retry(card));
    }
  }

  async #placeAnew() {
    const fights = this.#fights;
    await fights.table.settle();
    const scene = fights.sceneOf(fights.gm);
    const isOnItsOwn = ({ actorLink, flags, actor }) =>
      actorLink && !flags.footing?.saddle && !actor.statuses.has("astride") && !actor.statuses.has("pinned");
    const token = fights.pick(scene.tokens.filter(isOnItsOwn));
    if (!token) return;
    const { _id, ...source } = token.toObject();
    await fights.table.run(token.delete());
    const [{ id }] = await fights.table.run(scene.createEmbeddedDocuments("Token", [source]));
    this.#before[id] = this.#before[_id];
    delete this.#before[_id];
    fights.count("placedAnew");
    // The cards' sums go by the old token, and it has taken its combatant along.
    this.hasRevised = this.hasSpent = this.hasPlaced = true;
  }

  async #secondCombat() {
    const fights = this.#fights;
    await fights.table.settle();
    if (fights.gm.game.combats.size > 1) return;
    this.hasSpent = true;
    fights.count("secondCombats");
    await fights.startCombat(fights.sceneOf(fights.gm).tokens.filter((_, index) => index === 0 || fights.below(2)));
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
        this.#fights.count("decisions");
        return decide(card, this.#fights.below(4) > 0);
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
    this.hasSpent = this.hasPlaced = true;
  }

  #turn() {
    const fights = this.#fights;
    const combat = fights.pick(fights.pick(fights.gms).game.combats.contents);
    const back = combat.turn > 0 ? ["previousTurn"] : [];
    fights.count("turns");
    this.hasSpent = true;
    fights.click(combat[fights.pick(["nextTurn", "nextRound", "nextRound", ...back])]());
  }
}
