import { MeshoptEncoder, MeshoptSimplifier } from 'meshoptimizer';
import type { BufferGeometry } from 'three';

export interface LodOptions {
  /** A model with at most this many triangles has only its full mesh. */
  readonly triangleThreshold: number;
  /** In units. */
  readonly maxError: number;
  /**
   * A level's error is at most `errorFactor` times `maxError`. It keeps at least `minFraction` of
   * the triangles, or a small model would lose details such as eyes. Defaults to one far level.
   */
  readonly levels?: readonly { readonly errorFactor: number; readonly minFraction: number }[];
}

export const DEFAULT_LOD_OPTIONS: LodOptions = { triangleThreshold: 2000, maxError: 0.016 };
const DEFAULT_LEVELS = [{ errorFactor: 1, minFraction: 0.2 }];
/** Weights a color channel's error against a position's. */
const COLOR_WEIGHT = 0.5;

interface Level {
  readonly indices: Uint32Array;
  /** A bound on the deviation from the full mesh, in units. */
  readonly error: number;
}

/**
 * Returns the levels of detail, finest first. They index `vertexOrder`, which lists the vertices of
 * `geometry` in the order that compresses best.
 */
export function buildLevels(
  geometry: BufferGeometry,
  { triangleThreshold, maxError, levels: levelOptions = DEFAULT_LEVELS }: LodOptions,
): { vertexOrder: number[]; levels: Level[] } {
  const sourceIndices = Uint32Array.from(geometry.index?.array ?? []);
  const indices = sourceIndices.slice();
  // The full mesh is ordered for compression, and the other levels for the vertex cache.
  const [remap, vertexCount] = MeshoptEncoder.reorderMesh(indices, true, true);
  const levels = [{ indices, error: 0 }];
  if (indices.length > 3 * triangleThreshold) {
    const getFloats = (name: string) => Float32Array.from(geometry.getAttribute(name).array);
    for (const { errorFactor, minFraction } of levelOptions) {
      const error = errorFactor * maxError;
      const [simplified] = MeshoptSimplifier.simplifyWithAttributes(
        sourceIndices,
        getFloats('position'),
        3,
        getFloats('color'),
        3,
        [COLOR_WEIGHT, COLOR_WEIGHT, COLOR_WEIGHT],
        null,
        3 * Math.round((minFraction * indices.length) / 3),
        error,
        // A wing is two sheets back to back, whose edge would otherwise erode.
        ['ErrorAbsolute', 'Permissive', 'Prune', 'PreserveFolds'],
      );
      levels.push({
        indices: reorderTriangles(simplified).map((vertex) => remap[vertex] as number),
        error,
      });
    }
  }
  return { vertexOrder: invertRemap(remap, vertexCount), levels };
}

/** Unreferenced vertices map past `vertexCount`, and are dropped. */
function invertRemap(remap: Uint32Array, vertexCount: number): number[] {
  const sources = new Array<number>(vertexCount);
  for (const [source, target] of remap.entries())
    if (target < vertexCount) sources[target] = source;
  return sources;
}

/** Reorders triangles for the vertex cache, which also compresses better. Keeps vertex indices. */
function reorderTriangles(indices: Uint32Array): Uint32Array<ArrayBuffer> {
  const reordered = indices.slice();
  const sources = invertRemap(...MeshoptEncoder.reorderMesh(reordered, true, false));
  return reordered.map((vertex) => sources[vertex] as number);
}
