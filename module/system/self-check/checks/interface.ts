import { footing } from "../../../foundry/package.ts";
import { valueAt } from "../../../rules/util/paths.ts";
import { rulesPageUuid } from "../../../ui/rules-link.ts";
import { sampleAdventure } from "../../setup/samples.ts";
import { expectSame, expectSoon } from "./assert.ts";
import { actorOf, placeToken, sceneOf, view } from "./scratch.ts";

type Window = foundry.applications.api.ApplicationV2;

export async function whileOpen(window: Window, look: (root: HTMLElement) => Promise<void> | void): Promise<void> {
  try {
    await window.render({ force: true });
    await look(window.element);
  } finally {
    await window.close({ animate: false });
  }
}

export async function compendiums(): Promise<void> {
  for (const name of ["adventure", "creatures", "equipment", "macros", "rules"]) {
    const documents = await game.packs.get(`footing.${name}`)?.getDocuments();
    expectSame(`CompendiumCollection#getDocuments (${name})`, !!documents?.length, true);
  }
  for (const { id } of footing().ruleSets) expectSame(`fromUuid (${id})`, !!(await fromUuid(rulesPageUuid(id))), true);
  expectSame("Tours#get", !!game.tours.get("footing.firstBlow"), true);
  // Calling these would disturb the table, so they are only looked for.
  expectSame("Scene#activate", typeof Scene.prototype.activate, "function");
  expectSame("Scenes#active", "active" in game.scenes, true);
}

/** They are stored in v13's shape, and on v14 it is Foundry's server that moves each map to a level. */
export async function sampleMaps(): Promise<void> {
  const scenes = (await sampleAdventure())?.toObject().scenes ?? [];
  expectSame("Adventure#scenes", scenes.length > 0, true);
  for (const scene of scenes) {
    const { levels } = scene as { levels?: object[] };
    const holders = game.release.generation >= 14 ? (levels ?? []) : [scene];
    expectSame(
      `Scene background (${scene.name})`,
      holders.some((each) => !!valueAt(each, "background.src")),
      true,
    );
  }
}

/** Opens each sheet, switches it to editing, and types a new name into it. */
export async function sheets(): Promise<void> {
  const hero = actorOf("character");
  for (const document of [hero, actorOf("npc"), ...hero.items]) {
    const name = `${document.name} (${document.type})`;
    await whileOpen(document.sheet as Window, async (root) => {
      const find = (selector: string): HTMLInputElement | null => root.querySelector(selector);
      await expectSoon(`ApplicationV2#render (${document.type})`, () => !!find(".leaf")?.offsetHeight, true);
      find("[data-action=toggleMode]")?.click();
      await expectSoon("ApplicationV2 actions", () => !!find("[data-field=name]"), true);
      Object.assign(find("[data-field=name]") ?? {}, { value: name });
      find("[data-field=name]")?.dispatchEvent(new Event("change", { bubbles: true }));
      await expectSoon(`Document#update (${document.type})`, () => document.name, name);
    });
  }
}

export async function dialog(): Promise<void> {
  const Editor = game.settings.menus.get("footing.houseEditor")?.type as new () => Window;
  await whileOpen(new Editor(), (root) =>
    expectSame("ApplicationV2#_onRender", !!root.querySelector<HTMLInputElement>("[type=text]")?.value, true),
  );
}

export async function hud(): Promise<void> {
  const token = await placeToken(sceneOf("squares"), { x: 1000, y: 1000 });
  await view(sceneOf("squares"));
  const tokenHud = canvas.hud?.token as (Window & { bind(token: object): unknown }) | undefined;
  try {
    token.object?.control();
    if (token.object) await tokenHud?.bind(token.object);
    await expectSoon("renderTokenHUD", () => !!tokenHud?.element?.querySelector(".footing-hud button"), true);
  } finally {
    await tokenHud?.close();
  }
}
