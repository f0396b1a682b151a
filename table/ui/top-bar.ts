import { canvas } from "../client/canvas.ts";
import { request, welcome } from "../client/connection.ts";
import { game } from "../client/game.ts";
import type { Generation } from "../protocol.ts";
import { SEATS } from "../seats.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { button, type Child, html, icon, iconButton, refill, select } from "./dom.ts";
import { showHint } from "./hint.ts";
import { attempt } from "./notifications.ts";
import { type Setting, settingControl } from "./sidebar/settings.ts";
import { chooseTheme, currentTheme, THEMES } from "./theme.ts";
import { watch } from "./watch.ts";

/** The seat is part of the address, so each tab has its own and a reload keeps it. */
export const currentSeat = (): string =>
  SEATS.find(({ seat }) => seat === new URLSearchParams(location.search).get("seat"))?.seat ?? "gm";

export const currentLanguage = (): string => new URLSearchParams(location.search).get("lang") ?? "en";

function reloadWith(name: "seat" | "lang", value: string): void {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  location.assign(`?${query}`);
}

const labelled = (label: string, control: HTMLElement) => html("label", {}, html("span", {}, label), control);
const picker = (
  label: string,
  choices: (readonly [string, string])[],
  current: string,
  choose: (value: string) => unknown,
) =>
  labelled(
    label,
    select({ name: label.toLowerCase(), "data-focus": label }, choices, current, (value) =>
      attempt(() => choose(value)),
    ),
  );

function seatPicker(): Child[] {
  const seats = SEATS.map(({ seat, _id, name }) => {
    const character = game.users.get(_id)?.character?.name;
    return [seat, character ? `${name} (${character})` : name] as const;
  });
  const other = currentSeat() === "gm" ? "player1" : "gm";
  const label = `Open ${other === "gm" ? "the GM's" : "a player's"} seat in another tab`;
  return [
    picker("Seat", seats, currentSeat(), (seat) => reloadWith("seat", seat)),
    iconButton(label, "up-right-from-square", () => open(`?seat=${other}`, "_blank", "noopener")),
  ];
}

function ruleSetPicker(): Child {
  const id = `${game.system.id}.ruleSet`;
  const setting = game.settings.settings.get(id) as Setting | undefined;
  return setting && labelled("Rules", Object.assign(settingControl(id, setting), { disabled: !game.user.isGM }));
}

function levelPicker(): Child {
  const levels = canvas.scene?.levels?.map(({ id, name }) => [id, name] as const) ?? [];
  return levels.length > 1 && picker("Level", levels, canvas.level?.id ?? "", (level) => canvas.scene?.view({ level }));
}

function languagePicker(): Child {
  const names = new Map(welcome().translations.map(({ lang, name }) => [lang, name]));
  return names.size > 1 && picker("Language", [...names], game.i18n.lang, (lang) => reloadWith("lang", lang));
}

async function reset(): Promise<void> {
  const content = "<p>Put every scene, actor and setting back as it was at the start, and clear the chat?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset the table" }, content })) await request({ type: "reset" });
}

export function topBar(): HTMLElement {
  const element = html("header", { id: "top-bar" });
  const draw = () => {
    const scenes = game.scenes
      .filter((scene) => game.user.isGM || scene.isView || scene.active || (scene.navigation && scene.visible))
      .map(({ id, name }) => [id, name] as const);
    const versions = ["13", "14"].map((generation) => [generation, `v${generation}`] as const);
    refill(
      element,
      html("h1", {}, icon("person-falling"), game.system.title, html("small", {}, "practice table")),
      ...seatPicker(),
      picker("Scene", scenes, canvas.scene?.id ?? "", (id) => game.scenes.get(id)?.view()),
      levelPicker(),
      ruleSetPicker(),
      html("span", { class: "spacer" }),
      picker("Imitate", versions, String(game.release.generation), (value) =>
        request({ type: "generation", generation: Number(value) as Generation }),
      ),
      languagePicker(),
      picker("Theme", Object.entries(THEMES), currentTheme(), chooseTheme),
      iconButton("Show the first steps", "circle-question", showHint),
      button("Reset", "arrow-rotate-left", () => attempt(reset)),
    );
  };
  watch(draw, ["Scene", "Level", "Setting", "User"], ["canvasReady"]);
  return element;
}
