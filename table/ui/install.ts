import { canvas } from "../client/canvas.ts";
import { welcome } from "../client/connection.ts";
import { game } from "../client/game.ts";
import { foundry, ui } from "../client/namespaces.ts";
import { offer, offerClass } from "../client/surface.ts";
import type { Manifest } from "../protocol.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { enrichHTML } from "./applications/text-editor.ts";
import { controls } from "./board/controls.ts";
import { tokenHud } from "./board/hud.ts";
import { createScrollingText } from "./board/view.ts";
import { html } from "./dom.ts";
import { getDragEventData } from "./drag-data.ts";
import { notifications } from "./notifications.ts";
import { chatLog } from "./sidebar/chat.ts";
import { sidebarApp } from "./sidebar/chat-tab.ts";
import { combatTracker } from "./sidebar/tracker.ts";
import { Tour } from "./tour.ts";

function loadStyles(folder: string, layer: string, { id, styles = [] }: Manifest): Promise<unknown> {
  const imports = styles.map(
    (each) => `@import "${folder}/${id}/${typeof each === "string" ? each : each.src}" layer(${layer});`,
  );
  return new Promise((settle) =>
    document.head.append(html("style", { load: settle, error: settle }, imports.join("\n"))),
  );
}

/** Puts the application layer where packages look for it. */
export async function install(): Promise<void> {
  for (const Class of [ApplicationV2, DialogV2, DocumentSheetV2, ActorSheetV2, ItemSheetV2, Tour])
    offerClass(Class.name, Class);
  foundry.applications = offer("foundry.applications", {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    instances,
  });
  foundry.nue = offer("foundry.nue", { Tour });
  ui.notifications = offer("ui.notifications", notifications);
  ui.controls = offer("ui.controls", controls);
  ui.chat = offer("ui.chat", chatLog);
  ui.sidebar = offer("ui.sidebar", sidebarApp);
  ui.combat = offer("ui.combat", combatTracker);
  canvas.interface = offer("canvas.interface", { createScrollingText });
  canvas.hud = offer("canvas.hud", { token: tokenHud });
  Object.assign(game, { clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) } });
  Object.assign(globalThis, { Handlebars });
  customElements.define("prose-mirror", ProseMirrorElement);
  const { system, modules } = welcome();
  await Promise.all([
    loadStyles("systems", "system", system),
    ...modules.map((each) => loadStyles("modules", "modules", each)),
  ]);
}
