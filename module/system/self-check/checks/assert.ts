import { pause } from "../../../foundry/writer/election.ts";
import { requestQueue } from "../../../foundry/writer/foundry-ports.ts";
import { isEqual } from "../../../rules/util/paths.ts";
import { localize } from "../../sheets/rows.ts";

const SETTLING_MS = 5000;

/** Thrown by a check that cannot be made here. */
export class Skip extends Error {}

/** On a broken host the writer may be stuck for good, which must not keep the run from cleaning up. */
export function writerAtRest(): Promise<void> {
  return Promise.race([requestQueue.queue(async () => {}), pause(SETTLING_MS / 2)]);
}

/** `what` names the member of Foundry's API that is at fault if the two differ. */
export function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (isEqual(found, wanted)) return;
  const shown = (value: unknown): { plain: string } => ({ plain: `${JSON.stringify(value)}`.slice(0, 200) });
  throw new Error(
    localize("selfCheck.mismatch", { what: { plain: what }, found: shown(found), wanted: shown(wanted) }),
  );
}

/** For what follows a write without anybody awaiting it. */
export async function expectSoon(what: string, read: () => unknown, wanted: unknown): Promise<void> {
  const deadline = Date.now() + SETTLING_MS;
  while (!isEqual(read(), wanted) && Date.now() < deadline) await pause(50);
  expectSame(what, read(), wanted);
}

/** The arguments of each call of a hook during `work`. */
export async function hookCalls<Call>(hook: string, work: () => Promise<unknown>): Promise<Call[]> {
  const calls: Call[] = [];
  const id = Hooks.on(hook as "ready", (...given: unknown[]) => void calls.push(given as Call));
  try {
    await work();
  } finally {
    Hooks.off(hook as "ready", id);
  }
  return calls;
}
