import { welcome } from "../../client/connection.ts";
import type { Adventure } from "../../client/documents/adventure.ts";
import type { Macro } from "../../client/documents/macro.ts";
import { game } from "../../client/game.ts";
import { fromUuid } from "../../client/uuid.ts";
import type { PackInfo, Source } from "../../protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { html } from "../dom.ts";
import { localize } from "../localize.ts";
import { notifications } from "../notifications.ts";
import { BESIDE_SIDEBAR, entryRow, placing } from "./directory.ts";

async function importAdventure(adventure: Adventure): Promise<void> {
  const content = html(
    "div",
    {},
    html("p", {}, `Import ${adventure.name}? Its scenes and actors replace your copies of them.`),
  );
  if (!(await DialogV2.confirm({ window: { title: "Import an adventure" }, content }))) return;
  // An import over a scene would leave its unlinked tokens' actors as they were.
  const scenes = (adventure._source.scenes as Source[]).flatMap(({ _id }) => game.scenes.get(_id) ?? []);
  const active = scenes.find((scene) => scene.active);
  for (const scene of scenes) await scene.delete();
  await adventure.import({ dialog: false });
  await game.scenes.get(active?.id)?.activate();
  notifications.info("The adventure is imported.");
}

async function open(uuid: string): Promise<unknown> {
  const document = await fromUuid(uuid);
  if (document?.documentName === "Adventure") return importAdventure(document as Adventure);
  if (document?.documentName === "Macro") return (document as Macro).execute();
  return openSheet(document, BESIDE_SIDEBAR);
}

function drawPack({ id, label, type, index }: PackInfo): HTMLElement {
  const rows = index
    .toSorted((a, b) => String(a.name).localeCompare(String(b.name)))
    .map((entry) => {
      const uuid = `Compendium.${id}.${type}.${entry._id}`;
      return entryRow(
        type,
        { ...entry, uuid },
        () => open(uuid),
        type === "Actor" && game.user.isGM ? [placing(uuid)] : [],
      );
    });
  const list = html("ul", { class: "directory-list" }, ...rows);
  return html("details", { "data-pack": id }, html("summary", {}, localize(label)), list);
}

export function compendiums(): HTMLElement {
  const packs = welcome().packs.filter(({ type }) => type !== "Adventure" || game.user.isGM);
  const hint = html(
    "p",
    { class: "hint" },
    "Drag a creature to the board, an item to a sheet, or a macro to the hotbar.",
  );
  return html("section", { id: "compendium" }, html("h2", {}, "Compendiums"), ...packs.map(drawPack), hint);
}
