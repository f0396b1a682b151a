// What must hold after any fight, whatever was clicked and whoever dropped out.
import assert from "node:assert/strict";
import { readCard } from "../../module/flow/storage.ts";
import { same, valueAt, withValueAt } from "../../module/rules/core/paths.ts";

const plain = (data) => JSON.parse(JSON.stringify(data));
const POSTURES = { prone: "prone", oneKnee: "kneeling" };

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

function checkPoints(name, { impact, grit, ground }) {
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
}

function isCutByWall(token, { c: [x0, y0, x1, y1] }) {
  const { x, y } = token._source;
  const { width, height } = token.getSize();
  const inset = token.parent.grid.size / 4;
  const inside = (share) => {
    const [px, py] = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
    return px > x + inset && px < x + width - inset && py > y + inset && py < y + height - inset;
  };
  return Array.from({ length: 101 }, (_, step) => step / 100).some(inside);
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
    checkPoints(name, system);
    assert.ok(!scene.walls.some((wall) => isCutByWall(token, wall)), `${name} is inside a wall`);
    if (saddle || statuses.some((status) => ["dead", "astride", "pinned"].includes(status))) continue;
    for (const { i, j } of token.getOccupiedGridSpaceOffsets(token._source)) {
      assert.ok(!taken.has(`${i},${j}`), `${name} is on ${taken.get(`${i},${j}`)}`);
      taken.set(`${i},${j}`, name);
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

/** Every declaration has one card, and the cards' changes, each made once and in order, lead from `before` to `after`. */
export function checkEachAppliedOnce(messages, before, after) {
  const flags = plain(messages.map(({ id, flags }) => ({ id, ...flags.footing })));
  const ids = new Set(flags.map(({ id }) => id));
  for (const { id, request, refused } of flags) {
    if (request?.kind === "declare")
      assert.ok(refused || ids.has(id.split("").reverse().join("")), "a declaration was lost");
  }
  const cards = flags.flatMap(({ card }) => (card ? readCard(card) : []));
  assert.ok(
    cards.every(({ pending, state }) => !pending && state !== "rolledBack"),
    "a card was left half applied",
  );
  const runs = cards
    .flatMap(({ runs }) => runs.filter(({ changes }) => changes))
    .sort((a, b) => a.settled.order - b.settled.order);
  let state = withFlags(before);
  for (const change of runs.flatMap(({ changes }) => changes)) {
    const [from, to] = [change.from, change.to].map((value) => (change.kind === "condition" ? value || null : value));
    assert.ok(
      same(valueAt(state, pathOf(change)), from),
      `${pathOf(change)} did not start from what the last blow left`,
    );
    state = withValueAt(state, pathOf(change), to);
  }
  assert.deepEqual(state, withFlags(after), "the world is not what the cards add up to");
}
