// Makes a region a ledge, a platform or slippery ground.
import { documentType } from "../package.ts";

export const MARKS = ["ledge", "platform", "slippery"] as const;
export type Mark = (typeof MARKS)[number];

export interface Marking {
  kind: Mark;
  /** The behaviour's data, with lengths in metres. */
  system: Record<string, unknown>;
  /** Players see the region. */
  isShown: boolean;
}

const COLOURS: Record<Mark, string> = { ledge: "#c8553d", platform: "#d9b44a", slippery: "#7fc4e0" };

export const markName = (kind: Mark): string => game.i18n.localize(`TYPES.RegionBehavior.${documentType(kind)}`);

export function behaviourOf(region: RegionDocument, kind: Mark): RegionBehavior | undefined {
  return region.behaviors.find(({ type }) => type === documentType(kind));
}

export const marksOf = (region: RegionDocument): Mark[] => MARKS.filter((kind) => behaviourOf(region, kind));

export const isShown = (region: RegionDocument): boolean =>
  region._source.visibility === CONST.REGION_VISIBILITY.ALWAYS;

/** A region that becomes something new stops being what it was. One that is only adjusted keeps its other marks. */
export function marksLost(region: RegionDocument, kind: Mark): Mark[] {
  return behaviourOf(region, kind) ? [] : marksOf(region);
}

/** A region that was drawn for the purpose also gets the mark's name and colour. */
export async function markRegion(region: RegionDocument, marking: Marking, isNew = false): Promise<void> {
  const { kind, system } = marking;
  const types = marksLost(region, kind).map(documentType);
  const lost = region.behaviors.filter(({ type }) => types.includes(type)).map(({ id }) => id ?? "");
  const [name, own] = [markName(kind), behaviourOf(region, kind)];
  if (own) await own.update({ system, disabled: false });
  else {
    const data = { name, type: documentType(kind), system } as RegionBehavior.CreateData;
    const made = await region.createEmbeddedDocuments("RegionBehavior", [data]);
    if (!made?.length) return;
  }
  if (lost.length > 0) await region.deleteEmbeddedDocuments("RegionBehavior", lost);
  const { ALWAYS, LAYER } = CONST.REGION_VISIBILITY;
  await region.update({
    ...(isNew && { name, color: COLOURS[kind] }),
    ...(marking.isShown !== isShown(region) && { visibility: marking.isShown ? ALWAYS : LAYER }),
  });
}
