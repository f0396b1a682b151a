import { Hooks } from "../client/hooks.ts";
import { batched } from "./dom.ts";

/** Draws now, and again after each change to one of the kinds of document or each of the other hooks. */
export function watch(draw: () => void, documentNames: string[], otherHooks: string[] = []): () => void {
  const redraw = batched(draw);
  const changes = documentNames.flatMap((name) => ["create", "update", "delete"].map((verb) => verb + name));
  for (const hook of [...changes, ...otherHooks]) Hooks.on(hook, redraw);
  redraw();
  return redraw;
}
