import { SEATS } from "../../table/seats.ts";
import { openTable } from "../support/headless.js";

export const id = (name) => name.padEnd(16, "0");

const token = (name, actor, x, more) => ({ _id: id(name), name, actorId: id(actor), x, y: 500, ...more });

/** A hero whom the first player owns, two unlinked rats, and a wall to the right of them all. */
function world(grid) {
  const tokens = [
    token("Hero", "Hero", 300, { actorLink: true }),
    token("RatA", "Rat", 500),
    token("RatB", "Rat", 600),
  ];
  const walls = [{ _id: id("Wall"), c: [800, 0, 800, 2000] }];
  return {
    Actor: [
      { _id: id("Hero"), name: "Hero", type: "creature", ownership: { [SEATS[2]._id]: 3 } },
      { _id: id("Rat"), name: "Rat", type: "creature", items: [{ _id: id("Tail"), name: "Tail", type: "thing" }] },
    ],
    Scene: [
      { _id: id("Yard"), name: "Yard", active: true, grid, tokens, walls },
      { _id: id("Cellar"), name: "Cellar" },
    ],
  };
}

/** The table under a tiny system of its own, with a GM and a player seated. */
export async function openProbe({ grid, ...options } = {}) {
  const table = await openTable({ system: "tests/table/probe", world: world(grid), latency: 100, ...options });
  return { table, gm: await table.join("gm"), player: await table.join("player1") };
}

/** The arguments of each call of a hook in a tab, from now on. */
export function heard(tab, hook) {
  const calls = [];
  tab.Hooks.on(hook, (...args) => void calls.push(args));
  return calls;
}
