// Foundry's own form for a ledge or a platform, with its length in the scene's units.
import { MARKS } from "../../foundry/board/marking.ts";
import { reasonOf, translate } from "../../foundry/i18n.ts";
import { Units } from "../../foundry/lengths.ts";
import { documentType } from "../../foundry/package.ts";
import { element, fill } from "../dom.ts";
import { LENGTHS } from "./marking-form.ts";

/** The form still submits its own input, in metres. Markup that is not as expected is left alone, and says "in metres". */
function convert({ document: behaviour }: { document: RegionBehavior }, form: HTMLElement): void {
  const kind = MARKS.find((each) => documentType(each) === behaviour.type);
  const field = kind && LENGTHS[kind];
  const metres = field && form.querySelector<HTMLInputElement>(`input[name="system.${field.id}"]`);
  const label = metres?.closest(".form-group")?.querySelector("label");
  if (!field || !metres || !label || metres.hidden) return;

  const units = new Units(behaviour.parent?.parent?.grid.units);
  const value = metres.value && `${units.shown(Number(metres.value))}`;
  const id = `${metres.id}-typed`;
  const typed = element("input", { type: "text", id, class: "footing-length", value, disabled: metres.disabled });
  typed.addEventListener("input", () => {
    try {
      const isLeftOpen = kind === "ledge" && typed.value.trim() === "";
      metres.value = isLeftOpen ? "" : `${units.read(field, typed.value)}`;
      typed.setCustomValidity("");
    } catch (error) {
      typed.setCustomValidity(translate(reasonOf(error)));
    }
  });
  metres.hidden = true;
  metres.style.display = "none";
  metres.after(typed);
  label.htmlFor = id;
  fill(label, translate(units.field(field).label));
}

export function registerBehaviourForm(): void {
  Hooks.on("renderRegionBehaviorConfig", convert);
}
