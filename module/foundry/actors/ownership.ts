import type { Sender } from "../../flow/ports.ts";

export function actorAt(scene: string, token: string): Actor.Implementation | undefined {
  return game.scenes.get(scene)?.tokens.get(token)?.actor ?? undefined;
}

export function senderOf(user: User.Implementation): Sender {
  return { isGM: user.isGM, owns: (scene, token) => actorAt(scene, token)?.testUserPermission(user, "OWNER") ?? false };
}
