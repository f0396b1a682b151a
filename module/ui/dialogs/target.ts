import type { TokenDoc } from "../../foundry/board/source.ts";
import { surroundingsOf } from "../../foundry/board/scene-reader.ts";
import { creatureOf } from "../../foundry/actors/creatures.ts";
import { Refusal, text } from "../../rules/core/text.ts";
import { element, translateUi } from "../dom.ts";
import { highlightOnHover, visibleToken } from "../tokens.ts";
import { FormDialog } from "./form-dialog.ts";

function visibleCreatures(): TokenDoc[] {
  const tokens = canvas.ready ? (canvas.scene?.tokens.contents ?? []) : [];
  return tokens.filter((token) => visibleToken(token) && creatureOf(token));
}

function targetButton(token: TokenDoc, metres: number | undefined): HTMLElement {
  const made = element(
    "button",
    { type: "button", class: "footing-target", "data-action": "pick", "data-pick": token.id ?? "" },
    element("img", { src: token.texture.src ?? undefined, "aria-hidden": "true" }),
    element("span", "", token.name),
    metres !== undefined &&
      element("span", "footing-soft", translateUi("target.metres", { metres: Math.round(metres * 10) / 10 })),
  );
  highlightOnHover(made, token);
  return made;
}

/** Asks for one of `among`, or of all the creatures that this user can see, nearest first. */
export async function askForTarget(from: TokenDoc | undefined, among: TokenDoc[] = []): Promise<TokenDoc | undefined> {
  const around = from?.parent && surroundingsOf(from.parent);
  const candidates = (among.length > 0 ? among : visibleCreatures())
    .filter((token) => token !== from)
    .map((token) => ({ token, metres: around?.distance(from?.id ?? "", token.id ?? "").metres }))
    .toSorted((a, b) => (a.metres ?? 0) - (b.metres ?? 0));
  if (candidates.length === 0) throw new Refusal(text("refusal.noTarget"));
  const readout = candidates.map(({ token, metres }) => targetButton(token, metres));
  const answer = await FormDialog.ask({
    kind: "target",
    title: translateUi("target.title"),
    icon: "fa-solid fa-crosshairs",
    intro: translateUi(among.length > 0 ? "target.onlyOne" : "target.none"),
    assess: () => ({ rows: [], values: {}, readout }),
  });
  return candidates.find(({ token }) => token.id === answer?.pick)?.token;
}
