import type { Card, Run } from "../flow/card/card.ts";
import type { Change } from "../flow/plan/change.ts";
import { isBeingSet, statusId } from "../foundry/actors/statuses.ts";
import { translateUi } from "./dom.ts";
import { visibleToken } from "./tokens.ts";

/** A card is applied once per target that answers, and again at each correction. */
const shown = new WeakMap<ChatMessage.Implementation, Set<string>>();

const FELLING = ["dead", "unconscious"];

function wordFor(change: Change, { changes = [] }: Run): string | undefined {
  if (change.kind !== "posture" || change.to === change.from || change.to === "standing") return undefined;
  const own = changes.filter(({ who }) => who === change.who);
  // Foundry floats the name of what felled him.
  if (own.some((other) => other.kind === "condition" && other.to && FELLING.includes(other.condition)))
    return undefined;
  const leftSaddle = own.some((other) => other.kind === "saddle" && !other.to);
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

/** Foundry floats each status that comes or goes. A change of posture keeps that word only when it is a rise to the feet. */
function silencePosture({ parent, statuses }: ActiveEffect.Implementation, options: object, isCreated: boolean): void {
  if (!(parent instanceof Actor)) return;
  const postures = [statusId("prone"), statusId("kneeling")];
  const own = postures.find((id) => statuses.has(id) && isBeingSet(parent, id));
  const staysDown =
    isCreated || postures.some((id) => id !== own && (isBeingSet(parent, id) || parent.statuses.has(id)));
  if (own && staysDown) Object.assign(options, { animate: false });
}

export function registerScrollingText(): void {
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => silencePosture(effect, options, true));
  Hooks.on("preDeleteActiveEffect", (effect, options) => silencePosture(effect, options, false));
  Hooks.on("footing.applied", float);
}
