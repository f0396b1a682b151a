// Which adapter serves this world.
import { warn } from "../foundry/i18n.ts";
import { Failure, Refusal, text } from "../rules/engine/text.ts";
import type { Adapter } from "./adapter.ts";
import { checkAdapter } from "./check-adapter.ts";
import { generic } from "./hosts/generic.ts";
import { noticeFault, noticeUnrecognised } from "./notice.ts";

let host: Adapter | undefined;
let isOpen = true;
let isSwitchedOff = false;
let chosen: Adapter | undefined;

/** Of several for this game system, the last that is well formed serves. Tells whether this one was taken. */
export function registerHost(adapter: unknown): boolean {
  const system = (adapter as Partial<Adapter> | undefined)?.system;
  if (typeof system === "string" && system !== game.system.id) return false;
  try {
    if (!isOpen) throw new Refusal(text("companion.adapter.late"));
    host = checkAdapter(adapter);
    return true;
  } catch (error) {
    noticeFault("refused", adapter, error);
    return false;
  }
}

/** The game system's own adapter, if it has one, and the generic one. */
export function adapters(): Adapter[] {
  return host ? [host, generic] : [generic];
}

/** It lasts until this tab is reloaded. The generic adapter has nothing to fall back on, so it stays. */
function switchOff(adapter: Adapter, error: unknown): void {
  if (adapter === generic) return warn(error);
  if (!isSwitchedOff) noticeFault("switchedOff", adapter, error);
  [isSwitchedOff, chosen] = [true, generic];
}

/** Runs an adapter's own code. Gives nothing if that throws. */
export function attempt<Result>(adapter: Adapter, call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    switchOff(adapter, error);
    return undefined;
  }
}

/** It goes by the data, not by a version number. Every client has the same actors, so all choose alike. */
function recognises(adapter: Adapter): boolean {
  const creatures = game.actors.filter(({ type }) => !adapter.lifeless?.includes(type));
  return creatures.length === 0 || creatures.some((actor) => attempt(adapter, () => adapter.read(actor)));
}

export function activeAdapter(): Adapter {
  chosen ??= host && recognises(host) && !isSwitchedOff ? host : generic;
  return chosen;
}

function listen(adapter: Adapter): void {
  const isRefusal = (error: unknown): boolean => error instanceof Refusal && !(error instanceof Failure);
  const failed = (error: unknown): void => (isRefusal(error) ? warn(error) : switchOff(adapter, error));
  attempt(adapter, () =>
    adapter.listen?.((handler) => (...args) => {
      const run = async (): Promise<unknown> => activeAdapter() === adapter && handler(...args);
      run().catch(failed);
    }),
  );
}

/** None can be added after this. */
export function startAdapters(): void {
  isOpen = false;
  const chooseAgain = (): void => {
    chosen = undefined;
    if (host && activeAdapter() !== host && !isSwitchedOff) noticeUnrecognised().catch(warn);
  };
  for (const hook of ["ready", "createActor", "deleteActor"] as const) Hooks.on(hook, chooseAgain);
  for (const adapter of adapters()) listen(adapter);
}
