import type { Question } from "../../rules/core/question.ts";
import type { Unchecked } from "../resolve/preview.ts";
import type { Sender } from "../ports.ts";

/** A player acts with his own token, and may also take a blow on his own from anybody. */
export function mayDeclare(sender: Sender, { scene, action, actor, targets }: Unchecked): boolean {
  const owns = (token: string): boolean => sender.owns(scene, token);
  return sender.isGM || (actor !== undefined && owns(actor)) || (action === "blow" && targets.every(owns));
}

export function mayAnswerFor(sender: Sender, scene: string, { asks, who }: Question): boolean {
  return sender.isGM || (asks === "owner" && sender.owns(scene, who));
}
