import type { Data } from "../../protocol.ts";
import { ASSISTANT_ROLE } from "../../seats.ts";
import { canvas } from "../canvas.ts";
import { welcome } from "../connection.ts";
import type { ModelContext } from "../data-model.ts";
import type { Schema } from "../fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Token } from "../placeable.ts";
import { offerClass } from "../surface.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { basics, number, record, ReferenceField, text } from "./schema.ts";

const PLAYER_PERMISSIONS = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER"];

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare active: boolean;
  declare viewedScene: string | null;
  declare targets: UserTargets;

  static override defineSchema(): Schema {
    const looks = { name: text(), color: text("#888888") };
    return { ...basics(), ...looks, role: number(1), character: new ReferenceField(), hotbar: record() };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this.active = welcome().activeUsers.includes(this.id);
    this.viewedScene = null;
    this.targets = new UserTargets();
  }

  get isGM(): boolean {
    return this.role >= ASSISTANT_ROLE;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  get character(): Actor | null {
    return game.actors.get(this._source.character as string) ?? null;
  }

  can(permission: string): boolean {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<this | undefined> {
    const hotbar: Data = { ...this.hotbar, [slot]: macro?.id };
    return this.update({ hotbar }, { recursive: false });
  }

  _target(ids: string[]): void {
    const wanted = new Set(ids.flatMap((id) => canvas.tokens.get(id) ?? []));
    for (const token of new Set([...this.targets, ...wanted])) {
      if (this.targets.has(token) === wanted.has(token)) continue;
      if (!this.targets.delete(token)) this.targets.add(token);
      Hooks.callAll("targetToken", this, token, wanted.has(token));
    }
  }
}
offerClass("User", User);
