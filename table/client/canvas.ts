/** `canvas`, less the drawing: it knows the scene that this tab views and no other. */
import { DEFAULT_LEVEL } from "../hierarchy.ts";
import { isV14, send } from "./connection.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import { game } from "./game.ts";
import type { Grid } from "./grid.ts";
import { Hooks } from "./hooks.ts";
import { Token } from "./placeable.ts";
import { undoHistory } from "./undo-history.ts";

const placeables = new Map<string, Token>();

const tokens = {
  _controlled: new Set<Token>(),
  get placeables(): Token[] {
    return [...placeables.values()];
  },
  get controlled(): Token[] {
    return [...tokens._controlled];
  },
  get: (id: string): Token | undefined => placeables.get(id),
  undoHistory,
  releaseAll(): void {
    for (const token of tokens.controlled) token.release();
  },
  setTargets(ids: Iterable<string>): void {
    game.user._target([...ids]);
    announceActivity();
  },
  _add(document: TokenDocument): void {
    placeables.set(document.id, new Token(document));
  },
  _remove(token: Token): void {
    token.release();
    for (const user of game.users) user._target(user.targets.ids.filter((id) => id !== token.id));
    placeables.delete(token.id);
    token._animate({ animate: false });
  },
};

export const canvas = {
  ready: false,
  scene: null as Scene | null,
  tokens,
  interface: undefined as unknown,
  hud: undefined as unknown,
  /** The table shows all levels at once, and calls the first the one in view. */
  get level(): { id: string } | null | undefined {
    return isV14() ? canvas.scene && { id: DEFAULT_LEVEL } : undefined;
  },
  get grid(): Grid | null {
    return canvas.scene?.grid ?? null;
  },
  get dimensions(): Scene["dimensions"] | null {
    return canvas.scene?.dimensions ?? null;
  },
};

/** Tells the other tabs what this one views and targets. */
export function announceActivity(): void {
  send({ type: "activity", sceneId: canvas.scene?.id ?? null, targets: game.user.targets.ids });
}

export function viewScene(scene: Scene | null): void {
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  for (const token of tokens.placeables) tokens._remove(token);
  canvas.scene = scene;
  canvas.ready = scene !== null;
  game.user.viewedScene = scene?.id ?? null;
  for (const token of scene?.tokens ?? []) tokens._add(token);
  announceActivity();
  if (scene) Hooks.callAll("canvasReady", canvas);
}
