// The fifth edition's own pushes and falls, after the SRD. The hit or the failed save before each is dnd5e's affair.
import { fell } from "../../rules/mechanics/aftermath.ts";
import { isHelpless } from "../../rules/engine/creature.ts";
import { type Field, flagField, numberField } from "../../rules/engine/field.ts";
import type { Play, Script, View } from "../../rules/engine/play.ts";
import type { Action } from "../../rules/engine/rule-set.ts";
import { about, text } from "../../rules/engine/text.ts";
import { type Dnd5eTypes, LARGE, MEDIUM, sizeRank } from "./dnd5e-creature.ts";
import { save } from "./dnd5e-saves.ts";

export const LONGEST_PUSH_FEET = 300;
const CELL_FEET = 5;

export const metresOf = (feet: number): number => feet * 0.3048;

const feetField = (initial: number, max: number): Field =>
  numberField("feet", "dnd5e.field.feet", initial, { min: 0, max });
const dcField = (initial: number): Field => numberField("dc", "dnd5e.field.dc", initial, { min: 0, max: 100, step: 1 });

function* pushAway(play: Play<Dnd5eTypes>): Script {
  const { id: who, saddle, body, stats } = play.target;
  let feet = play.ruled<number>(feetField(Number(play.event.inputs.feet), LONGEST_PUSH_FEET));
  const isPushedOff = saddle && feet > 0 && (!body.immune || stats.onlyNeverProne);
  if (isPushedOff) {
    play.cause({ kind: "dismount", who });
    feet -= CELL_FEET;
  }
  if (feet > 0 || !isPushedOff) play.push(who, { metres: metresOf(feet), evenIfImmune: !!stats.onlyNeverProne });
  play.headline({ text: about(who, isPushedOff ? "dnd5e.pushedOff" : "push.headline.pushed"), tone: "poor" });
}

/** A rider who is knocked prone leaves the saddle with no further save: one fall takes one roll. */
function* knockProne(play: Play<Dnd5eTypes>, dc?: number): Script {
  const { id: who, posture, body } = play.target;
  if (posture === "prone" || body.immune)
    return play.headline({ text: about(who, body.immune ? "dnd5e.neverProne" : "dnd5e.alreadyProne"), tone: "fair" });
  if (isHelpless(play.target)) return play.headline({ text: about(who, "check.alreadyDown"), tone: "fair" });
  if (dc !== undefined && (yield* save(play, "topple", who, dc)))
    return play.headline({ text: about(who, "dnd5e.staysUp"), tone: "good" });
  play.headline({ text: about(who, play.target.saddle ? "dnd5e.fallsOff" : "dnd5e.knockedProne"), tone: "bad" });
  fell(play, who);
}

interface MoveRule {
  /** The switch in the house rules. */
  under: "masteries" | "ownPushes";
  fields: Field[];
  /** The largest size that it works on. */
  largest?(view: View<Dnd5eTypes>): number;
  effect(play: Play<Dnd5eTypes>): Script;
}

function oneSizeUp(view: View<Dnd5eTypes>): number {
  const { actor } = view.event;
  return (actor !== undefined && view.exists(actor) ? sizeRank(view.creature(actor)) : MEDIUM) + 1;
}

const MOVES = {
  pushMastery: { under: "masteries", fields: [feetField(10, 10)], largest: () => LARGE, effect: pushAway },
  topple: {
    under: "masteries",
    fields: [dcField(10)],
    effect: (play) => knockProne(play, play.ruled<number>(dcField(Number(play.event.inputs.dc)))),
  },
  shoveAway: { under: "ownPushes", fields: [feetField(5, 5)], largest: oneSizeUp, effect: pushAway },
  shoveProne: { under: "ownPushes", fields: [], largest: oneSizeUp, effect: (play) => knockProne(play) },
  thunderwave: { under: "ownPushes", fields: [feetField(10, 10)], effect: pushAway },
  repellingBlast: {
    under: "ownPushes",
    fields: [feetField(10, 10), flagField("anySize", "dnd5e.field.anySize")],
    largest: ({ event }) => (event.inputs.anySize ? Infinity : LARGE),
    effect: pushAway,
  },
  itemPush: { under: "ownPushes", fields: [feetField(5, LONGEST_PUSH_FEET)], effect: pushAway },
} satisfies Record<string, MoveRule>;

export type MoveId = keyof typeof MOVES;

export const switchOf = (id: MoveId): string => MOVES[id].under;

function actionFor(id: string, { under, fields, largest, effect }: MoveRule): Action<Dnd5eTypes> {
  return {
    label: `dnd5e.action.${id}`,
    icon: `fa-solid fa-${effect === pushAway ? "arrow-right-from-bracket" : "person-falling"}`,
    targets: "many",
    // Reach and range were dnd5e's to judge, and a vehicle is no creature.
    anonymous: true,
    fields: () => fields,
    preview: ({ house }) => ({
      refusal: house[under] ? undefined : text("dnd5e.switchedOff", { rule: text(`dnd5e.house.${under}`) }),
    }),
    *against(play) {
      const isTooLarge = largest && sizeRank(play.target) > largest(play);
      if (isTooLarge && play.ruled(flagField("tooLarge", "dnd5e.field.tooLarge", true)))
        play.headline({ text: about(play.target.id, "dnd5e.tooLarge"), tone: "fair" });
      else yield* effect(play);
    },
  };
}

export const moveActions = Object.fromEntries(Object.entries(MOVES).map(([id, rule]) => [id, actionFor(id, rule)]));
