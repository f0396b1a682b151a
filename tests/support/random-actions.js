// What is declared in a random fight. Actions that can seldom be taken are favoured whenever they can.
import { recordOf } from "./fight-invariants.js";

const is = (token, ...statuses) => statuses.some((status) => token.actor.statuses.has(status));
const rides = (token) => !!token.flags.footing?.saddle;
const isUp = (token) => !is(token, "prone", "dead", "unconscious");
const isClosed = (token, other) => !!token.actor.system.ground.closed[other.id];

/** By action: whether it is worth trying, given the actor and his nearest neighbour of any use to it. */
const SHARED = {
  stand: (actor) => is(actor, "prone", "oneKnee") && !is(actor, "dead", "unconscious"),
  mount: (actor, other) =>
    other.name === "Warhorse" && actor.name !== "Troll" && !rides(actor) && isUp(actor) && isUp(other),
  dismount: rides,
  gait: rides,
  rest: ({ actor }) => !actor.inCombat && Object.keys(actor.system.timers).length > 0,
  check: (actor) => actor.name === "Brannoc",
  shove: (actor, other) => isUp(actor) && isUp(other) && !rides(actor),
};
export const ACTIONS = {
  impact: SHARED,
  grit: { ...SHARED, getOff: (actor) => is(actor, "astride"), getFree: (actor) => is(actor, "pinned") },
  ground: {
    ...SHARED,
    closeIn: (actor, other) => isUp(actor) && !rides(actor) && !rides(other) && !isClosed(actor, other),
    wrestle: (actor, other) => isUp(actor) && isUp(other) && isClosed(actor, other),
    breakAway: (actor, other) => isUp(actor) && isClosed(actor, other),
    ward: isUp,
  },
};
const TARGETED = ["mount", "closeIn", "wrestle", "shove"];
const WEIGHTS = { check: 1, shove: 2, gait: 2, ward: 2, dismount: 2, breakAway: 10, closeIn: 8 };
const SELDOM = 30;

const gap = (a, b) => {
  const [from, to] = [a, b].map((token) => token.getCenterPoint(token._source));
  return Math.hypot(from.x - to.x, from.y - to.y) / a.parent.grid.size - (a.width + b.width) / 2;
};

function manoeuvre({ pick, ruleSet }, tab, own, tokens) {
  const pairs = own.flatMap((actor) =>
    tokens.flatMap((other) => (other !== actor && gap(actor, other) < 0.7 ? [[actor, other]] : [])),
  );
  const open = Object.entries(ACTIONS[ruleSet]).flatMap(([action, isOpen]) => {
    const candidates = isOpen.length > 1 ? pairs : own.map((actor) => [actor]);
    const found = pick(candidates.filter((pair) => isOpen(...pair)));
    return found ? Array(WEIGHTS[action] ?? SELDOM).fill([action, ...found]) : [];
  });
  if (open.length === 0) return undefined;
  const [action, actor, other] = pick(open);
  const targets = TARGETED.includes(action) ? [other] : [];
  const inputs = action === "gait" ? { gait: pick(["walk", "canter", "gallop"]) } : {};
  return { action, done: tab.game.footing.act({ action, actor, targets, inputs }) };
}

/** What befalls creatures with no weapon in it: a called check, a push or a blast, from a point beside the first. */
function upheaval({ pick, below, heaviest }, { game, canvas }, target) {
  const { x, y } = target[0].getCenterPoint(target[0]._source);
  const from = { x: x + pick([-100, 0, 100]), y: y + pick([-100, 60, 100]) };
  // A point would be taken to lie on the viewed scene.
  const origin = canvas.scene === target[0].parent ? from : target[0];
  const { callCheck, push, blow } = game.footing;
  return pick([
    () => callCheck({ target, difficulty: pick(["ordinary", "severe"]), from: pick([from, undefined]) }),
    () => push({ target, from, metres: 1 + below(6) }),
    () => blow({ origin, radius: 1 + below(3), falloff: below(2) === 0, damage: below(heaviest) }),
  ])();
}

/** What the GM does with several creatures at once, and between the blows. */
function withSeveral({ pick, below, ruleSet }, { game }, [actor, ...target]) {
  const { actTogether, callRoll, oppose, rest, firstAid } = game.footing;
  const stat = ruleSet === "ground" ? "strength" : "athletics";
  const together = () => actTogether({ action: pick(["attack", "attack", "shove", "stand"]), actors: target });
  return pick([
    together,
    together,
    () => actTogether({ action: "attack", actors: target, targets: [actor] }),
    () => pick([() => callRoll({ target, stat }), () => oppose({ actor, stat, target })])(),
    () => pick([() => rest({ target, nights: 1 + below(9) }), () => firstAid({ actor, target })])(),
  ])();
}

function strike(fights, tab, actor, tokens, focus) {
  const { pick, below, random, heaviest } = fights;
  const others = tokens
    .filter((token) => token !== actor)
    .map((token) => [token === focus ? -9 : gap(actor, token) + 1.5 * random(), token])
    .sort(([a], [b]) => a - b)
    .map(([, token]) => token);
  const targets = others.slice(0, actor.name === "Troll" ? pick([1, 2, 3]) : pick([1, 1, 1, 2, 3]));
  const { blow, act } = tab.game.footing;
  if (tab.game.user.isGM && below(4) === 0) return { action: "upheaval", done: upheaval(fights, tab, targets) };
  if (tab.game.user.isGM && below(4) === 0)
    return { action: "several", done: withSeveral(fights, tab, [actor, ...others.slice(0, 2 + below(3))]) };
  if (below(5) < 2) {
    const item = pick(actor.actor.items.filter(({ type }) => type === "weapon"));
    return { action: "attack", done: act({ action: "attack", actor, targets, item }) };
  }
  const [damageType, location] = [pick(["blunt", "cutting", "impaling"]), pick(["chest", "leg", "arm"])];
  // A horse takes more to bring down.
  const damage = below(heaviest * (targets[0].name === "Warhorse" ? 2 : 1));
  return { action: "blow", done: blow({ attacker: actor, target: targets, damage, damageType, location }) };
}

/** Declares something from this tab, whatever prompts are open. Much of a fight is about one creature, the focus. */
export function declareSomething(fights, tab, focusIndex) {
  const { pick, below } = fights;
  const tokens = fights.sceneOf(tab).tokens.contents;
  const own = tokens.filter((token) => token.isOwner);
  const focus = below(2) ? tokens[focusIndex] : undefined;
  const actor = own.includes(focus) && below(3) === 0 ? focus : pick(own);
  return (below(5) < fights.guile && manoeuvre(fights, tab, own, tokens)) || strike(fights, tab, actor, tokens, focus);
}

/** Any of the ways to answer the card's first prompt, or the recommended one. */
export function pickAnswer({ pick, below }, message) {
  const { parts = [] } = recordOf(message).runs.find((run) => run.question)?.question ?? {};
  const chosen = parts.filter(() => below(2)).map((part) => [part.id, pick(part.choices)]);
  return Object.fromEntries(chosen.map(([id, choice]) => [id, { choice: choice.id, count: pick(choice.counts) }]));
}
