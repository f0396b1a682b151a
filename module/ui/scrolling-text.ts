import type { Card, Run } from "../flow/card/card.ts";
import type { Change } from "../flow/plan/change.ts";
import { translateUi } from "./dom.ts";
import { visibleToken } from "./tokens.ts";

/** A card is applied once per target that answers, and again at each correction. */
const shown = new WeakMap<ChatMessage.Implementation, Set<string>>();

function wordFor(change: Change, { changes = [] }: Run): string | undefined {
  if (change.kind !== "posture" || change.to === change.from || change.to === "standing") return undefined;
  const leftSaddle = changes.some((other) => other.kind === "saddle" && other.who === change.who && !other.to);
  return leftSaddle ? "unhorsed" : change.to;
}

function float(message: ChatMessage.Implementation, card: Card): void {
  const { scene } = canvas;
  if (!canvas.ready || scene?.id !== card.event.scene) return;
  const done = shown.get(message) ?? new Set();
  shown.set(message, done);
  for (const run of card.runs) {
    for (const change of run.changes ?? []) {
      const word = wordFor(change, run);
      const key = `${change.who} ${word}`;
      if (!word || done.has(key)) continue;
      done.add(key);
      const token = visibleToken(scene.tokens.get(change.who));
      if (!token) continue;
      // The token may still be sliding: the word belongs where it ends up.
      const { x, y } = token.document._source;
      const place = token.document.getCenterPoint({ x, y });
      const style = { fontSize: 32, fill: 0xffffff, stroke: 0x000000, strokeThickness: 4 };
      void canvas.interface?.createScrollingText(place, translateUi(`float.${word}`), style);
    }
  }
}

export function registerScrollingText(): void {
  Hooks.on("footing.applied", float);
}
