import memoize from 'p-memoize';
import {
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
  type Texture,
  TextureLoader,
  type TextureParameters,
  type WebGLRenderer,
} from 'three';
import { SURFACE_KINDS, type SurfaceKind } from '../mesh/patch.ts';
import type { QualityTier } from '../passes/quality-tier.ts';
import { loadTexture } from './load-texture.ts';

/** A texture URL for each surface. Alpha stores data, so it must not be premultiplied. */
export type TextureSetUrls = Readonly<Record<SurfaceKind, string>>;
export type TextureSet = Readonly<Record<SurfaceKind, Texture>>;

/** Low draws `textureSet`, which has light baked in. The other tiers draw the other two. */
export type EnvironmentTextureUrls = Readonly<
  Record<'textureSet' | 'albedoSet' | 'normalSet', TextureSetUrls>
>;
export type SurfaceTextures = readonly [colors: TextureSet, normals?: TextureSet];

const BILINEAR: TextureParameters = { minFilter: LinearMipmapNearestFilter, anisotropy: 1 };
const ANISOTROPIC: TextureParameters = { minFilter: LinearMipmapLinearFilter, anisotropy: 4 };

/** A normal map stays bilinear at High: its blur at grazing angles keeps highlights from flickering. */
const selectFilter = (tier: QualityTier, setIndex: number): TextureParameters =>
  tier === 'high' && setIndex === 0 ? ANISOTROPIC : BILINEAR;

const selectSets = (urls: EnvironmentTextureUrls, tier: QualityTier): TextureSetUrls[] =>
  tier === 'low' ? [urls.textureSet] : [urls.albedoSet, urls.normalSet];

/** Loads each texture set once, and only for a tier that draws it. */
export class TextureCache {
  private readonly loadSetOnce = memoize(
    (urls: TextureSetUrls, filter: TextureParameters, isPreview = false) =>
      this.loadSet(urls, filter, isPreview),
  );
  private readonly loadedSets = new Map<TextureSetUrls, TextureSet>();
  /** For each tier, what to draw in an environment whose own textures have not loaded. */
  private readonly fallbacks = new Map<QualityTier, TextureSetUrls[]>();
  private readonly renderer: WebGLRenderer;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  async loadPreview(urls: TextureSetUrls): Promise<void> {
    await this.loadSetOnce(urls, BILINEAR, true);
    this.fallbacks.set('low', [urls]);
  }

  async load(urls: EnvironmentTextureUrls, tier: QualityTier): Promise<void> {
    const sets = selectSets(urls, tier);
    await Promise.all(
      sets.map((setUrls, index) => this.loadSetOnce(setUrls, selectFilter(tier, index))),
    );
    if (tier !== 'low' && !this.fallbacks.has(tier)) this.fallbacks.set(tier, sets);
  }

  has(urls: EnvironmentTextureUrls, tier: QualityTier): boolean {
    return selectSets(urls, tier).every((setUrls) => this.loadedSets.has(setUrls));
  }

  /** Returns the best textures that have loaded, with the filter of `tier`. */
  getTextures(urls: EnvironmentTextureUrls, tier: QualityTier): SurfaceTextures | undefined {
    const sets = selectSets(urls, tier);
    const isLoaded = this.has(urls, tier);
    const [colors, normals] = (isLoaded ? sets : (this.fallbacks.get(tier) ?? [])).map((setUrls) =>
      this.loadedSets.get(setUrls),
    );
    const filter = selectFilter(tier, 0);
    for (const texture of Object.values(colors ?? {})) {
      if (texture.minFilter === filter.minFilter) continue;
      texture.setValues(filter);
      texture.needsUpdate = true;
    }
    return colors && [colors, normals];
  }

  private async loadSet(
    urls: TextureSetUrls,
    filter: TextureParameters,
    isPreview: boolean,
  ): Promise<void> {
    const parameters: TextureParameters = {
      flipY: false,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      ...filter,
    };
    const loadSurfaceTexture = async (url: string): Promise<Texture> => {
      if (!isPreview) return loadTexture(this.renderer, url, parameters);
      // A small image decodes sooner on the main thread than through `createImageBitmap`.
      const texture = await new TextureLoader().loadAsync(url);
      texture.setValues(parameters);
      return texture;
    };
    const entries = SURFACE_KINDS.map(async (surface) => [
      surface,
      await loadSurfaceTexture(urls[surface]),
    ]);
    this.loadedSets.set(urls, Object.fromEntries(await Promise.all(entries)));
  }
}
