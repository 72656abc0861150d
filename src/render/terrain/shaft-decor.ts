// Builds shafts of daylight, and falling water.

import { MathUtils } from 'three';
import type { WaterCurtain } from '../../../assets/theme/scenery.ts';
import type { Point } from '../../core/grid/direction.ts';
import { cutCeilingOpening } from '../mesh/ceiling-opening.ts';
import type { CellDecor } from '../mesh/cell-mesh-cache.ts';
import { createPatch, type Patch, subdivideRange } from '../mesh/patch.ts';

/** How far the lining of a shaft rises above the ceiling. */
export const SHAFT_DEPTH = 0.55;
export const BEAM_TOP_RADIUS = 0.27;
export const BEAM_BASE_RADIUS = 0.48;

const ANGLES = subdivideRange(0, 2 * Math.PI, 12);

/** A ring of a beam. `intensity` is from 0 to 1. */
type Ring = readonly [radius: number, z: number, intensity: number];

/** `rings` run upward. */
const buildShell = (layer: 'beam' | 'spray', rings: readonly Ring[]): Patch =>
  createPatch(layer, ANGLES, rings, (angle, [radius, z, intensity]) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
    z,
    u: angle / (2 * Math.PI),
    v: z,
    ambientOcclusion: intensity,
  }));

export function buildWaterCurtain(
  [[topRadius, top], [baseRadius, base]]: WaterCurtain,
  scale: number,
  maxHeight: number,
): Patch {
  const rings = subdivideRange(1, 0, 3).map(
    (fall): Ring => [
      scale * MathUtils.lerp(topRadius, baseRadius, Math.sqrt(fall)),
      MathUtils.lerp(Math.min(scale * top, maxHeight), scale * base, fall),
      // A thin sheet from a bowl is fainter than a torrent.
      top > maxHeight ? 1 : 0.7,
    ],
  );
  return buildShell('spray', rings);
}

/** An opening in the ceiling, with its beam and its pool of light. */
export function createShaftDecor({ x, y }: Point, ceilingHeight: number): CellDecor {
  const top = ceilingHeight + SHAFT_DEPTH;
  const getRing = (fraction: number, intensity: number): Ring => [
    MathUtils.lerp(BEAM_BASE_RADIUS, BEAM_TOP_RADIUS, fraction),
    fraction * ceilingHeight,
    intensity,
  ];
  const beam = buildShell('beam', [
    getRing(0, 0.1),
    getRing(0.2, 0.36),
    getRing(0.6, 0.5),
    getRing(1, 0.85),
    [0.2, top, 1],
  ]);
  return {
    staticLights: [
      // The lining, the pool on the floor, and the light that bounces from it.
      { x, y, z: ceilingHeight + 0.2, color: [12, 14, 16], range: 0.9 },
      { x, y, z: 0.3, color: [5.5, 6.6, 7.4], range: 0.78 },
      { x, y, z: 0.9, color: [1.7, 2.5, 3.4], range: 3 },
    ],
    decoratePatches: (basePatches) => [...cutCeilingOpening(basePatches, top), beam],
  };
}
