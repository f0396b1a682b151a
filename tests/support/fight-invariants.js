// What must hold after any fight, whatever was clicked and whoever dropped out.
import assert from "node:assert/strict";
import { isEqual, valueAt, withValueAt } from "../../module/rules/core/paths.ts";

const plain = (data) => JSON.parse(JSON.stringify(data));
const POSTURES = { prone: "prone", oneKnee: "kneeling" };
/** What turns and moves by hand spend and renew, without a card. */
const ROUND_BOUND = /\b(actionPoints|moved|action[AB]|defences|wind|freeBlowUsed|lastTurn)\b/;

const records = new WeakMap();

export function recordOf({ flags: { footing } }) {
  if (!records.has(footing.card)) records.set(footing.card, footing.card);
  return records.get(footing.card);
}

export const lastOrderOf = (message) =>
  Math.max(0, ...recordOf(message).runs.map(({ settled }) => settled?.order ?? 0));

export function snapshotOf(scene) {
  const entries = scene.tokens.contents.map(({ id, name, actor, flags, _source: { x, y } }) => {
    const { mount, military, gait } = flags.footing?.saddle ?? {};
    const statuses = actor.effects.contents
      .flatMap((effect) => [...effect.statuses])
      .sort((a, b) => a.localeCompare(b));
    return [
      id,
      {
        name,
        position: { x, y },
        saddle: mount && { mount, military, gait },
        statuses,
        system: actor._source.system,
      },
    ];
  });
  return plain(Object.fromEntries(entries));
}

function checkPoints(name, { impact, grit, ground }, isHelpless) {
  const points = [
    impact.actionPoints.value,
    ...Object.values(impact.wounds),
    grit.actionA,
    grit.actionB,
    grit.bashing,
    grit.lethal,
  ];
  points.push(ground.actionPoints.value, ground.wind.value, ground.health.value);
  assert.ok(
    points.every((value) => value >= 0),
    `${name} has negative points`,
  );
  const boxes = Object.values(grit.boxes).reduce((sum, count) => sum + count);
  assert.ok(grit.bashing + grit.lethal <= boxes, `${name} has more marks than boxes`);
  const isSpent = grit.bashing + grit.lethal === boxes || ground.health.value === 0 || impact.wounds.mortal > 0;
  assert.ok(isHelpless || !isSpent, `${name} fights on with wounds that add up to too much`);
}

function isCutByWall(token, { c: [x0, y0, x1, y1] }, { x, y } = token._source) {
  const { width, height } = token.getSize();
  const inset = token.parent.grid.size / 4;
  const inside = (share) => {
    const [px, py] = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
    return px > x + inset && px < x + width - inset && py > y + inset && py < y + height - inset;
  };
  return Array.from({ length: 101 }, (_, step) => step / 100).some(inside);
}

function cellsOf(token, position) {
  return token.getOccupiedGridSpaceOffsets({ ...token._source, ...position }).map(({ i, j }) => `${i},${j}`);
}

export function hasRoomAt(token, position) {
  const { tokens, walls } = token.parent;
  const others = tokens.filter((other) => other !== token && other.flags.footing?.saddle?.mount !== token.id);
  const taken = new Set(others.flatMap((other) => cellsOf(other)));
  return (
    !cellsOf(token, position).some((cell) => taken.has(cell)) &&
    !walls.some((wall) => isCutByWall(token, wall, position))
  );
}

export function checkBoard(scene, snapshot) {
  const taken = new Map();
  for (const token of scene.tokens.contents) {
    const { name, statuses, saddle, system } = snapshot[token.id];
    assert.ok(statuses.filter((status) => status in POSTURES).length <= 1, `${name} has two postures`);
    assert.equal(new Set(statuses).size, statuses.length, `${name} has a status twice`);
    assert.ok(
      !saddle || ![statuses, snapshot[saddle.mount].statuses].some((each) => each.includes("prone")),
      `${name} rides though down`,
    );
    const isHelpless = statuses.includes("dead") || statuses.includes("unconscious");
    assert.ok(!isHelpless || statuses.includes("prone"), `${name} is up though helpless`);
    assert.ok(
      !saddle || cellsOf(token).some((cell) => cellsOf(scene.tokens.get(saddle.mount)).includes(cell)),
      `${name} rides beside the mount`,
    );
    checkPoints(name, system, isHelpless);
    assert.ok(!scene.walls.some((wall) => isCutByWall(token, wall)), `${name} is inside a wall`);
    if (saddle || statuses.some((status) => ["dead", "astride", "pinned"].includes(status))) continue;
    for (const cell of cellsOf(token)) {
      assert.ok(!taken.has(cell), `${name} is on ${taken.get(cell)}`);
      taken.set(cell, name);
    }
  }
}

/** A change as a path into the snapshot, in which statuses are flags. */
function pathOf({ who, kind, path, condition }) {
  return `${who}.${kind === "data" ? `system.${path}` : (condition ?? kind)}`;
}

function withFlags(snapshot) {
  const entries = Object.entries(snapshot).map(([id, { statuses, ...rest }]) => {
    const conditions = Object.fromEntries(
      statuses.filter((status) => !(status in POSTURES)).map((status) => [status, true]),
    );
    return [
      id,
      { ...rest, ...conditions, posture: POSTURES[statuses.find((status) => status in POSTURES)] ?? "standing" },
    ];
  });
  return Object.fromEntries(entries);
}

/** Every declaration has one card, and no card is half applied. */
function cardsIn(messages) {
  const flags = plain(messages.map(({ id, flags }) => ({ id, ...flags.footing })));
  const ids = new Set(flags.map(({ id }) => id));
  for (const { id, request, refused } of flags) {
    if (request?.kind === "declare")
      assert.ok(refused || ids.has(id.split("").reverse().join("")), "a declaration was lost");
  }
  const cards = flags.flatMap(({ card }) => (card ? card : []));
  assert.ok(
    cards.every(({ pending, state }) => !pending && state !== "rolledBack"),
    "a card was left half applied",
  );
  return cards;
}

/** The changes, each made once and in order, lead from `before` to `after`. */
function checkChain(changes, before, after) {
  let state = withFlags(before);
  for (const change of changes) {
    const [from, to] = [change.from, change.to].map((value) => (change.kind === "condition" ? value || null : value));
    assert.ok(
      isEqual(valueAt(state, pathOf(change)), from),
      `${pathOf(change)} did not start from what the last blow left`,
    );
    state = withValueAt(state, pathOf(change), to);
  }
  assert.deepEqual(state, withFlags(after), "the world is not what the cards add up to");
}

/** Each wound and each point spent, on a card that stands, is counted once. */
function checkSums(changes, before, after, isCounted) {
  const sums = new Map();
  for (const change of changes.filter(({ relative }) => relative))
    sums.set(pathOf(change), (sums.get(pathOf(change)) ?? 0) + change.to - change.from);
  const compare = (path, was, is) => {
    if (!isCounted(path) || /timers|injuries|position/.test(path)) return;
    if (typeof was === "number")
      assert.ok(Math.abs(is - was - (sums.get(path) ?? 0)) < 1e-6, `${path} is not what the cards add up to`);
    else if (was && typeof was === "object") for (const key in was) compare(`${path}.${key}`, was[key], is?.[key]);
  };
  for (const id in before) compare(id, before[id], after[id]);
}

const hasPointsChanged = (meddled) => meddled.has("moved") || meddled.has("turned");

/** `meddled` holds the sorts of meddling that the fight had. They change things out of the cards' order. */
export function checkEachAppliedOnce(messages, before, after, meddled) {
  const changes = cardsIn(messages)
    .flatMap(({ runs, state }) => (state === "undone" ? [] : runs.filter((run) => run.changes)))
    .sort((a, b) => a.settled.order - b.settled.order)
    .flatMap((run) => run.changes);
  if (meddled.size === 0) checkChain(changes, before, after);
  else checkSums(changes, before, after, (path) => !hasPointsChanged(meddled) || !ROUND_BOUND.test(path));
}

/** A snapshot less the points, if anything but a card has changed them. */
export function lasting(snapshot, meddled) {
  if (!hasPointsChanged(meddled)) return snapshot;
  return JSON.parse(JSON.stringify(snapshot, (key, value) => (ROUND_BOUND.test(key) ? undefined : value)));
}

/** Everything is as it was, except where the GM has had the last word on a place, posture or status. */
export function checkRestored(before, now, { done, moves }, cards) {
  // A card that is finished or revised after a move by hand is neither before nor after it.
  const spans = ({ order }, { runs }) =>
    runs.some(({ settled }) => settled?.order < order) &&
    (done.has("revised") || runs.some(({ settled }) => settled?.order > order));
  const tangled = moves.filter((move) => cards.some((card) => spans(move, recordOf(card)))).map(({ id }) => id);
  const dragged = Object.keys(before).filter(
    (id) => tangled.includes(id) || tangled.includes(before[id].saddle?.mount),
  );
  const [expected, actual] = [before, now].map((snapshot) => {
    const kept = dragged.reduce((rest, id) => withValueAt(rest, `${id}.position`, 0), lasting(snapshot, done));
    return done.has("overruled") ? Object.values(kept).map(({ system }) => system) : kept;
  });
  assert.deepEqual(actual, expected, "Undo left something behind");
}
