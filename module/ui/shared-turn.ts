// In the GM's tracker, the first of several like creatures has the buttons for them all.
import { alike, leaderOf, sharersOf, shareTurn } from "../foundry/actors/shared-turns.ts";
import { riderOf } from "../foundry/board/mounts.ts";
import { translate, warn } from "../foundry/i18n.ts";
import { text } from "../rules/engine/text.ts";
import { button, element, icon } from "./dom.ts";
import { groupButtons } from "./together.ts";

function shareButton(combat: Combat.Implementation, member: Combatant.Implementation, count: number): HTMLElement {
  const shares = sharersOf(combat, member).length < count;
  const onClick = (event: MouseEvent): void => {
    event.stopPropagation();
    shareTurn(combat, member, shares).catch(warn);
  };
  const label = translate(shares ? text("horde.share", { count }) : text("horde.unshare"));
  return button({ "data-footing-share": `${shares}` }, onClick, icon(shares ? "link" : "link-slash"), label);
}

export function sharedTurnRow(
  combat: Combat.Implementation,
  member: Combatant.Implementation,
): HTMLElement | undefined {
  const kind = game.user.isGM ? alike(combat, member) : [];
  // A ridden mount has no turn to share.
  if (kind.filter(({ token }) => token && !riderOf(token)).length < 2) return undefined;
  const sharers = sharersOf(combat, member);
  const buttons = [
    leaderOf(sharers) === member && groupButtons(sharers.flatMap(({ token }) => token ?? [])),
    leaderOf(kind) === member && shareButton(combat, member, kind.length),
  ];
  const row = element("div", "footing footing-shared-turn", buttons);
  return row.childElementCount > 0 ? row : undefined;
}
