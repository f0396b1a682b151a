import { Refusal, text } from "../rules/core/text.ts";

/** A file did not arrive. A browser may not fetch it again before a reload. */
export class NotLoaded extends Refusal {}

/** Waits for one of the parts that load on demand. */
export function onDemand<Part>(load: () => Promise<Part>): Promise<Part> {
  return load().catch((error: unknown) => {
    console.warn("Footing |", error);
    throw new NotLoaded(text("refusal.notLoaded"));
  });
}
