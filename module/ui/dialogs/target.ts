import type { Subject } from "../../foundry/actors/creatures.ts";
import { distinctName } from "../../foundry/actors/namesakes.ts";
import { formatLength } from "../../foundry/i18n.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { candidates, nearestFirst } from "../candidates.ts";
import { element, translateUi } from "../dom.ts";
import { highlightOnHover, pictureOf } from "../tokens.ts";
import { FormDialog } from "./form-dialog.ts";

function targetButton(subject: Subject, metres: number | undefined): HTMLElement {
  const made = element(
    "button",
    { type: "button", class: "footing-target", "data-action": "pick", "data-pick": subject.id ?? "" },
    element("img", { src: pictureOf(subject), "aria-hidden": "true" }),
    element("span", "", distinctName(subject)),
    metres !== undefined && element("span", "footing-soft", formatLength(metres)),
  );
  highlightOnHover(made, subject);
  return made;
}

/**
 * Asks for one of `among`, or of all the creatures that this user can see, nearest first.
 * If any of them `fits`, the rest are left out.
 */
export async function askForTarget(
  from: Subject | undefined,
  among: Subject[] = [],
  fits: (subject: Subject) => boolean = () => true,
): Promise<Subject | undefined> {
  const others = (among.length > 0 ? among : candidates(from)).filter((subject) => subject !== from);
  if (others.length === 0) throw new Refusal(text("refusal.noTarget"));
  const fitting = others.filter(fits);
  const readout = nearestFirst(from, fitting.length > 0 ? fitting : others).map(({ subject, metres }) =>
    targetButton(subject, metres),
  );
  const answer = await FormDialog.ask({
    kind: "target",
    title: translateUi("target.title"),
    icon: "fa-solid fa-crosshairs",
    intro: translateUi(among.length > 0 ? "target.onlyOne" : "target.none"),
    assess: () => ({ rows: [], values: {}, readout }),
  });
  return others.find(({ id }) => id === answer?.pick);
}
