import { clone } from "../data.ts";
import { ADVENTURE_FIELDS } from "../hierarchy.ts";
import type { Data, Source, WorldData } from "../protocol.ts";
import { ASSISTANT_ROLE, OWNER_LEVEL, SEATS } from "../seats.ts";
import type { Package } from "./packages.ts";

/** Four users, and a GM who has seen the system's welcome. */
export function emptyWorld(system: Package): WorldData {
  return {
    User: SEATS.map(({ seat: _seat, ...user }) => user),
    Setting: [{ _id: "welcomed00000000", key: `${system.manifest.id}.welcomed`, value: "true" }],
  };
}

/** The system's Adventure, with its first scene active and its characters dealt to the players. */
export function sampleWorld(system: Package): WorldData {
  const world = emptyWorld(system);
  const adventure = system.packs.find((pack) => pack.type === "Adventure")?.documents[0];
  for (const [name, field] of Object.entries(ADVENTURE_FIELDS)) {
    world[name] = clone((adventure?.[field] ?? []) as Source[]);
  }
  world.Scene?.forEach((scene, index) => (scene.active = index === 0));
  const characters = world.Actor?.filter((actor) => actor.type === "character") ?? [];
  for (const player of world.User?.filter((user) => Number(user.role) < ASSISTANT_ROLE) ?? []) {
    const character = characters.shift();
    if (!character) break;
    player.character = character._id;
    character.ownership = { ...(character.ownership as Data), [player._id]: OWNER_LEVEL };
  }
  return world;
}
