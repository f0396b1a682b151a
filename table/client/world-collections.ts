import { canvas } from "./canvas.ts";
import type { Combat } from "./documents/combat.ts";
import { DocumentCollection } from "./documents/document-collection.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { offerClass } from "./surface.ts";

export class Users extends DocumentCollection<User> {
  /** Of the connected GMs, the one with the highest role and then the lowest id. */
  get activeGM(): User | null {
    const gms = this.filter((user) => user.active && user.isGM);
    return gms.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}
offerClass("Users", Users);

export class Scenes extends DocumentCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}
offerClass("Scenes", Scenes);

export class Combats extends DocumentCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.isActive);
  }
  get viewed(): Combat | null {
    return this.active ?? this.find(({ scene }) => !scene || scene === canvas.scene) ?? null;
  }
}
offerClass("Combats", Combats);
