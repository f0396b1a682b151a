import type { Forecast } from "../../flow/resolve/forecast.ts";
import { type Declaration, forecastOf } from "../../foundry/chat/declare.ts";
import { translate } from "../../foundry/i18n.ts";
import { about } from "../../rules/core/text.ts";
import { type Content, element } from "../dom.ts";
import { oddsBar, oddsLegend } from "../figures.ts";

/** They are worked out at each keystroke. */
const MOST_TARGETS = 8;

function line(forecast: Forecast): Content {
  if ("headline" in forecast) return element("p", "", translate(forecast.headline.text));
  return element(
    "div",
    "",
    element("p", "footing-part", translate(about(forecast.who, "ui.card.target"))),
    oddsBar(forecast.odds),
  );
}

/** How each target is likely to fare. It is for the GM alone, since it tells of what players cannot see. */
export function forecastBlock(declaration: Declaration): Content {
  if (!game.user.isGM || declaration.targets.length === 0) return undefined;
  const forecasts = forecastOf({ ...declaration, targets: declaration.targets.slice(0, MOST_TARGETS) });
  const outcomes = forecasts.flatMap((forecast) => ("odds" in forecast ? forecast.odds.outcomes : []));
  const legend = [...new Map(outcomes.map((outcome) => [outcome.label, outcome])).values()];
  return (
    forecasts.length > 0 &&
    element("div", "footing-preview footing-stack", forecasts.map(line), legend.length > 0 && oddsLegend(legend))
  );
}
