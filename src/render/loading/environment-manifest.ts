import type { DecorSet } from '../../../assets/decor/decoration.ts';
import type { RoomThemes } from '../../../assets/decor/rooms/room-themes.ts';
import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import type { EnvironmentId } from '../../../assets/theme.ts';
import type { EnvironmentTextureUrls, TextureSetUrls } from './texture-cache.ts';

interface EnvironmentAssets extends EnvironmentTextureUrls {
  readonly lighting: LightingPreset;
}

/** The environments that a theme provides. */
export interface EnvironmentManifest {
  readonly environments: Readonly<Record<EnvironmentId, EnvironmentAssets>>;
  readonly previewTextureSet: TextureSetUrls;
  loadDecorManifest(): Promise<DecorManifest>;
}

export interface DecorManifest {
  readonly decorSets: Readonly<Record<EnvironmentId, DecorSet>>;
  /** Returns the URL of a prop's model, or of the texture atlas if `name` is `atlas`. */
  getUrl(name: string): string;
  loadFurnitureManifest(): Promise<{
    readonly roomThemes: RoomThemes;
    readonly modelUrls: Readonly<Record<string, string>>;
  }>;
}

export const DEFAULT_ENVIRONMENT: EnvironmentId = 'dungeon';
