import type { Mark } from "../../rules/mechanics/toll.ts";
import { about } from "../../rules/engine/text.ts";
import { type Content, element, icon } from "../dom.ts";
import type { Reader } from "./reader.ts";
import type { Fate } from "./summary.ts";

const ICONS: Record<Mark["kind"], string> = {
  wound: "droplet",
  healed: "plus",
  points: "bolt",
  pain: "bolt-lightning",
  pushed: "angles-right",
  fell: "angles-down",
  posture: "person-falling",
  status: "circle-exclamation",
  injury: "bone",
  out: "skull",
};

export function mark(kind: string, symbol: string, words: Content): HTMLElement {
  return element("span", `footing-mark ${kind}`, icon(symbol), element("span", "", words));
}

function gauge({ who, health }: Fate, reader: Reader): Content {
  if (!health) return undefined;
  const label = reader.plain(about(who, "toll.now", { health: health.text }));
  return element(
    "span",
    { class: `footing-health ${health.tone}`, role: "img", "aria-label": label, "data-tooltip-text": label },
    icon("heart"),
    element("span", { class: "footing-gauge", style: `--left:${Math.max(0, health.left)}` }),
    reader.plain(health.text),
  );
}

/** A row for each creature. That of `unnamed`, whom the headline is about, needs no name. */
export function markRows(fates: Fate[], reader: Reader, unnamed: string | undefined): Content {
  return fates.map((fate) =>
    element(
      "span",
      "footing-marks",
      fate.who !== unnamed && element("b", "", reader.nodes(about(fate.who, "ui.card.target"))),
      fate.marks.map(({ kind, tone = "", text }) => mark(`${kind} ${tone}`, ICONS[kind], reader.nodes(text))),
      gauge(fate, reader),
    ),
  );
}
