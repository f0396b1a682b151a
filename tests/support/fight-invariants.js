// What must hold after any fight, whatever was clicked and whoever dropped out.
import assert from "node:assert/strict";
import { fold } from "../../module/flow/ledger/fold.ts";
import { BY_HAND, stateIn } from "../../module/flow/ledger/ledger.ts";
import { readLedger } from "../../module/foundry/actors/stored-ledger.ts";
import { houseDefaults } from "../../module/rules/engine/house.ts";
import { gritRules } from "../../module/rules/grit/rule-set.ts";
import { groundRules } from "../../module/rules/ground/rule-set.ts";
import { impactRules } from "../../module/rules/impact/rule-set.ts";
import { AFFECTED_STATS } from "./random-effects.js";

const RULES = Object.fromEntries(
  [impactRules, gritRules, groundRules].map((ruleSet) => [
    ruleSet.id,
    { ruleSet, house: houseDefaults(ruleSet.house) },
  ]),
);

const plain = (data) => JSON.parse(JSON.stringify(data));
const POSTURES = { prone: "prone", oneKnee: "kneeling" };
/** What turns and moves by hand spend and renew, without a card. */
export const ROUND_BOUND = /\b(actionPoints|moved|action[AB]|defences|wind|freeBlowUsed|lastTurn)\b/;

export const recordOf = (message) => message.flags.footing.card;

export function snapshotOf(scene) {
  const entries = scene.tokens.contents.map(({ id, name, actor, flags, _source: { x, y, elevation } }) => {
    const { mount, military, gait } = flags.footing?.saddle ?? {};
    const statuses = actor.effects.contents
      .flatMap((effect) => [...effect.statuses])
      .sort((a, b) => a.localeCompare(b));
    return [
      id,
      {
        name,
        position: { x, y, elevation },
        saddle: mount && { mount, military, gait },
        statuses,
        system: actor._source.system,
        quantities: actor.items.contents.map(({ system }) => system.quantity),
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
  return token
    .getOccupiedGridSpaceOffsets({ ...token._source, ...position })
    .map(({ i, j }) => `${i},${j},${token._source.elevation}`);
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

/** Every declaration has one card, no card is half applied, and the writer has thrown at nothing. */
export function checkCards(messages) {
  const ids = new Set(messages.map(({ id }) => id));
  for (const { id, flags } of messages) {
    const { request, refused, card } = flags.footing ?? {};
    assert.notEqual(refused?.key, "flow.failed", `the writer threw: ${refused?.args?.cause?.plain}`);
    if (request?.kind === "declare")
      assert.ok(refused || ids.has(id.split("").reverse().join("")), "a declaration was lost");
    assert.ok(!card?.pending && card?.state !== "rolledBack", "a card was left half applied");
    assert.doesNotMatch(JSON.stringify(card ?? {}), /"[^"]*\.[^"]*":/, "a card has a key that Foundry would expand");
  }
}

/** Each creature is what its ledger folds to, and no wound or point in it has had to be put down to an edit by hand. */
export function checkLedgers(scene, snapshot, ruleSet) {
  for (const { id, actor } of scene.tokens.contents) {
    const stored = actor.flags.footing?.ledger?.[actor.uuid.replaceAll(".", "-")];
    if (!stored) continue;
    const ledger = readLedger(stored);
    const { name, system, statuses } = snapshot[id];
    const { stats, injuries, timers, posture, conditions } = stateIn(
      fold(ledger, (id) => RULES[id]),
      ruleSet,
    );
    const folded = [...conditions, ...Object.keys(POSTURES).filter((status) => POSTURES[status] === posture)];
    // A ledger holds stats with their effects. The stored ones are held to the cards' sums, and to Undo.
    const unaffected = Object.fromEntries(AFFECTED_STATS[ruleSet].map((stat) => [stat, system[ruleSet][stat]]));
    assert.deepEqual(
      [{ ...stats, ...unaffected }, injuries, timers, folded.sort()],
      [{ ...stats, ...system[ruleSet] }, system.injuries, system.timers, statuses],
      `${name} is not what the ledger adds up to`,
    );
    const edits = ledger.steps.flatMap(({ source, operations }) => (source === BY_HAND ? operations : []));
    assert.deepEqual(
      plain(edits.filter(({ kind, path }) => kind === "adjust" && !(path.slice("stats.".length) in unaffected))),
      [],
      `${name} had something written twice or not at all`,
    );
  }
}

/** Each wound and each point spent is counted once. It goes by the cards alone, so it holds only if none was revised. */
export function checkSums(cards, before, after, isCounted) {
  const sums = new Map();
  for (const { who, path, from, to, relative } of cards.flatMap(({ runs }) => runs.flatMap((run) => run.changes ?? [])))
    if (relative) sums.set(`${who}.system.${path}`, (sums.get(`${who}.system.${path}`) ?? 0) + to - from);
  const compare = (path, was, is) => {
    if (!isCounted(path) || /timers|injuries|position|quantities/.test(path)) return;
    if (typeof was === "number")
      assert.ok(Math.abs(is - was - (sums.get(path) ?? 0)) < 1e-6, `${path} is not what the cards add up to`);
    else if (was && typeof was === "object") for (const key in was) compare(`${path}.${key}`, was[key], is?.[key]);
  };
  for (const id in before) compare(id, before[id], after[id]);
}

/** What Undo owes of a snapshot: the wounds and statuses always, the round's points and the places if so given. */
export function owedOf(snapshot, { points, places }) {
  const isLeftOut = (key) => (!points && ROUND_BOUND.test(key)) || (!places && ["position", "saddle"].includes(key));
  return JSON.parse(JSON.stringify(snapshot, (key, value) => (isLeftOut(key) ? undefined : value)));
}
