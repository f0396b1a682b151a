// The sample fight on the bridge in memory, with shorthands for tests of the flow. A token's id is its name; the other
// skeletons are Skeleton1 and Skeleton2. A card is known by its id.
//
//   const { blow, undo, statuses, recordOf } = openFight({ ruleSet: "grit" });
//   await undo(await blow("Isolde", 4));
import { stateIn, withState } from "../../module/flow/ledger/ledger.ts";
import { applyOperation } from "../../module/rules/engine/consequence.ts";
import { isPlainObject } from "../../module/rules/util/paths.ts";
import { place } from "../../tools/memory/cast.ts";
import { MemoryPorts } from "../../tools/memory/ports.ts";
import { MemoryTable } from "../../tools/memory/table.ts";
import { actorOf, CELL, emptyWorld } from "../../tools/memory/world.ts";

export const RULE_SETS = ["impact", "grit", "ground"];
/** A blunt blow of this much fells a skeleton or a man and leaves him alive, with the low dice that a fight begins with. */
export const FELLING = { impact: 15, grit: 6, ground: 16 };

const pixels = (cells) => cells.map((each) => each * CELL);
export const area = (...cells) => (([x, y, width, height]) => ({ x, y, width, height }))(pixels(cells));
export const wall = (...cells) =>
  (([x, y, toX, toY]) => ({ from: { x, y }, to: { x: toX, y: toY }, levels: [], seeThrough: true }))(pixels(cells));

export function bridge(ruleSet) {
  const world = emptyWorld(ruleSet, 16, 10);
  world.walls = [wall(2, 2, 4, 2), wall(6, 2, 14, 2), wall(2, 8, 14, 8)];
  world.ledges = [{ ...area(4, 2, 2, 3), depth: 6 }];
  world.slippery = [{ ...area(12, 2, 2, 6), steps: 3 }];
  const cells = {
    Brannoc: [7, 4],
    Isolde: [7, 6],
    Troll: [8, 4],
    Skeleton: [10, 4],
    Warhorse: [10, 6],
    Knight: [10, 6],
  };
  for (const [name, cell] of Object.entries(cells)) place(world, name, cell);
  place(world, "Skeleton", [8, 3], "Skeleton1");
  place(world, "Skeleton", [8, 6], "Skeleton2");
  world.tokens.Knight.saddle = { mount: "Warhorse", military: true, gait: "walk" };
  return world;
}

const merged = (data, changes) =>
  isPlainObject(data) && isPlainObject(changes)
    ? { ...data, ...Object.fromEntries(Object.entries(changes).map(([key, each]) => [key, merged(data[key], each)])) }
    : changes;

/** Everything that a card can change, by creature. */
export function stateOf(world) {
  const actors = Object.entries(world.actors).map(([key, { state }]) => [key, state]);
  const tokens = Object.entries(world.tokens).map(([id, { position, saddle }]) => [id, { position, saddle }]);
  return JSON.parse(JSON.stringify(Object.fromEntries([...actors, ...tokens])));
}

/** A bare map with these creatures, each on its `[column, row]`. */
export function yard(ruleSet, cells) {
  const world = emptyWorld(ruleSet, 20, 20);
  for (const [id, cell] of Object.entries(cells)) place(world, id.replace(/\d+$/, ""), cell, id);
  return world;
}

/** Impact's wounds, without the levels that he has none of. */
export const woundsOf = ({ stats }) => Object.fromEntries(Object.entries(stats.wounds).filter(([, count]) => count));

/** With `asks`, player characters' rolls wait for a click. */
export function openFight({ ruleSet = "impact", asks = false, world = bridge(ruleSet) } = {}) {
  const ports = new MemoryPorts(world);
  const table = new MemoryTable(ports);
  const next = [];
  if (asks) world.asks = ["character"];
  /** Every die shows the face that Foundry makes of this number: 0.85 is 1 on a d6 and 2 on a d10. */
  const loadDice = (uniform = 0.85) => (ports.die = ({ faces }) => next.shift() ?? Math.ceil((1 - uniform) * faces));
  loadDice();
  const state = (who) => stateIn(actorOf(world, who).state, world.ruleSet);
  const blow = (targets, damage, { attacker, origin, ...inputs } = {}) =>
    table.act({
      action: "blow",
      actor: attacker,
      origin,
      targets: [targets].flat(),
      inputs: { damage, damageType: "cutting", ...inputs },
    });
  const bound = ["answer", "correct", "decide", "startCombat", "nextTurn", "endCombat", "deleteToken"].map((name) => [
    name,
    table[name].bind(table),
  ]);
  const fight = {
    ...Object.fromEntries(bound),
    world,
    ports,
    table,
    loadDice,
    rollNext: (faces) => next.push(...faces),
    state,
    blow,
    undo: table.undo,
    retry: table.retry,
    nextRound: table.nextRound,
    fell: (targets, rest) => blow(targets, FELLING[world.ruleSet], { attacker: "Troll", damageType: "blunt", ...rest }),
    act: (action, actor, targets = [], rest = {}) => table.act({ action, actor, targets: [targets].flat(), ...rest }),
    /** An edit by hand of `stats`, `body`, `injuries` or `missiles`. Nothing follows from it by itself. */
    set(who, changes) {
      const actor = actorOf(world, who);
      actor.state = withState(actor.state, world.ruleSet, merged(state(who), changes));
      return table.settle();
    },
    /** A status from the token HUD, such as `{ kind: "posture", posture: "prone" }`. */
    apply(who, operation) {
      const actor = actorOf(world, who);
      actor.state = withState(actor.state, world.ruleSet, applyOperation(state(who), operation));
      return table.settle();
    },
    /** Moves a token by so many cells right and down, at no cost. */
    drag(who, right = 0, down = -1) {
      const { x, y } = world.tokens[who].position;
      table.put(who, { x: x + right * CELL, y: y + down * CELL });
    },
    /** Puts a token on a place in pixels, at no cost. */
    put: (who, [x, y]) => table.put(who, { x, y }),
    /** Does something to a player character that its player has to roll for. In Ground, that takes a throw. */
    async prompt(who) {
      if (world.ruleSet !== "ground") return fight.fell(who);
      const skeleton = who === "Brannoc" ? "Skeleton1" : "Skeleton2";
      await fight.set(skeleton, { stats: { strength: 20, closed: { [who]: true } } });
      await fight.set(who, { stats: { closed: { [skeleton]: true } } });
      return fight.act("wrestle", skeleton, who);
    },
    recordOf: (card) => table.card(card),
    offersOf: (card) => (table.card(card).offers ?? []).map(({ text }) => text.key),
    placeOf: (who) => [world.tokens[who].position.x, world.tokens[who].position.y],
    mountOf: (who) => world.tokens[who].saddle?.mount,
    statuses: (who) =>
      [...state(who).conditions, state(who).posture]
        .filter((each) => each !== "standing")
        .sort((a, b) => a.localeCompare(b)),
    snapshot: () => stateOf(world),
    /** Spoils the next `times` writes that `matches` picks, or the nth from now. */
    spoil(matches, fault = "refuse", times = 1) {
      let seen = 0;
      ports.onWrite = (write) =>
        (typeof matches === "number" ? ++seen >= matches : matches(write)) && times-- > 0 ? fault : undefined;
    },
  };
  return fight;
}
