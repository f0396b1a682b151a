import { warn } from "../../foundry/i18n.ts";
import { activePresentation } from "../active.ts";
import { ITEM_ENTRIES, type ItemType } from "../data/sections.ts";
import { storedItem } from "../data/stored.ts";
import { forEachOf, inputPaths } from "../entries.ts";
import { PRESENTATIONS } from "../rule-sets.ts";
import { EFFECT_CLICKS, effectsContext } from "./effects.ts";
import { isNew, loadPartials, openSheets, pressByKeyboard } from "./frame.ts";
import { itemSummary } from "./item-summary.ts";
import { Rows, localize } from "./rows.ts";
import { Typing } from "./typing.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;

// The mixin's own type is more than the compiler can work out.
const Base = foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) as unknown as typeof foundry.applications.sheets.ItemSheetV2;

export class FootingItemSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["footing", "footing-sheet", "footing-item"],
    position: { width: 480 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...forEachOf(Object.keys(EFFECT_CLICKS), () => FootingItemSheet.#onEffectClick),
      toggleMode: FootingItemSheet.#toggleMode,
    },
  };

  static PARTS = { sheet: { template: "systems/footing/templates/sheets/item.hbs", scrollable: [""] } };

  editing = false;
  readonly #entries = ITEM_ENTRIES[this.document.type as ItemType];
  readonly #typing = new Typing(this.document, this.#entries);

  static async #toggleMode(this: FootingItemSheet): Promise<void> {
    this.editing = !this.editing;
    await this.render();
  }

  static async #onEffectClick(this: FootingItemSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (this.isEditable) await EFFECT_CLICKS[dataset.action ?? ""]?.(this.document, dataset).catch(warn);
  }

  protected override async _prepareContext(
    ...args: Parameters<Sheet["_prepareContext"]>
  ): ReturnType<Sheet["_prepareContext"]> {
    openSheets.add(this);
    this.editing ||= isNew(args[0], "Item");
    const [context] = await Promise.all([super._prepareContext(...args), loadPartials(), this.#typing.clickEnded]);
    const item = this.document;
    const mode = { editable: this.isEditable, editing: this.editing && this.isEditable };
    const rows = new Rows(this.#entries, storedItem(item), mode);
    const { id } = activePresentation().rules;
    const paths = inputPaths(this.#entries).filter((path) => path !== "notes");
    const panel = (title: string, shows: (section: string) => boolean): { title: string; rows: object[] } => ({
      title: localize(title),
      rows: paths.filter((path) => shows(path.split(".")[0] ?? "")).map((path) => rows.stat(path)),
    });
    const panels = [
      panel("sheet.item.general", (section) => !(section in PRESENTATIONS)),
      panel(`${id}.name`, (section) => section === id),
    ].filter((each) => each.rows.length > 0);
    return Object.assign(context, mode, {
      name: item.name,
      img: item.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      notes: storedItem(item).notes,
      ...(!item.limited && { panels, summary: itemSummary(item), effects: effectsContext(item, mode) }),
    });
  }

  protected override _replaceHTML(...args: Parameters<Sheet["_replaceHTML"]>): void {
    this.#typing.redraw(args[1], () => super._replaceHTML(...args));
  }

  protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#typing.listen(this.element);
    pressByKeyboard(this.element);
  }

  protected override _onClose(...args: Parameters<Sheet["_onClose"]>): void {
    super._onClose(...args);
    openSheets.delete(this);
    this.editing = false;
  }
}
