import {
  DataTexture,
  LinearFilter,
  Matrix4,
  RedFormat,
  RepeatWrapping,
  type Texture,
  Vector3,
} from 'three';
import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import { SIGHT_RANGE } from '../../core/grid/field-of-view.ts';
import { MAX_MOVING_LIGHT_COUNT, REGION_GRID_SIZE } from '../shaders/lighting-glsl.ts';

/** The uniforms that every material shares. Changing them rebuilds no geometry. */
export type LightingUniforms = ReturnType<typeof createLightingUniforms>;

export function createLightingUniforms(preset: LightingPreset) {
  const regionLight = new DataTexture(
    new Uint8Array(REGION_GRID_SIZE ** 2),
    REGION_GRID_SIZE,
    REGION_GRID_SIZE,
    RedFormat,
  );
  regionLight.magFilter = regionLight.minFilter = LinearFilter;
  regionLight.wrapS = regionLight.wrapT = RepeatWrapping;
  regionLight.needsUpdate = true;
  return {
    timeSeconds: { value: 0 },
    ambientColor: { value: new Vector3(...preset.ambient) },
    handLightColor: { value: new Vector3(...preset.playerTorch) },
    /** The held torch's position, relative to the eye. */
    handLightOffset: { value: new Vector3() },
    viewForward: { value: new Vector3() },
    movingLightCount: { value: 0 },
    /** For each light, its position relative to the eye and the inverse square of its range. */
    movingLightPositions: { value: new Float32Array(4 * MAX_MOVING_LIGHT_COUNT) },
    movingLightColors: { value: new Float32Array(3 * MAX_MOVING_LIGHT_COUNT) },
    fogColor: { value: new Vector3(...preset.fog) },
    floorTint: { value: new Vector3(...preset.floorTint) },
    wetness: { value: preset.wetness },
    saturation: { value: preset.grade.saturation },
    shadowTint: { value: new Vector3(...preset.grade.shadowTint) },
    /** The distance at which the fog is opaque, in cells. */
    viewDistance: { value: SIGHT_RANGE },
    /** 1 by default, and less during a fade-out. */
    exposure: { value: 1 },
    /** The player's setting, which multiplies all light. */
    brightness: { value: 1 },
    hasRegions: { value: false },
    regionLight: { value: regionLight },
    /** Null until High has loaded, as are the next two. */
    grainMap: { value: null as Texture | null },
    detailMap: { value: null as Texture | null },
    torchShadowMap: { value: null as Texture | null },
    /** Maps a position relative to the held torch to the shadow map's clip space. */
    torchShadowMatrix: { value: new Matrix4() },
  };
}
