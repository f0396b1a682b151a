import { packageUrl } from "../../foundry/package.ts";

const PARTIALS = [
  "stat",
  "meter",
  "track",
  "defences",
  "mode",
  "portrait",
  "name",
  "action",
  "figure",
  "item-tools",
  "effects",
  "skills",
  "healing",
];

interface OpenSheet {
  render(): Promise<unknown>;
  /** Redraws if the fight has changed what the sheet shows. */
  followFight?(): void;
}

/** A sheet joins as it starts to draw, so that it cannot miss a change while its templates are loading. */
export const openSheets = new Set<OpenSheet>();

let partials: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`footing.${name}`, packageUrl(`templates/sheets/partials/${name}.hbs`)]);
  partials ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  return partials;
}

/** Whether a sheet opens because its document has just been made. */
export function isNew(options: { isFirstRender?: boolean; renderContext?: string }, kind = "Actor"): boolean {
  return !!options.isFirstRender && options.renderContext === `create${kind}`;
}

/** The parts that a render draws. */
export function partsOf(options: object): string[] {
  return (options as { parts?: string[] }).parts ?? [];
}

/** Some controls cannot be buttons: Foundry disables those for observers, and edits only an image itself. */
export function pressByKeyboard(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (target.getAttribute("role") !== "button" || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    target.click();
  });
}
