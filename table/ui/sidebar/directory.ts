import { CONFIG } from "../../client/config.ts";
import type { Document } from "../../client/documents/document.ts";
import { game } from "../../client/game.ts";
import { fromUuid } from "../../client/uuid.ts";
import type { Data } from "../../protocol.ts";
import { ask, DialogV2, formGroup } from "../applications/dialog.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { placeActorNear } from "../board/free-place.ts";
import { surface } from "../board/view.ts";
import { type MenuItem, openMenu } from "../context-menu.ts";
import { button, html, iconButton, refill, select } from "../dom.ts";
import { dragSource, dropTarget } from "../drag-data.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";
import { watch } from "../watch.ts";

type Kind = "Actor" | "Item";
export interface Entry {
  uuid: string;
  name?: unknown;
  img?: unknown;
}

/** What is opened from the sidebar leaves it in view, so that the next thing can be dragged from it. */
export const BESIDE_SIDEBAR = { position: { left: 224 } };

/** A row that opens with a click and drags as its document. */
export function entryRow(
  type: string,
  { uuid, name, img }: Entry,
  open: () => unknown,
  menu: MenuItem[] = [],
): HTMLElement {
  const image = html("img", {
    loading: "lazy",
    src: typeof img === "string" ? img : "icons/svg/book.svg",
    alt: "",
    draggable: "false",
  });
  const showMenu = (event: MouseEvent) => openMenu(event, menu);
  return html(
    "li",
    { class: "directory-item", "data-uuid": uuid, contextmenu: showMenu, ...dragSource({ type, uuid }) },
    html(
      "button",
      { type: "button", class: "entry-name", "data-focus": uuid, click: () => attempt(open) },
      image,
      String(name),
    ),
    menu.length > 0 && iconButton(`More for ${String(name)}`, "ellipsis-vertical", showMenu),
  );
}

export function placing(uuid: string): MenuItem {
  const run = () => {
    const { x, y, width, height } = surface.viewBox.baseVal;
    return placeActorNear({ type: "Actor", uuid }, { x: x + width / 2, y: y + height / 2 });
  };
  return { label: "Place on the board", icon: "chess-pawn", run };
}

async function create(kind: Kind): Promise<void> {
  const types = Object.keys(CONFIG[kind].dataModels).map((type) => [type, localize(`TYPES.${kind}.${type}`)] as const);
  const name = formGroup("Name", html("input", { type: "text", name: "name", autofocus: true }));
  const answer = await ask(
    `New ${kind.toLowerCase()}`,
    "Create",
    name,
    formGroup("Type", select({ name: "type" }, types, "")),
  );
  if (answer)
    await openSheet(
      await CONFIG[kind].documentClass.create({ ...answer, name: answer.name || `New ${kind.toLowerCase()}` }),
      { ...BESIDE_SIDEBAR, renderContext: `create${kind}` },
    );
}

async function chooseOwner(document: Document): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const boxes = players.map((user) =>
    formGroup(
      user.name,
      html("input", { type: "checkbox", name: user.id, checked: document.testUserPermission(user, "OWNER") }),
    ),
  );
  const answer = await ask("Who owns it?", "Save", ...boxes);
  if (answer)
    await document.update({ ownership: Object.fromEntries(players.map(({ id }) => [id, answer[id] ? 3 : 0])) });
}

async function remove(document: Document): Promise<void> {
  const content = html("div", {}, html("p", {}, `Delete ${String(document.name)} for good?`));
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
}

function menuFor(document: Document): MenuItem[] {
  if (!game.user.isGM) return [];
  return [
    ...(document.documentName === "Actor" ? [placing(document.uuid)] : []),
    { label: "Choose owners", icon: "user-lock", run: () => chooseOwner(document) },
    { label: "Delete", icon: "trash", run: () => remove(document) },
  ];
}

export function directory(kind: Kind, documents: Iterable<Document>, hint: string): HTMLElement {
  const copy = async ({ type, uuid }: Data) => {
    const dropped = type === kind ? await fromUuid(String(uuid)) : null;
    if (dropped?.pack || dropped?.parent) await CONFIG[kind].documentClass.create(dropped.toObject());
  };
  const element = html("section", { id: `${kind.toLowerCase()}s`, ...dropTarget(copy) });
  const draw = () => {
    const rows = [...documents]
      .filter((document) => document.testUserPermission(game.user, "LIMITED"))
      .sort((a, b) => String(a.name).localeCompare(String(b.name)))
      .map((document) => entryRow(kind, document, () => openSheet(document, BESIDE_SIDEBAR), menuFor(document)));
    refill(
      element,
      html("h2", {}, `${kind}s`),
      game.user.isGM &&
        button(`New ${kind.toLowerCase()}`, "plus", () => attempt(() => create(kind)), { "data-focus": "new" }),
      html("ul", { class: "directory-list" }, ...rows),
      html("p", { class: "hint" }, hint),
    );
  };
  watch(draw, [kind]);
  return element;
}
