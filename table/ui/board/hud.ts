import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import type { Token } from "../../client/placeable.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { type Child, html, iconButton, refill } from "../dom.ts";
import { localize } from "../localize.ts";
import { attempt } from "../notifications.ts";
import { addToCombat, turn } from "./commands.ts";
import { allStatuses, barOf } from "./token-art.ts";
import { configureToken } from "./token-config.ts";
import { toScreen } from "./view.ts";

const control = (label: string, icon: string, run: () => unknown, active?: boolean): HTMLElement =>
  iconButton(label, icon, () => attempt(run), {
    class: `control-icon${active ? " active" : ""}`,
    "aria-pressed": active === undefined ? undefined : String(active),
    "data-focus": label,
  });

/** A number sets the bar, and a number with a sign changes it. */
function barInput(token: Token, name: string): Child {
  const bar = barOf(token, name);
  if (!bar) return null;
  const label = bar.attribute
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());
  const input = html("input", {
    type: "text",
    name,
    value: bar.value,
    "aria-label": label,
    "data-tooltip-text": `${label}: type a number, or +2 or -2 to change it`,
    "data-focus": name,
  });
  const save = () => {
    const text = input.value.trim();
    input.value = String(bar.value);
    if (!/^[+-]?\d+$/.test(text)) throw new Error(`"${text}" is not a whole number.`);
    return token.actor?.modifyTokenAttribute(bar.attribute, Number(text), /^[+-]/.test(text), bar.max !== undefined);
  };
  input.addEventListener("change", () => void attempt(save));
  return html("div", { class: `attribute ${name}` }, input);
}

function statusPalette({ actor }: Token): HTMLElement {
  const buttons = allStatuses()
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const active = actor?.statuses.has(id) ?? false;
      const attributes = {
        "data-status-id": id,
        "data-focus": id,
        "data-tooltip-text": localize(name),
        "aria-pressed": String(active),
      };
      const click = () => attempt(() => actor?.toggleStatusEffect(id, { active: !active }));
      return html(
        "button",
        { type: "button", class: "effect-control", click, ...attributes },
        html("img", { src: img, alt: localize(name) }),
      );
    });
  return html("div", { class: "palette status-effects" }, ...buttons);
}

/** The buttons around a right-clicked token. */
class TokenHUD {
  readonly element = html("form", {
    id: "token-hud",
    class: "placeable-hud",
    hidden: true,
    "aria-label": "Token controls",
  });
  object: Token | undefined;
  #showsStatuses = false;

  constructor() {
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  get document(): Token["document"] | undefined {
    return this.object?.document;
  }
  get actor(): Token["actor"] | undefined {
    return this.object?.actor;
  }
  get rendered(): boolean {
    return this.object !== undefined;
  }

  bind(token: Token): void {
    this.object = token;
    this.#showsStatuses = false;
    this.render();
  }

  close(): void {
    this.object = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  render(): void {
    const token = this.object;
    if (!token) return;
    if (!token.controlled) return this.close();
    const { document } = token;
    const { isGM } = game.user;
    const combatant = game.combat?.combatants.find(({ tokenId }) => tokenId === token.id);
    const toggleStatuses = () => ((this.#showsStatuses = !this.#showsStatuses), this.render());
    refill(
      this.element,
      html(
        "div",
        { class: "col left" },
        control("Open the sheet", "address-card", () => openSheet(token.actor)),
        control("Turn anticlockwise (Q)", "rotate-left", () => turn(token, -1)),
        control("Turn clockwise (E)", "rotate-right", () => turn(token, 1)),
        isGM && control("Name and size", "gear", () => configureToken(document)),
        isGM && control("Remove the token", "trash", () => document.delete()),
      ),
      html("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
      html(
        "div",
        { class: "col right" },
        control("Statuses", "heart-pulse", toggleStatuses, this.#showsStatuses),
        control("Target", "crosshairs", () => token.setTarget(!token.isTargeted), token.isTargeted),
        isGM && control("Hidden", "eye-slash", () => document.update({ hidden: !document.hidden }), document.hidden),
        isGM &&
          control("In combat", "shield-halved", () => combatant?.delete() ?? addToCombat([token]), Boolean(combatant)),
        this.#showsStatuses && statusPalette(token),
      ),
    );
    this.element.hidden = false;
    this.place();
    Hooks.callAll("renderTokenHUD", this, this.element, document.toObject(), {});
  }

  place(): void {
    if (!this.object) return;
    const { x, y, w, h } = this.object;
    const [from, to] = [toScreen({ x, y }), toScreen({ x: x + w, y: y + h })];
    const box = { left: from.x, top: from.y, width: to.x - from.x, height: to.y - from.y };
    for (const [name, value] of Object.entries(box)) this.element.style.setProperty(name, `${value}px`);
  }
}

export const tokenHud = new TokenHUD();
