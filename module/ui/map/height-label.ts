// A token in a pit or on a platform has no elevation of its own, so its height is written where Foundry writes that.
import { baseOf, floorUnder, heightOf } from "../../board/floors.ts";
import { marksOf } from "../../foundry/board/marking.ts";
import { readBoard } from "../../foundry/board/read.ts";
import { signedLength } from "../dom.ts";

const CHANGES = ["Token", "Region", "RegionBehavior", "ActiveEffect"].flatMap((name) =>
  ["create", "update", "delete"].map((change) => change + name),
);

/** By token id, on the scene in view. They come from where a token is, so a drag over a trap gives nothing away. */
let labels = new Map<string, string>();
let isDue = false;

const differ = (a: number, b: number): boolean => Math.abs(a - b) > 0.01;

function labelsOn(scene: Scene): Map<string, string> {
  const found = new Map<string, string>();
  if (!scene.regions.some((region) => marksOf(region).length > 0)) return found;
  const board = readBoard(scene);
  const viewedLevel = game.release.generation >= 14 ? (canvas as { level?: { id: string } }).level?.id : undefined;
  for (const piece of board.pieces.values()) {
    // The floor is asked first, which spares reading most actors. A mount speaks for its rider.
    if (piece.mount || !differ(floorUnder(board, piece).metres, piece.elevationMetres)) continue;
    const metres = heightOf(board, piece);
    if (!differ(metres, piece.elevationMetres)) continue;
    found.set(piece.id, signedLength(metres - baseOf(board, viewedLevel), scene));
  }
  return found;
}

function review(): void {
  isDue = false;
  const [before, scene] = [labels, canvas.ready && canvas.scene];
  labels = scene ? labelsOn(scene) : new Map();
  for (const id of new Set([...before.keys(), ...labels.keys()])) {
    if (scene && before.get(id) !== labels.get(id))
      scene.tokens.get(id)?.object?.renderFlags.set({ refreshTooltip: true });
  }
}

function reviewSoon(): void {
  if (!isDue) Promise.resolve().then(review).catch(console.error);
  isDue = true;
}

/** After Foundry has written its own words. They are seen and hidden with the token. */
function write({ document, tooltip }: foundry.canvas.placeables.Token): void {
  const label = labels.get(document.id ?? "");
  if (label && tooltip) tooltip.text = label;
}

export function registerHeightLabels(): void {
  for (const hook of [...CHANGES, "updateActor", "updateScene", "canvasReady"]) Hooks.on(hook as "ready", reviewSoon);
  Hooks.on("canvasTearDown", () => labels.clear());
  Hooks.on("refreshToken", write);
}
