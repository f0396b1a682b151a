// The entry of `self-check.mjs`.
import { isScratch, type Result, type Tools } from "../types.ts";
import { ledge, pushes, riding, walking, walls } from "./board.ts";
import { expectSame, expectSoon, hookCalls, Skip, tools } from "./expect.ts";
import { blow, combat, dice, statuses, unlinkedToken } from "./fight.ts";
import { compendiums, dialog, hud, sheets } from "./interface.ts";
import { createActors, createScenes, GRIDS, type GridName, removeScratch } from "./scratch.ts";

const PATIENCE_MS = 60_000;
/** Footing listens to these, and a whole run sets off each of them. */
const DOCUMENT_HOOKS = [
  ...["Actor", "Item", "ChatMessage", "Token"].map((name) => `preUpdate${name}`),
  ...["Actor", "ChatMessage", "Token", "Combat"].map((name) => `update${name}`),
  ...["ActiveEffect", "ChatMessage", "Token", "Combat"].flatMap((name) => [`create${name}`, `delete${name}`]),
  "preCreateActiveEffect",
  "deleteActor",
];

type Check = [label: string, make: () => Promise<void>];

function named(id: string, make: Check[1], what?: string): Check {
  return [tools.words(`selfCheck.check.${id}`, { what: { plain: what ? tools.words(what) : "" } }), make];
}

function allChecks(): Check[] {
  const grids = Object.keys(GRIDS) as GridName[];
  const simple = (checks: Record<string, Check[1]>): Check[] =>
    Object.entries(checks).map(([id, make]) => named(id, make));
  return [
    ...simple({ compendiums, actors: createActors, scenes: createScenes, sheets, dialog, dice }),
    ...grids.map((grid) => named("pushes", () => pushes(grid), `selfCheck.grid.${grid}`)),
    ...grids.toReversed().map((grid) => named("walls", () => walls(grid), `selfCheck.grid.${grid}`)),
    ...simple({ ledge, walking, riding, hud, unlinkedToken, statuses }),
    ...Object.keys(tools.footing().ruleSets).map((id) => named("blow", () => blow(id), `${id}.name`)),
    ...simple({ combat }),
  ];
}

/** Two tabs would work on the same scratch documents, and only the writer can finish a card without asking. */
async function writer(): Promise<void> {
  tools.checkOnWriter();
  await expectSoon("", tools.isWriter, true).catch(() => {
    throw new Error(tools.words("selfCheck.notWriter"));
  });
}

function inTime(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(tools.words("selfCheck.timedOut"))), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The message and the line of Footing's script, without the server's address. */
function detailOf(error: unknown): string {
  const { message = String(error), stack = "" } = error instanceof Error ? error : {};
  const [line] = /(footing|self-check)\.mjs[^:]*:\d+/.exec(stack) ?? [];
  const place = line?.startsWith("footing") ? ` (${line})` : "";
  return `${message}${place}`.replace(/\w+:\/\/[^/\s]+/g, "").replace(/\s+/g, " ");
}

async function attempt([label, make]: Check): Promise<Result> {
  try {
    // Foundry logs an error in a hook's handler and carries on, so it would otherwise pass unseen.
    const logged = await hookCalls<[string, Error | undefined]>("error", () => inTime(make()));
    const own = logged.find(([, error]) => error?.stack?.includes("footing.mjs"));
    if (own) throw own[1];
    return { label, outcome: "passed" };
  } catch (error) {
    return { label, outcome: error instanceof Skip ? "skipped" : "failed", detail: detailOf(error) };
  }
}

export function sweep(lent: Tools): Promise<void> {
  Object.assign(tools, lent);
  return removeScratch();
}

export async function runChecks(lent: Tools, onResult: (result: Result) => void): Promise<void> {
  Object.assign(tools, lent);
  const viewed = canvas.scene;
  const first = await attempt(named("writer", () => writer().then(removeScratch)));
  onResult(first);
  if (first.outcome !== "passed") return;
  const unheard = new Set(DOCUMENT_HOOKS);
  const listeners = DOCUMENT_HOOKS.map((hook) => Hooks.on(hook as "ready", () => void unheard.delete(hook)));
  for (const check of allChecks()) onResult(await attempt(check));
  const leave = async (): Promise<void> => {
    try {
      // If another GM has activated a scene meanwhile, this tab is there already.
      if (canvas.scene && isScratch(canvas.scene)) await viewed?.view();
    } finally {
      await removeScratch();
    }
  };
  onResult(await attempt(named("cleanUp", leave)));
  DOCUMENT_HOOKS.forEach((hook, index) => Hooks.off(hook as "ready", listeners[index] ?? 0));
  onResult(await attempt(named("hooks", async () => expectSame("Hooks", [...unheard], []))));
}
