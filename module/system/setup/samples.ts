import { footing } from "../../foundry/package.ts";

export async function sampleAdventure(): Promise<Adventure.Implementation | undefined> {
  const documents = await game.packs.get(`${footing().id}.adventure`)?.getDocuments();
  return documents?.[0] as Adventure.Implementation | undefined;
}

function sceneIds(adventure: Adventure.Implementation | undefined): string[] {
  return adventure?.toObject().scenes.map((scene) => String(scene._id)) ?? [];
}

export async function hasSampleFights(): Promise<boolean> {
  return sceneIds(await sampleAdventure()).some((id) => game.scenes.has(id));
}

/** Imports them, in place of an earlier import if there is one, and brings everybody to the first. */
export async function importSampleFights(): Promise<void> {
  const adventure = await sampleAdventure();
  if (!adventure) throw new Error(game.i18n.localize("FOOTING.setup.noSamples"));
  // Over a scene that is there, Foundry would leave the unlinked tokens' actors as they were until a reload.
  for (const id of sceneIds(adventure)) await game.scenes.get(id)?.delete();
  await adventure.import({ dialog: false });
  await game.scenes.get(sceneIds(adventure)[0] ?? "")?.activate();
}
