import type { Decoration } from '../../../../assets/decor/decoration.ts';
import type { RoomThemes } from '../../../../assets/decor/rooms/room-themes.ts';
import type { DecorManifest } from '../../loading/environment-manifest.ts';
import { type LoadedModel, loadModel } from '../../models/load-model.ts';

/** Adds to `models` each model that a room theme needs, and returns the themes. */
export async function loadFurniture(
  { getUrl, loadFurnitureManifest }: DecorManifest,
  models: Map<string, LoadedModel>,
): Promise<RoomThemes> {
  const { roomThemes, modelUrls } = await loadFurnitureManifest();
  const props = Object.values(roomThemes)
    .flat()
    .flatMap((theme) => Object.values<readonly Decoration[]>(theme).flat(2))
    .flatMap((part) => (part.kind === 'model' ? part.prop : []));
  await Promise.all(
    [...new Set(props).difference(models)].map(async (prop) =>
      models.set(prop, await loadModel(modelUrls[prop] ?? getUrl(prop))),
    ),
  );
  return roomThemes;
}
