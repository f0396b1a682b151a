// Legs as a library: plain data in and out.
import { flag, listOf, number, objectOf, oneOf, reject } from "../util/expect.ts";
import { type Bearing, bearing as bearingOf, LEG_PARTS, type LegPart, type PartState } from "./bearing.ts";

export type { Bearing, LegPart, PartState };

const works = number({ min: 0, max: 100 });
const PART = objectOf<PartState>({ part: oneOf(LEG_PARTS), works, numb: flag, severed: flag });
const BODY = objectOf({ legs: listOf(listOf(PART)), spineHurt: flag });

export const bearing: typeof bearingOf = (input) => {
  BODY(input, "input");
  const { length } = input.legs;
  return length === 2 || length === 4 ? bearingOf(input) : reject("legs", "two or four lists", length);
};
