import type { Data } from "../../protocol.ts";
import { CONFIG } from "../config.ts";
import type { Schema } from "../fields.ts";
import { game } from "../game.ts";
import { Roll } from "../roll.ts";
import { offerClass } from "../surface.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { basics, flag, id, number, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...basics(),
      ...typed("Combatant", ["base"]),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: text(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "";
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    const scene = game.scenes.get(this.sceneId ?? (this.parent?._source.scene as string));
    return scene?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? (game.system.initiative as string | undefined) ?? "1d20";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.parent?._reorder(userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.parent?._reorder(userId);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.parent?._reorder(userId);
  }
}
offerClass("Combatant", Combatant);
