/** The table's source of chance, which a person or a test may seed or load. */
import { seededRandom } from "../data.ts";

const loaded: number[] = [];
let random = (): number => Math.random();

/** The next dice of this tab show these faces, in order. Replaces any that are left. */
export function rollNext(faces: number[]): void {
  loaded.splice(0, loaded.length, ...faces);
}

export function facesLeft(): number[] {
  return [...loaded];
}

export function seed(value: number): void {
  random = seededRandom(value);
}

export function randomUniform(): number {
  return random();
}

export function rollFace(faces: number, uniform: () => number): number {
  const face = loaded.shift() ?? Math.ceil((1 - uniform()) * faces);
  if (face < 1 || face > faces) throw new Error(`A d${faces} cannot show ${face}.`);
  return face;
}
