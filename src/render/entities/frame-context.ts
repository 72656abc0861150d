import type { AuraName, EntityAppearance } from '../../../assets/entity-appearance.ts';
import type { LightingPreset, Rgb } from '../../../assets/lighting-presets.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { SceneState } from '../animation/scene-state.ts';
import type { OcclusionBuffer } from '../camera/occlusion-buffer.ts';
import type { MovingLights } from '../lighting/moving-lights.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import type { ModelRenderer } from '../models/model-renderer.ts';
import type { SpriteRenderer, Vec3 } from '../sprites/sprite-renderer.ts';

/** The theme's lighting preset, asset URLs and entity appearances. */
export interface SceneAssets {
  readonly lighting: LightingPreset;
  readonly sconce: string;
  readonly door: string;
  readonly spriteAtlas: string;
  readonly appearances: Readonly<Partial<Record<EntityKind, EntityAppearance>>>;
}

/** Looping effects, drawn around an entity's `center`. */
export type AuraDrawers = Record<AuraName, (frame: FrameContext, center: Vec3) => void>;

/** The state and renderers that draw functions use for one frame. */
export interface FrameContext {
  readonly state: SceneState;
  readonly assets: SceneAssets;
  readonly models: ModelRenderer;
  readonly sprites: SpriteRenderer;
  readonly lights: Pick<MovingLights, 'addLight' | 'setHandLightOffset'>;
  /** Undefined until their module has loaded. */
  readonly auras?: AuraDrawers;
  readonly eye: Point;
  readonly occlusion: OcclusionBuffer;
  readonly seconds: number;
}

/** Returns the light on a model in a cell, tone-mapped to display space. */
export function getAmbientLight(
  { assets: { lighting }, state: { flash } }: FrameContext,
  { centerLight }: BuiltCell,
): Rgb {
  const toDisplayChannel = (channel: 0 | 1 | 2, torchLight: number): number => {
    const linear = lighting.ambient[channel] + flash[channel] + torchLight;
    return 0.7 * Math.sqrt(linear / (1 + linear));
  };
  return [
    toDisplayChannel(0, centerLight.r),
    toDisplayChannel(1, centerLight.g),
    toDisplayChannel(2, centerLight.b),
  ];
}
