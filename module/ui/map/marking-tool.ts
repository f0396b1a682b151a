// The GM's tool for marking a map. The shape is drawn with Foundry's own region tools.
import { translate, warn } from "../../foundry/i18n.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { FormDialog } from "../dialogs/form-dialog.ts";
import { MARK_ICON, markingForm } from "./marking-form.ts";

let awaitsShape = false;

async function mark(): Promise<void> {
  const { scene } = canvas;
  if (!canvas.ready || !scene) throw new Refusal(text("mark.noScene"));
  const [first, ...rest] = canvas.regions?.controlled.map(({ document }) => document) ?? [];
  if (first) {
    await FormDialog.ask(markingForm(scene, [first, ...rest], false));
    return;
  }
  await ui.controls?.activate({ control: "regions", tool: "rectangle" });
  awaitsShape = true;
  ui.notifications.info(translate(text("mark.draw")));
}

function onDrawn(region: RegionDocument, _options: unknown, userId: string): void {
  if (!awaitsShape || userId !== game.user.id || !region.parent) return;
  awaitsShape = false;
  FormDialog.ask(markingForm(region.parent, [region], true)).catch(warn);
}

export function registerMarkingTool(): void {
  Hooks.on("getSceneControlButtons", ({ tokens, regions }) => {
    if (!game.user.isGM) return;
    // A region is selected only while its layer is active, so the tool is there too.
    for (const { tools } of [tokens ?? [], regions ?? []].flat()) {
      const order = Math.max(0, ...Object.values(tools).map((tool) => tool.order || 0)) + 1;
      const tool = { name: "footingMark", title: "FOOTING.mark.title", icon: MARK_ICON, order, button: true };
      tools[tool.name] = { ...tool, onChange: () => void mark().catch(warn) };
    }
  });
  Hooks.on("renderSceneControls", ({ control }) => void (awaitsShape &&= control?.name === "regions"));
  // Foundry's own window for the new region would open over the dialog.
  Hooks.on("preCreateRegion", (_region, _data, options) => {
    if (awaitsShape) Object.assign(options, { renderSheet: false });
  });
  Hooks.on("createRegion", onDrawn);
}
