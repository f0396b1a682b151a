import {
  behaviourOf,
  isShown,
  type Mark,
  type Marking,
  markName,
  markRegion,
  MARKS,
  marksLost,
  marksOf,
} from "../../foundry/board/marking.ts";
import { metresPerUnitOf } from "../../foundry/board/read.ts";
import { translate } from "../../foundry/i18n.ts";
import type { Length } from "../../foundry/lengths.ts";
import { choiceField, type Field, flagField, LIMITS, readFields, type Values } from "../../rules/engine/field.ts";
import { EDGES, LANDINGS } from "../../rules/engine/play.ts";
import { Refusal, text } from "../../rules/engine/text.ts";
import { namedChoices } from "../dialogs/choices.ts";
import type { Form } from "../dialogs/form.ts";
import { banner, element } from "../dom.ts";

export const MARK_ICON = "fa-solid fa-mountain";

function length(id: string, initial: number): Length {
  return { kind: "number", id, label: text(`mark.${id}`), initial, min: 0, max: LIMITS.depth, metres: true };
}

export const LENGTHS: Partial<Record<Mark, Length>> = { ledge: length("depth", 6), platform: length("height", 2) };

const DETAILS: Record<Mark, Field[]> = {
  ledge: [
    choiceField("edge", "region.edge.label", "ask", EDGES, "region.edge"),
    choiceField("landing", "region.landing.label", "hard", LANDINGS, "region.landing"),
    flagField("trap", "mark.trap"),
  ],
  platform: [],
  slippery: [choiceField("steps", "check.steps", "3", ["1", "2", "3"], "mark.steps")],
};

/** They begin as the region has them. A new length is a whole number of cells, so that it is round in any units. */
function fieldsOf(kind: Mark, region: RegionDocument, scene: Scene): Field[] {
  const stored = behaviourOf(region, kind)?.system;
  const cell = scene.grid.distance * metresPerUnitOf(scene);
  return [LENGTHS[kind] ?? [], DETAILS[kind]].flat().map((field): Field => {
    const value = (stored as Partial<Values> | undefined)?.[field.id];
    if (field.kind === "choice") return { ...field, initial: String(value ?? field.initial) };
    if (field.kind === "flag") return { ...field, initial: value === true };
    return { ...field, initial: stored ? Number(value) : Math.round(field.initial / cell) * cell || field.initial };
  });
}

function markingOf({ kind, shown, ...system }: Values): Marking {
  const stored = { ...(system.depth === 0 && { depth: null }), ...(system.steps && { steps: Number(system.steps) }) };
  return { kind: kind as Mark, system: { ...system, ...stored }, isShown: shown === true };
}

/** For the regions of one scene, beginning with what the first of them is. */
export function markingForm(scene: Scene, regions: [RegionDocument, ...RegionDocument[]], isNew: boolean): Form {
  const [first] = regions;
  const names = Object.fromEntries(MARKS.map((kind) => [kind, markName(kind)]));
  const [initial = "ledge"] = marksOf(first);
  const kinds = namedChoices("kind", "mark.kind", initial, names);
  const listed = { list: regions.map(({ name }) => ({ plain: name })) };
  return {
    kind: "marking",
    title: translate(text("mark.title")),
    icon: MARK_ICON,
    width: 500,
    intro: isNew ? undefined : translate(text("mark.intro", { names: listed })),
    button: translate(text("mark.button")),
    assess(typed) {
      const kind = (typed.kind ?? initial) as Mark;
      const rows = [kinds, ...fieldsOf(kind, first, scene), flagField("shown", "mark.shown", isShown(first))];
      const values = readFields(rows, typed);
      const lost = [...new Set(regions.flatMap((region) => marksLost(region, kind)))];
      const marks = { list: lost.map((each) => ({ plain: markName(each) })) };
      const readout = [
        element("p", "footing-soft", translate(text(`mark.about.${values.depth === 0 ? "noDepth" : kind}`))),
        lost.length > 0 && banner("warning", "triangle-exclamation", translate(text("mark.replaces", { marks }))),
      ];
      return { rows, values, readout };
    },
    async save(values) {
      if (regions.some(({ id }) => !scene.regions.has(id ?? ""))) throw new Refusal(text("mark.gone"));
      for (const region of regions) await markRegion(region, markingOf(values), isNew);
    },
  };
}
