import type { Vector3Like } from 'three';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';

export const MAX_REFLECTED_LIGHT_COUNT = 4;

/** A lower light is a glow from lava or a pool of daylight, which has no source to reflect. */
const MIN_LIGHT_HEIGHT = 0.35;
/** The display brightness of a reflection, for a light whose brightest channel is 1. */
const BRIGHTNESS_SCALE = 0.3;

/** Gives the water's shader the nearest static lights in view. */
export class ReflectedLights {
  readonly uniforms = {
    reflectedLightCount: { value: 0 },
    /** Relative to the eye. */
    reflectedLightPositions: { value: new Float32Array(3 * MAX_REFLECTED_LIGHT_COUNT) },
    reflectedLightColors: { value: new Float32Array(3 * MAX_REFLECTED_LIGHT_COUNT) },
  };

  /** `cells` must be sorted nearest first. `eye` is in three's coordinates. */
  update(cells: readonly Pick<BuiltCell, 'x' | 'y' | 'lights'>[], eye: Vector3Like): void {
    const { reflectedLightCount, reflectedLightPositions, reflectedLightColors } = this.uniforms;
    let count = 0;
    for (const cell of cells) {
      for (const { position, color } of cell.lights) {
        const { x, y, z } = position;
        const isInCell = Math.abs(x) < 0.5 && Math.abs(y) < 0.5;
        if (!isInCell || z < MIN_LIGHT_HEIGHT || count === MAX_REFLECTED_LIGHT_COUNT) continue;
        const offset = 3 * count++;
        reflectedLightPositions.value.set(
          [cell.x + x - eye.x, z - eye.y, -cell.y - y - eye.z],
          offset,
        );
        reflectedLightColors.value.set(
          color.map((channel) => BRIGHTNESS_SCALE * Math.sqrt(channel)),
          offset,
        );
      }
    }
    reflectedLightCount.value = count;
  }
}
