// What an adapter's rules are made of. Other modules find these in `game.footing.builders`.
export { fell } from "../../rules/core/aftermath.ts";
export { canLoseFooting } from "../../rules/core/creature.ts";
export { choiceField, flagField, numberField } from "../../rules/core/field.ts";
export { footingCheckOf } from "../../rules/core/footing-check.ts";
export { toggle, whole } from "../../rules/core/house.ts";
export { plainRoll } from "../../rules/core/question.ts";
export { about, Refusal, text } from "../../rules/core/text.ts";
export { guestRules } from "./guest-rules.ts";
export { impactTable } from "./impact-table.ts";
export { BLOW } from "./posture.ts";
