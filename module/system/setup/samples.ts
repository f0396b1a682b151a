import { footing, packageUrl } from "../../foundry/package.ts";

const TOUR = "firstBlow";

async function sampleAdventure(): Promise<Adventure.Implementation | undefined> {
  const documents = await game.packs.get(`${footing().id}.adventure`)?.getDocuments();
  return documents?.[0] as Adventure.Implementation | undefined;
}

function sceneIds(adventure: Adventure.Implementation | undefined): string[] {
  return adventure?.toObject().scenes.map((scene) => String(scene._id)) ?? [];
}

export async function hasSampleFights(): Promise<boolean> {
  return sceneIds(await sampleAdventure()).some((id) => game.scenes.has(id));
}

/** Imports them, over an earlier import if there is one, and brings everybody to the first. */
export async function importSampleFights(): Promise<void> {
  const adventure = await sampleAdventure();
  if (!adventure) throw new Error(game.i18n.localize("FOOTING.setup.noSamples"));
  await adventure.import({ dialog: false });
  await game.scenes.get(sceneIds(adventure)[0] ?? "")?.activate();
}

export async function registerTour(): Promise<void> {
  game.tours.register(footing().id, TOUR, await foundry.nue.Tour.fromJSON(packageUrl("assets/tour.json")));
}

export async function startTour(): Promise<void> {
  await game.tours.get(`${footing().id}.${TOUR}`)?.start();
}
