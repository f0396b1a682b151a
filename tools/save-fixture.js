// Saves a world in mid-fight for each rule set and each companion host, for the tests of later versions to open.
import { existsSync } from "node:fs";
import { GAMES } from "./fixtures/games.js";
import { playWorld } from "./fixtures/play.js";
import { write } from "./package/files.ts";

const worlds = new Map();
for (const game of GAMES) worlds.set(game.name, await playWorld(game));

// The higher of the formats that the build has just stored, for actors and for cards.
const { Actor, ChatMessage } = worlds.get("impact");
const format = Math.max(
  ...Actor.map(({ system }) => system.formatVersion),
  ...ChatMessage.map(({ flags }) => flags.footing?.card?.format ?? 0),
);

for (const [name, world] of worlds) {
  const path = `tests/fixtures/world-format-${format}-${name}.json`;
  if (existsSync(path)) {
    console.log(`${path} exists already. It stands for worlds that were saved then, so it is kept.`);
  } else {
    write(path, `${JSON.stringify(world)}\n`);
    console.log(`Saved ${path}.`);
  }
}
