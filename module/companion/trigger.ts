// From damage that the game system has dealt to a declared blow. It runs only in the tab that dealt the damage.
import type { Audience } from "../flow/card/card.ts";
import type { TokenDoc } from "../foundry/board/source.ts";
import { creatureOf, linkedTokens } from "../foundry/actors/creatures.ts";
import { declare } from "../foundry/chat/declare.ts";
import { houseOf } from "../foundry/settings.ts";
import { canLoseFooting } from "../rules/engine/creature.ts";
import { LIMITS } from "../rules/engine/field.ts";
import type { DamageType, RuleSet } from "../rules/engine/rule-set.ts";
import { Refusal, text } from "../rules/engine/text.ts";
import { isHanging } from "../rules/mechanics/rising.ts";
import { targetedTokens } from "../ui/tokens.ts";

export interface Damage {
  damage: number;
  damageType: DamageType;
  attacker?: TokenDoc;
  audience?: Audience;
}

/** Of several linked tokens, the one that is targeted or selected. */
export function victimOf(actor: Actor.Implementation, attacker: TokenDoc | undefined): TokenDoc | undefined {
  if (actor.token) return actor.token;
  const scenes = [attacker?.parent, canvas.scene, game.scenes.active];
  const own = scenes.map((scene) => linkedTokens(actor, scene)).find((tokens) => tokens.length > 0) ?? [];
  if (own.length < 2) return own[0];
  const selected = canvas.tokens?.controlled.map((token) => token.document) ?? [];
  const marked = [targetedTokens(), selected].map((tokens) => own.filter((token) => tokens.includes(token)));
  const [victim] = marked.find((tokens) => tokens.length === 1) ?? [];
  if (!victim) throw new Refusal(text("companion.whichToken", { name: { plain: actor.name } }));
  return victim;
}

/** Posts no card where there would be nothing to roll. */
export async function checkAfter(rules: RuleSet, actor: Actor.Implementation, dealt: Damage): Promise<void> {
  const { damage, damageType, attacker, audience } = dealt;
  const creature = creatureOf(actor, rules);
  if (damage <= 0 || !creature) return;
  if (!isHanging(creature) && (damage < Number(houseOf(rules).threshold) || !canLoseFooting(creature))) return;
  const victim = victimOf(actor, attacker);
  if (!victim) return;
  const from = attacker !== victim && attacker?.parent === victim.parent ? attacker : undefined;
  await declare({
    action: "blow",
    ruleSet: rules.id,
    actor: from && creatureOf(from, rules) && from,
    from,
    targets: [victim],
    inputs: { damage: Math.min(damage, LIMITS.damage), damageType },
    audience,
  });
}
