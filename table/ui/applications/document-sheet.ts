import type { Actor } from "../../client/documents/actor.ts";
import type { Document } from "../../client/documents/document.ts";
import type { Item } from "../../client/documents/item.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { expandObject } from "../../client/utils.ts";
import { fromUuid } from "../../client/uuid.ts";
import { assign, closest, html } from "../dom.ts";
import { dropTarget } from "../drag-data.ts";
import { localize } from "../localize.ts";
import { notifications } from "../notifications.ts";
import { ApplicationV2 } from "./application.ts";
import { ask, formGroup } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Data, Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    // Beside the board rather than over its middle, so that a blow can be watched.
    position: { left: innerWidth < 1680 ? 8 : 224, top: innerHeight < 900 ? 50 : 90 },
    actions: { editImage: this.#editImage },
    form: { handler: this.#save },
  };

  override _initializeApplicationOptions(options: Data): Options {
    const { uuid } = options.document as Document;
    const uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    return type ? `${localize(`TYPES.${documentName}.${String(type)}`)}: ${String(name)}` : String(name);
  }
  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  override _canRender(): false | void {
    if (this.document.pack || this.document.testUserPermission(game.user, "LIMITED")) return;
    notifications.warn("You do not have permission to view this sheet.");
    return false;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return { ...context, document, source: document._source, editable, user: game.user, rootId };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.window.title.textContent = this.title;
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content.querySelectorAll("button, input, select, textarea, fieldset, prose-mirror");
    for (const control of controls) Object.assign(control, { disabled });
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  static async #save(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended) {
    if (this.isEditable) await this.document.update(this._processFormData(event, form, data));
  }

  /** There is no file browser: the path is typed. Like Foundry, this sets the image and leaves saving to the form. */
  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action belongs on an <img> element.");
    if (!this.isEditable) return;
    const path = html("input", { type: "text", name: "path", value: target.getAttribute("src") ?? "" });
    const answer = await ask("Choose an image", "Use this image", formGroup("Path", path));
    if (!answer) return;
    target.setAttribute("src", String(answer.path));
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Actor["token"] {
    return this.actor.token;
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    assign(
      this.element,
      dropTarget((data, event) => this.#drop(data, event)),
    );
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = this.isEditable;
      element.ondragstart = (event) => this._onDragStart(event);
    }
  }

  _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get(closest(event, ".draggable")?.dataset.itemId ?? "");
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async #drop(data: Data, event: DragEvent): Promise<unknown> {
    if (!this.isEditable || Hooks.call("dropActorSheetData", this.actor, this, data) === false) return;
    const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
    if (dropped?.documentName === "Item") return this._onDropItem(event, dropped as Item);
    if (dropped?.documentName === "Actor") return this._onDropActor(event, dropped as Actor);
  }

  async _onDropItem(_event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent?.uuid === this.actor.uuid) return null;
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480, left: 260, top: 130 } };

  get item(): Item {
    return this.document as Item;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
