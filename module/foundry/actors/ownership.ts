import type { Sender } from "../../flow/ports.ts";
import { actorOf, subjectAt } from "./subjects.ts";

export function actorAt(scene: string, id: string): Actor.Implementation | undefined {
  return actorOf(subjectAt(scene, id));
}

export function senderOf(user: User.Implementation): Sender {
  return { isGM: user.isGM, owns: (scene, token) => actorAt(scene, token)?.testUserPermission(user, "OWNER") ?? false };
}
