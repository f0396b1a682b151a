import { creatureOf } from "../../foundry/creatures.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { element, uiWords } from "../dom.ts";
import { highlightOnHover, type TokenDoc, visibleToken } from "../tokens.ts";
import { FormDialog } from "./form-dialog.ts";

function centreDistance(from: TokenDoc | undefined, to: TokenDoc): number {
  const [a, b] = [from?.object?.center, to.object?.center];
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
}

function visibleCreatures(): TokenDoc[] {
  const tokens = canvas.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  return tokens.filter((token) => visibleToken(token) && creatureOf(token));
}

function targetButton(token: TokenDoc, from: TokenDoc | undefined): HTMLElement {
  const grid = token.parent?.grid;
  const distance = from && grid && Math.round((centreDistance(from, token) / grid.size) * grid.distance * 10) / 10;
  const made = element(
    "button",
    { type: "button", class: "footing-target", "data-action": "pick", "data-pick": token.id ?? "" },
    element("img", { src: token.texture.src ?? undefined, "aria-hidden": "true" }),
    element("span", "", token.name),
    !!distance && element("span", "footing-soft", `${distance} ${grid?.units}`),
  );
  highlightOnHover(made, token);
  return made;
}

/** Asks for one of `among`, or of all the creatures that this user can see, nearest first. */
export async function askForTarget(from: TokenDoc | undefined, among: TokenDoc[] = []): Promise<TokenDoc | undefined> {
  const candidates = (among.length > 0 ? among : visibleCreatures())
    .filter((token) => token !== from)
    .toSorted((a, b) => centreDistance(from, a) - centreDistance(from, b));
  if (candidates.length === 0) throw new Refusal(text("refusal.noTarget"));
  const readout = candidates.map((token) => targetButton(token, from));
  const answer = await FormDialog.ask({
    kind: "target",
    title: uiWords("target.title"),
    icon: "fa-solid fa-crosshairs",
    intro: uiWords(among.length > 0 ? "target.onlyOne" : "target.none"),
    assess: () => ({ rows: [], values: {}, readout }),
  });
  return candidates.find((token) => token.id === answer?.pick);
}
