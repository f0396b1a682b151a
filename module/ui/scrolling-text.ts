import type { Card, Run } from "../flow/card/card.ts";
import { isBeingSet } from "../foundry/actors/statuses.ts";
import { translate } from "../foundry/i18n.ts";
import { text } from "../rules/engine/text.ts";
import { translateUi } from "./dom.ts";
import { visibleToken } from "./tokens.ts";

/** A card is applied once per target that answers, and again at each correction. */
const shown = new WeakMap<ChatMessage.Implementation, Set<string>>();

/** Only the gravest thing that befell a creature floats over it. */
function wordFor(who: string, { changes = [] }: Run): string | undefined {
  const own = changes.filter((change) => change.who === who && change.to !== change.from);
  const conditions = own.flatMap((change) => (change.kind === "condition" && change.to ? change.condition : []));
  const posture = own.flatMap((change) => (change.kind === "posture" && change.to !== "standing" ? change.to : []))[0];
  const leftSaddle = own.some((change) => change.kind === "saddle" && !change.to);
  const grave = (["dead", "unconscious", "hanging"] as const).find((each) => conditions.includes(each));
  if (posture && !grave) return translateUi(`float.${leftSaddle ? "unhorsed" : posture}`);
  const condition = grave ?? conditions[0];
  return condition && translate(text(`condition.${condition}`));
}

function float(message: ChatMessage.Implementation, card: Card): void {
  const { scene } = canvas;
  if (!canvas.ready || scene?.id !== card.event.scene) return;
  const done = shown.get(message) ?? new Set();
  shown.set(message, done);
  for (const run of card.runs) {
    for (const { who } of run.changes ?? []) {
      const word = wordFor(who, run);
      const key = `${who} ${word}`;
      if (!word || done.has(key)) continue;
      done.add(key);
      const token = visibleToken(scene.tokens.get(who));
      if (!token) continue;
      // The token may still be sliding: the word belongs where it ends up.
      const { x, y } = token.document._source;
      const place = token.document.getCenterPoint({ x, y });
      const style = { fontSize: 32, fill: 0xffffff, stroke: 0x000000, strokeThickness: 4 };
      void canvas.interface?.createScrollingText(place, word, style);
    }
  }
}

/** Foundry would float the name of each status that Footing sets or clears, one on top of the other. */
function silence({ parent, statuses }: ActiveEffect.Implementation, options: object): void {
  if (parent instanceof Actor && [...statuses].some((id) => isBeingSet(parent, id)))
    Object.assign(options, { animate: false });
}

export function registerScrollingText(): void {
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => silence(effect, options));
  Hooks.on("preDeleteActiveEffect", silence);
  Hooks.on("footing.applied", float);
}
