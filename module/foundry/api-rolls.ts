// The functions of `game.footing` for rolls, rest and first aid.
import { Refusal, text } from "../rules/engine/text.ts";
import type { Subject } from "./actors/creatures.ts";
import { onePerActor, party } from "./actors/party.ts";
import { apiFunction, input, list, optional, options, optionsAndInputs, tokenOrActor } from "./api-arguments.ts";
import { presetNamed } from "./chat/call-check.ts";
import { declare } from "./chat/declare.ts";
import { reportOf } from "./chat/messages.ts";
import { activeRuleSet } from "./package.ts";

/** A difficulty may be given by its name. */
export function difficultyFrom(given: unknown): unknown {
  const preset = presetNamed(given);
  return preset ? activeRuleSet().rolls?.presets[preset] : given;
}

function ownParty(): Subject[] {
  const own = party().filter(({ isOwner }) => isOwner);
  if (own.length === 0) throw new Refusal(text("rest.nobodyThere"));
  return own;
}

const targets = list(tokenOrActor);
const difficulty = optional(difficultyFrom);
const modifier = optional(input);
const base = optional(input);

const ROLL = optionsAndInputs({ actor: tokenOrActor, stat: input, difficulty }, ["modifier"]);
const CALL = options({ target: targets, stat: input, base, difficulty, modifier });
const OPPOSE = options({
  actor: tokenOrActor,
  stat: input,
  base,
  modifier,
  target: targets,
  targetStat: optional(input),
  targetBase: base,
  targetModifier: modifier,
});
const REST = optional(options({ target: optional(targets), nights: optional(input) }));
const AID = options({ actor: tokenOrActor, target: optional(targets), modifier });

export const rollFunctions = {
  roll: apiFunction({ roll: ROLL }, async ({ roll: { actor, inputs, ...call } }) => {
    const message = await declare({ action: "check", actor, targets: [], inputs: { ...call, ...inputs } });
    const tone = message && reportOf(message)?.headline?.tone;
    return { message, success: tone === "fair" ? undefined : tone === "good" };
  }),
  callRoll: apiFunction({ call: CALL }, ({ call: { target, ...inputs } }) =>
    declare({ action: "callRoll", targets: target, inputs }),
  ),
  oppose: apiFunction({ sides: OPPOSE }, ({ sides: { actor, target, ...inputs } }) =>
    declare({ action: "oppose", actor, targets: target, inputs }),
  ),
  rest: apiFunction({ rest: REST }, ({ rest }) =>
    declare({ action: "longRest", targets: onePerActor(rest?.target ?? ownParty()), inputs: { nights: rest?.nights } }),
  ),
  firstAid: apiFunction({ aid: AID }, ({ aid: { actor, target = party(), ...inputs } }) =>
    declare({ action: "firstAid", actor, targets: onePerActor(target), inputs }),
  ),
};
