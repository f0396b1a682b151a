// What every rule set says of a creature's health and defences, drawn alike.
import { translate } from "../../foundry/i18n.ts";
import { type Creature, has } from "../../rules/engine/creature.ts";
import { sum, text, withoutZeros } from "../../rules/engine/text.ts";
import { roundFloat } from "../../rules/util/round.ts";
import { element, numeral } from "../../ui/dom.ts";
import { termList } from "../../ui/figures.ts";
import type { Defence, PartView, Presentation } from "../presentation.ts";

function toneOf(share: number): string {
  if (share >= 1) return "good";
  return share > 0.6 ? "fair" : share > 0.34 ? "poor" : "bad";
}

export function healthContext(shown: Presentation, view: PartView): object {
  const { creature, house } = view;
  const { state, toll, notes = [] } = shown.health(view);
  const { value, max } = shown.bars(creature.stats, house).health;
  const isDead = has(creature, "dead");
  const share = isDead ? 0 : Math.min(value / max, 1);
  return {
    state: translate(isDead ? text("condition.dead") : state),
    toll: !isDead && toll && translate(toll),
    notes: isDead ? [] : notes.flatMap((note) => (note ? translate(note) : [])),
    percent: Math.round(share * 100),
    tone: toneOf(share),
    icon: isDead ? "skull" : share > 0.34 ? "heart" : "heart-crack",
    isHurt: !isDead && share < 1,
  };
}

export function footingTile({ saddle, body }: Creature, tile: Omit<Defence, "label">): Defence {
  const label = text(saddle ? "sheet.saddle" : "sheet.footing");
  return body.immune ? { label, hint: text("sheet.body.immune") } : { label, ...tile };
}

export function defenceTiles(shown: Presentation, view: PartView): object[] {
  return shown.defences(view).map(({ label, terms, value, note, hint }) => ({
    label: translate(label),
    value: terms ? numeral(value ?? roundFloat(sum(terms))) : "–",
    usable: !!terms,
    note: note && translate(note),
    tooltip: element(
      "div",
      "footing footing-tooltip",
      element("p", "footing-part", translate(label)),
      terms && termList(withoutZeros(terms)),
      hint && element("p", "", translate(hint)),
    ).outerHTML,
  }));
}
