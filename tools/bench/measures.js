import {
  addField,
  cpuNow,
  expectFallen,
  knockOver,
  median,
  openFight,
  repeated,
  startWatch,
  timeRatios,
} from "./fight.js";

const WARM_UP = 5;
const BLOWS_PER_ROUND = 5;
const stateOf = (message) => message.flags.footing?.card?.state;
const ONE_TRIP = [{ trips: 1, cpu: 0 }];

/** A hit on a player character: her player's clicks, then the writer's work from the moment it has her roll. */
export async function oneBlow(seed) {
  const { table, gm } = await openFight(seed);
  const player = await table.join("player2");
  const [troll, woman] = [gm.token("Troll"), gm.token("Isolde")];
  await table.run(woman.actor.update({ system: { impact: { athletics: 0, acrobatics: 0 } } }));
  const start = { ...woman._source };
  let watch;
  gm.Hooks.on("createChatMessage", () => {
    table.resetCounts();
    watch = startWatch(table);
  });
  const runs = await repeated(WARM_UP + 21, async () => {
    const card = await table.run(knockOver(gm, troll, woman));
    const run = { clicks: 0 };
    const listener = gm.Hooks.on("footing.applied", () =>
      Object.assign(run, { time: watch(), writes: table.counts.writes }),
    );
    for (; stateOf(card) === "waiting"; run.clicks += 1)
      await table.run(player.game.footing.answer(player.game.messages.get(card.id)));
    gm.Hooks.off("footing.applied", listener);
    expectFallen(woman, start);
    await table.run(gm.game.footing.undo(card));
    return run;
  });
  const measured = runs.slice(WARM_UP);
  const npcCard = await table.run(knockOver(gm, troll, gm.token("Skeleton")));
  return {
    clicks: Math.max(...measured.map(({ clicks }) => clicks)),
    npcClicks: Number(stateOf(npcCard) === "waiting"),
    writes: Math.max(...measured.map(({ writes }) => writes)),
    ...timeRatios(
      "roundTrips",
      measured.map(({ time }) => time),
      ONE_TRIP,
    ),
  };
}

/** The same writes one after another, as a GM would make them. */
async function byHand({ table, gm }, targets) {
  table.resetCounts();
  const watch = startWatch(table);
  const note = await table.until(gm.ChatMessage.create({ content: "Knocked over" }));
  for (const token of targets) {
    await table.until(token.actor.update({ system: { impact: { wounds: { light: 1 } } } }));
    await table.until(token.update({ x: token._source.x + 100 }));
    await table.until(token.actor.toggleStatusEffect("prone", { active: true }));
  }
  await table.until(note.update({ content: "Done" }));
  return { time: watch(), writes: table.counts.writes };
}

export async function manyTargets(seed) {
  const fight = await openFight(seed);
  const { table, gm } = fight;
  const { attacker, targets } = await addField(fight, 21, 0);
  const spansFor = async (struck) => {
    const times = await repeated(WARM_UP + 11, async () => {
      const starts = struck.map((token) => ({ ...token._source }));
      const watch = startWatch(table);
      const card = await table.until(knockOver(gm, attacker, struck));
      const time = watch();
      struck.forEach((token, index) => expectFallen(token, starts[index]));
      await table.run(gm.game.footing.undo(card));
      return time;
    });
    return times.slice(WARM_UP);
  };
  const [one, twenty] = [targets.slice(0, 1), targets.slice(1)];
  const ratios = timeRatios("twentyTargetsRatio", await spansFor(twenty), await spansFor(one));
  const [single, many] = [await byHand(fight, one), await byHand(fight, twenty)];
  return {
    ...ratios,
    baseline: {
      writes: single.writes,
      ...timeRatios("roundTrips", [single.time], ONE_TRIP),
      ...timeRatios("twentyTargetsRatio", [many.time], [single.time]),
    },
  };
}

/** A troll with 200 items fells a skeleton; it is set up again by hand, outside the timing. */
async function blowByBlow(seed) {
  const { table, gm, combat } = await openFight(seed);
  const [troll, skeleton] = [gm.token("Troll"), gm.token("Skeleton")];
  await table.run(
    troll.actor.createEmbeddedDocuments(
      "Item",
      Array.from({ length: 200 }, () => ({ name: "Pebble", type: "gear" })),
    ),
  );
  const [{ x, y }, { impact }] = [skeleton._source, skeleton.actor.toObject().system];
  let blows = 0;
  return async () => {
    const started = cpuNow();
    await table.until(knockOver(gm, troll, skeleton));
    const spent = cpuNow() - started;
    expectFallen(skeleton, { x, y });
    await table.run(
      Promise.all([skeleton.update({ x, y }), skeleton.actor.toggleStatusEffect("prone", { active: false })]),
    );
    await table.run(skeleton.actor.update({ system: { impact } }));
    // Foundry keeps a token's movement until its next turn, so a round must end now and then.
    blows += 1;
    if (blows % BLOWS_PER_ROUND === 0) await table.run(combat.nextRound());
    return spent;
  };
}

/** Two tables take turns, one near its 150th blow and one near its 1,000th, so that noise falls on both alike. */
export async function thousandthBlow(seed) {
  const [young, old] = [await blowByBlow(seed), await blowByBlow(seed)];
  await repeated(125, young);
  await repeated(975, old);
  const pairs = await repeated(51, async () => [await young(), await old()]);
  return { thousandthBlowRatio: median(pairs.map(([, late]) => late)) / median(pairs.map(([early]) => early)) };
}

/** From the footing check to the moment the plan is handed over to be stored. */
export async function tenfoldScene(seed) {
  const fight = await openFight(seed);
  const { table, gm } = fight;
  const fields = [await addField(fight, 19, 500), await addField(fight, 199, 5000)];
  let [started, spent] = [0, 0];
  gm.Hooks.on("footing.preCheck", () => {
    started = cpuNow();
  });
  gm.Hooks.on("preCreateChatMessage", () => {
    spent = cpuNow() - started;
  });
  const plan = async ({ attacker, targets: [target] }) => {
    const start = { ...target._source };
    const card = await table.run(knockOver(gm, attacker, target));
    expectFallen(target, start);
    const time = spent;
    await table.run(gm.game.footing.undo(card));
    return time;
  };
  const pairs = (await repeated(WARM_UP + 31, async () => [await plan(fields[0]), await plan(fields[1])])).slice(
    WARM_UP,
  );
  return { tenfoldSceneRatio: median(pairs.map(([, large]) => large)) / median(pairs.map(([small]) => small)) };
}
