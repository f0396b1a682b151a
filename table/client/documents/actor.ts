import type { Data } from "../../protocol.ts";
import { canvas } from "../canvas.ts";
import { CONFIG, documentClass } from "../config.ts";
import { isV14 } from "../connection.ts";
import { CONST } from "../constants.ts";
import { type Schema, StringField } from "../fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Token } from "../placeable.ts";
import { offerClass, offerFields } from "../surface.ts";
import { expandObject, getProperty, mergeObject } from "../utils.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import type { Item } from "./item.ts";
import { EmbeddedField, group, listed, typed } from "./schema.ts";
import { prototypeTokenSchema } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** The unlinked tokens whose own actors have been made from a base actor. */
const dependents = new WeakMap<Actor, Set<TokenDocument>>();

export class Actor extends Document {
  static override documentName = "Actor";
  static override preparesChildren = true;

  declare img: string;
  declare ownership: Record<string, number>;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: new StringField({
        initial: (data: Data) => (Actor.implementation as typeof Actor).getDefaultArtwork(data).img,
      }),
      prototypeToken: group(prototypeTokenSchema()),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get inCombat(): boolean {
    return game.combat?.combatants.some((combatant) => combatant.actor === this) ?? false;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    offerFields(this);
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (phase === "final") return;
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    mergeObject(this.overrides, ActiveEffect._applyAll(effects, this));
  }

  async toggleStatusEffect(id: string, options: { active?: boolean; overlay?: boolean } = {}) {
    const status = Object.values(CONFIG.statusEffects).find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects
      .filter((effect) =>
        status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
      )
      .map((effect) => effect.id);
    if (!present.length && options.active === false) return undefined;
    if (present.length && options.active) return true;
    if (present.length) return this.deleteEmbeddedDocuments("ActiveEffect", present).then(() => false);
    const effect = await ActiveEffect.fromStatusEffect(id);
    if (options.overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect.toObject(), { parent: this, keepId: true });
  }

  getRollData(): Data {
    return this.system;
  }

  /** Its tokens on the viewed scene. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const own = (token: TokenDocument): boolean =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    return (canvas.scene?.tokens.filter(own) ?? []).flatMap((token) => (document ? token : token.object) ?? []);
  }

  async getTokenDocument(
    data: Data = {},
    { parent = null }: { parent?: Document | null } = {},
  ): Promise<TokenDocument> {
    const source = mergeObject({ ...(this.toObject().prototypeToken as Data), actorId: this.id }, expandObject(data));
    return new (documentClass("Token"))(source, { parent }) as TokenDocument;
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    if (!getProperty(data, "prototypeToken.texture.src")) this.updateSource({ "prototypeToken.texture.src": this.img });
    return super._preCreate(data, options, user);
  }

  _addDependent(token: TokenDocument): void {
    dependents.set(this, (dependents.get(this) ?? new Set<TokenDocument>()).add(token));
  }

  override _refresh(): void {
    super._refresh();
    for (const token of dependents.get(this) ?? []) {
      if (token.parent?.tokens.get(token.id) !== token) dependents.get(this)?.delete(token);
      else token._rebuildActor()?.render();
    }
  }
}
offerClass("Actor", Actor);
