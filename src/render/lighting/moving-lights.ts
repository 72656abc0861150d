import type { Camera, Vector3Like } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import { MAX_MOVING_LIGHT_COUNT } from '../shaders/lighting-glsl.ts';
import type { StaticLight } from './baked-light.ts';
import { createFlameLight, DEFAULT_FLAME_OFFSET, updateHeldTorch } from './held-torch.ts';
import type { LightingUniforms } from './lighting-uniforms.ts';

/** A point light for one frame. `color` is linear, on the scale of `LightingPreset.fires`. */
export type MovingLight = StaticLight;

/** A light fades out as its importance falls to that of the first light that is omitted. */
const FADE_IMPORTANCE_RATIO = 0.7;

/** Collects the lights of a frame, and gives the most important ones to the shaders. */
export class MovingLights {
  private readonly uniforms: LightingUniforms;
  private lights: MovingLight[] = [];
  private flameOffset = DEFAULT_FLAME_OFFSET;

  constructor(uniforms: LightingUniforms) {
    this.uniforms = uniforms;
  }

  /** Lights the current frame only. Walls do not block the light, so keep `range` within 4 cells. */
  addLight(light: MovingLight): void {
    if (light.range > 0 && Math.max(...light.color) > 0) this.lights.push(light);
  }

  /** Makes the held torch's light follow its flame, at `flameOffset` in view space. */
  setHandLightOffset(flameOffset: Vector3Like): void {
    this.flameOffset = flameOffset;
  }

  /** Writes the held torch and the added lights to the uniforms, and clears the lights. */
  flush(camera: Camera, layout: CellLayout, torchColor: Rgb, seconds: number): void {
    updateHeldTorch(this.uniforms, camera, layout, this.flameOffset, torchColor, seconds);
    this.addLight(createFlameLight(camera, this.flameOffset, this.uniforms.handLightColor.value));
    const eye = { x: camera.position.x, y: -camera.position.z, z: camera.position.y };
    const { movingLightCount, movingLightPositions, movingLightColors } = this.uniforms;
    const rankedLights = this.lights
      .map((light) => ({
        ...light,
        importance:
          (Math.max(...light.color) * light.range) /
          (4 + (light.x - eye.x) ** 2 + (light.y - eye.y) ** 2),
      }))
      .sort((a, b) => b.importance - a.importance);
    const cutoff = rankedLights[MAX_MOVING_LIGHT_COUNT]?.importance ?? 0;
    movingLightCount.value = Math.min(rankedLights.length, MAX_MOVING_LIGHT_COUNT);
    rankedLights.slice(0, MAX_MOVING_LIGHT_COUNT).forEach((light, index) => {
      const { x, y, z, color, range, importance } = light;
      const fade = Math.min((1 - cutoff / importance) / (1 - FADE_IMPORTANCE_RATIO), 1);
      movingLightPositions.value.set([x - eye.x, z - eye.z, eye.y - y, range ** -2], 4 * index);
      movingLightColors.value.set(
        color.map((channel) => fade * channel),
        3 * index,
      );
    });
    this.lights = [];
  }
}
