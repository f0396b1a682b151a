import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Foundry's own icons are not ours to ship. Each name maps to a stand-in from game-icons.net (CC BY 3.0). */
const STAND_INS = {
  aura: "aura",
  blind: "sight-disabled",
  blood: "drop",
  book: "open-book",
  "d20-black": "dice-twenty-faces-twenty",
  daze: "knocked-out-stars",
  "dice-target": "perspective-dice-six-faces-six",
  "door-closed": "wooden-door",
  "door-open": "open-gate",
  downgrade: "armor-downgrade",
  explosion: "bright-explosion",
  falling: "falling",
  hazard: "hazard-sign",
  invisible: "invisible",
  "item-bag": "swap-bag",
  jump: "jump-across",
  leg: "leg",
  "mystery-man": "cowled",
  net: "fishing-net",
  paralysis: "frozen-body",
  portal: "magic-portal",
  shield: "shield",
  skull: "death-skull",
  sleep: "sleepy",
  sword: "broadsword",
  wing: "feathered-wing",
  target: "targeted",
  terror: "terror",
  unconscious: "knockout",
  upgrade: "armor-upgrade",
  walk: "walk",
};

export function writeCoreIcons(folder: string): void {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  mkdirSync(folder, { recursive: true });
  for (const [name, standIn] of Object.entries(STAND_INS)) {
    const look = `color="${name.endsWith("black") ? "#000" : "#fff"}" stroke="#000" stroke-width="20" paint-order="stroke"`;
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" ${look}>${icons[standIn].body}</svg>`;
    writeFileSync(`${folder}/${name}.svg`, markup);
  }
}
