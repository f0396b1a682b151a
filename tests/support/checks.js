import { recordOf } from "./fight.js";

export const lastRun = (card) => recordOf(card).runs.at(-1);

/** A slippery region under a token, or under the square of 100 pixels at a point. Gives its behaviour. */
export async function addSlippery({ gm, run }, { x, y }, steps, type = "slippery") {
  const shapes = [{ type: "rectangle", x, y, width: 100, height: 100 }];
  const data = { name: "Ice", shapes, behaviors: [{ type, system: { steps } }] };
  const [region] = await run(gm.canvas.scene.createEmbeddedDocuments("Region", [data]));
  return region.behaviors.contents[0];
}
