// Which adapter serves this world.
import { warn } from "../foundry/i18n.ts";
import type { Adapter } from "./adapter.ts";
import { generic } from "./hosts/generic.ts";
import { dnd5e } from "./hosts/dnd5e.ts";
import { worldOfDarkness } from "./hosts/world-of-darkness.ts";
import { noticeUnrecognised } from "./notice.ts";

/** By the game system's id. */
const HOSTS: Record<string, Adapter> = { dnd5e, worldofdarkness: worldOfDarkness };

let chosen: Adapter | undefined;

/** The game system's own adapter, if it has one, and the generic one. */
export function adapters(): Adapter[] {
  const own = HOSTS[game.system.id];
  return own ? [own, generic] : [generic];
}

/** It goes by the data, not by a version number. Every client has the same actors, so all choose alike. */
function recognises({ read, lifeless = [] }: Adapter): boolean {
  const creatures = game.actors.filter(({ type }) => !lifeless.includes(type));
  return creatures.length === 0 || creatures.some((actor) => read(actor) !== undefined);
}

export function activeAdapter(): Adapter {
  chosen ??= adapters().find(recognises) ?? generic;
  return chosen;
}

export function registerChoice(): void {
  const chooseAgain = (): void => {
    chosen = undefined;
    if (activeAdapter() !== adapters()[0]) noticeUnrecognised().catch(warn);
  };
  for (const hook of ["ready", "createActor", "deleteActor"] as const) Hooks.on(hook, chooseAgain);
}
