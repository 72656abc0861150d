import type { ShaderMaterial, WebGLRenderer } from 'three';
import type { DecorSet } from '../../../assets/decor/decoration.ts';
import type { RoomThemes } from '../../../assets/decor/rooms/room-themes.ts';
import type { EnvironmentId } from '../../../assets/theme.ts';
import { createLazyLoader } from '../../platform/retry.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import type { DecorManifest } from '../loading/environment-manifest.ts';
import { loadTexture } from '../loading/load-texture.ts';
import type { CellDecorator } from '../mesh/cell-mesh-cache.ts';
import { type LoadedModel, loadModel } from '../models/load-model.ts';
import { createDecoratorFactory } from './cell-decorator.ts';
import { createSolidDecorMaterial, createTransparentDecorMaterial } from './decor-materials.ts';
import { loadFurniture } from './rooms/load-furniture.ts';

/**
 * Returns the same decorator for the same arguments, since a new one invalidates every cell mesh.
 */
export type DecoratorLookup = (
  environment: EnvironmentId,
  depth: number,
  isFurnished: boolean,
) => CellDecorator;

interface LoadedDecor {
  readonly materials: { solid: ShaderMaterial; transparent: ShaderMaterial };
  readonly getDecorator: DecoratorLookup;
}

/** Loads the decor of every environment, and creates the materials of the two decor layers. Furniture loads when a level first needs it. */
export async function loadDecor(
  renderer: WebGLRenderer,
  manifest: DecorManifest,
  lighting: LightingUniforms,
  onFurnitureLoad: () => void,
): Promise<LoadedDecor> {
  const { decorSets, getUrl } = manifest;
  const props = [...new Set(Object.values(decorSets).flatMap(listProps))];
  const [atlas, models] = await Promise.all([
    loadTexture(renderer, getUrl('atlas'), { premultiplyAlpha: true }),
    Promise.all(props.map(async (prop) => [prop, await loadModel(getUrl(prop))] as const)),
  ]);

  const solid = createSolidDecorMaterial(lighting);
  const transparent = createTransparentDecorMaterial(lighting, atlas);

  const modelsByProp = new Map<string, LoadedModel>(models);
  const createDecorator = createDecoratorFactory(modelsByProp);
  let roomThemes: RoomThemes | undefined;
  const requestFurniture = createLazyLoader<void>('models', async () => {
    roomThemes = await loadFurniture(manifest, modelsByProp);
    onFurnitureLoad();
  });
  const decoratorCache: Record<string, CellDecorator> = {};
  const getDecorator: DecoratorLookup = (environment, depth, isFurnished) => {
    if (isFurnished) requestFurniture();
    const themes = isFurnished ? roomThemes : undefined;
    const key = `${environment} ${depth} ${Boolean(themes)}`;
    decoratorCache[key] ??= createDecorator(decorSets[environment], depth, themes);
    return decoratorCache[key];
  };
  return { materials: { solid, transparent }, getDecorator };
}

const listProps = (decorSet: DecorSet) =>
  Object.values(decorSet)
    .flatMap(({ decorations }) => decorations.flat())
    .flatMap((part) => (part.kind === 'model' ? part.prop : []));
