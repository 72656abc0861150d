import { Vector3 } from 'three';
import type { FloorHoleShape } from '../../../assets/entity-appearance.ts';
import { hashCell } from '../layout/cell-layout.ts';
import { createPatch, type Patch, subdivideRange } from './patch.ts';

const SEGMENT_COUNT = 24;
const HORIZONTAL_BASIS = { normal: new Vector3(0, 0, 1), tangent: new Vector3(1, 0, 0) };

/** Returns a point of one ring around the hole, given the segment's `noise` from 0 to 1. */
type PitRing = (noise: number) => readonly [radius: number, z: number, ambientOcclusion: number];

/** From the outside in. A broken floor slopes to a jagged edge, which shows its thickness. */
const PIT_RINGS: Record<FloorHoleShape, readonly PitRing[]> = {
  round: [() => [0.425, 0, 0.7]],
  square: [() => [0.42, 0, 0.9]],
  broken: [
    (noise) => [0.44 + 0.05 * noise, 0, 0.9],
    (noise) => [0.32 + 0.12 * noise, -0.03 * (1 - noise), 1],
    (noise) => [0.315 + 0.12 * noise, -0.085, 0.3],
  ],
};

/** Builds a cell's floor with a hole at its center, or none if it is `omitted`. */
export function buildPitFloor(pit: FloorHoleShape | 'omitted'): Patch[] {
  if (pit === 'omitted') return [];
  const patch = createPatch(
    'floor',
    subdivideRange(0, SEGMENT_COUNT, SEGMENT_COUNT),
    [undefined, ...PIT_RINGS[pit]],
    (segment, ring) => {
      const angle = (2 * Math.PI * segment) / SEGMENT_COUNT;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      // The outer edge has the same vertices as the adjacent floor, which avoids T-junctions.
      if (!ring)
        return {
          x: Math.round(1.1 * x) / 2,
          y: Math.round(1.1 * y) / 2,
          z: 0,
          ambientOcclusion: 1,
        };
      const [radius, z, ambientOcclusion] = ring(hashCell({ x: segment % SEGMENT_COUNT, y: 0 }, 6));
      const distance = pit === 'square' ? radius / Math.max(Math.abs(x), Math.abs(y)) : radius;
      return { x: distance * x, y: distance * y, z, ambientOcclusion };
    },
  );
  return [
    {
      ...patch,
      vertices: patch.vertices.map((vertex) => ({ ...vertex, ...HORIZONTAL_BASIS })),
    },
  ];
}
