import { touch } from "./surface.ts";

type Handler = (...args: never[]) => unknown;
interface Entry {
  id: number;
  handler: Handler;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let lastId = 0;

function add(hook: string, handler: Handler, once: boolean): number {
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, handler, once }]);
  return lastId;
}

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.handler(...(args as never[]));
  } catch (error) {
    if (hook !== "error") Hooks.callAll("error", "Hooks.#call", error, { hook });
    return console.error(`Error thrown in a handler of the hook "${hook}"`, error);
  }
}

/** Handlers are never awaited, and one that throws is logged and passed over. */
export const Hooks = {
  on(hook: string, handler: Handler): number {
    touch(`hook:${hook}`, Hooks.on);
    return add(hook, handler, false);
  },
  once(hook: string, handler: Handler): number {
    touch(`hook:${hook}`, Hooks.once);
    return add(hook, handler, true);
  },
  off(hook: string, which: number | Handler): void {
    entries.set(hook, entries.get(hook)?.filter(({ id, handler }) => id !== which && handler !== which) ?? []);
  },
  call(hook: string, ...args: unknown[]): boolean {
    return (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false);
  },
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
};
