// "Know before you strike": where a push would end, as far as the one who strikes can see.
import type { Rules } from "../../rules/engine/rule-set.ts";
import type { Board } from "../../board/types.ts";
import type { GameEvent } from "../../rules/engine/event.ts";
import type { Surroundings } from "../../rules/engine/play.ts";
import { obstacleOf } from "../../rules/mechanics/pushes.ts";
import { Replay } from "../../rules/engine/replay.ts";
import { about, type Text } from "../../rules/engine/text.ts";
import { Draft } from "../plan/draft.ts";
import type { Layout } from "../plan/layout.ts";
import { push } from "../plan/pushes.ts";
import { actionOf } from "./scripts.ts";

/** A sentence for each target whose push would meet something. Unseen creatures are not in the way. */
export function pushesAhead(
  { ruleSet, house }: Rules,
  event: GameEvent,
  draft: Surroundings,
  isUnseen: (id: string) => boolean,
): Text[] {
  if (!(draft instanceof Draft) || event.targets.length === 0) return [];
  const pieces = new Map([...draft.board.pieces].filter(([id]) => !isUnseen(id)));
  const board: Board = Object.create(draft.board, { pieces: { value: pieces } });
  const reader = { measure: (metres: number) => draft.reader.measure(metres), isHidden: isUnseen };
  const layout: Layout = { board, reader, origin: draft.origin, creature: (id) => draft.creature(id) };
  const action = actionOf(ruleSet, event.action);
  return event.targets.flatMap((who) => {
    const creature = pieces.has(who) ? draft.creature(who) : undefined;
    const by = creature && ruleSet.likelyPush?.(new Replay({ event, action, house, surroundings: draft, target: who }));
    if (!creature || !by) return [];
    // Whether it can be pushed at all is on its sheet, which the reader may not know.
    const move = push(layout, { ...creature, body: { ...creature.body, immune: false } }, { kind: "push", ...by });
    const { obstacle, args } = obstacleOf(move.push ?? { metres: 0 });
    const depth = move.brink?.depth;
    if (depth) return about(who, "push.ahead.fall", { length: depth.text });
    return obstacle ? about(who, `push.ahead.${obstacle}`, args) : [];
  });
}
