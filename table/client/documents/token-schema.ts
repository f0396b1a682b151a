import { DEFAULT_LEVEL } from "../../hierarchy.ts";
import { isV14, welcome } from "../connection.ts";
import { CONST } from "../constants.ts";
import { ObjectField, type Schema } from "../fields.ts";
import { flag, group, id, list, maybeText, number, record, text } from "./schema.ts";

export function prototypeTokenSchema(): Schema {
  const { primaryTokenAttribute = null, secondaryTokenAttribute = null } = welcome().system;
  return {
    name: text(),
    displayName: number(0),
    displayBars: number(0),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    ...(isV14() ? { depth: number(1) } : {}),
    texture: group({
      src: maybeText(CONST.DEFAULT_TOKEN),
      scaleX: number(1),
      scaleY: number(1),
      tint: text("#ffffff"),
    }),
    rotation: number(0),
    lockRotation: flag(),
    alpha: number(1),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    bar1: group({ attribute: maybeText(primaryTokenAttribute as string | null) }),
    bar2: group({ attribute: maybeText(secondaryTokenAttribute as string | null) }),
    sight: record({ enabled: false }),
    movementAction: maybeText(),
    flags: record(),
  };
}

export function tokenSchema(): Schema {
  return {
    _id: id(),
    ...prototypeTokenSchema(),
    actorId: id(),
    delta: new ObjectField(isV14() ? { nullable: true, initial: null } : {}),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    shape: number(CONST.TOKEN_SHAPES.RECTANGLE_1),
    sort: number(0, { integer: true }),
    hidden: flag(),
    locked: flag(),
    _movementHistory: list(),
    ...(isV14() ? { level: text(DEFAULT_LEVEL) } : {}),
  };
}
