import { Box3, Vector3 } from 'three';
import { createArray } from '../../math.ts';
import { evaluateSdf, getSdfNormal, type SdfOperation } from './sdf.ts';

interface SurfaceNet<S extends SdfOperation> {
  /** Each point lists the operations that affect the surface there. */
  readonly points: { position: Vector3; normal: Vector3; operations: readonly S[] }[];
  readonly triangles: number[];
}

const CORNERS = createArray(8, (i) => new Vector3(i & 1, (i >> 1) & 1, i >> 2));
/** Blocks with fewer cells per side than this reuse their parent's operation list. */
const MIN_CULLING_BLOCK_SIZE = 4;

/**
 * Meshes an SDF with naive surface nets: one vertex in each cell that the surface crosses, and one
 * quad for each edge that it crosses. An octree skips empty space and culls distant operations, so
 * the cost follows the surface area and barely grows with the number of operations.
 */
export function buildSurfaceNet<S extends SdfOperation>(
  operations: readonly S[],
  cellSize: number,
): SurfaceNet<S> {
  const bounds = getSdfBounds(operations).expandByScalar(2 * cellSize);
  const gridSize = bounds.getSize(new Vector3()).divideScalar(cellSize).ceil();
  const strides = new Vector3(1, gridSize.x + 1, (gridSize.x + 1) * (gridSize.y + 1));
  const offsets = CORNERS.map((corner) => corner.dot(strides));
  // 0 marks a corner that has not been sampled.
  const samples = new Float32Array(strides.z * (gridSize.z + 1));
  const pointIndexByCell = new Map<number, number>();
  const points: SurfaceNet<S>['points'] = [];
  const toWorld = (cell: Vector3) => cell.multiplyScalar(cellSize).add(bounds.min);
  const [probe, values] = [new Vector3(), new Float32Array(8)];

  function visitCell(cell: Vector3, nearOperations: readonly S[]) {
    const key = cell.dot(strides) | 0;
    let insideCount = 0;
    for (let i = 0; i < 8; i++) {
      const corner = key + (offsets[i] as number);
      samples[corner] ||= evaluateSdf(
        nearOperations,
        toWorld(probe.addVectors(cell, CORNERS[i] as Vector3)),
      );
      values[i] = samples[corner] as number;
      if ((values[i] as number) < 0) insideCount++;
    }
    if (insideCount === 0 || insideCount === 8) return;
    const position = toWorld(getMeanCrossing(values).add(cell));
    pointIndexByCell.set(key, points.length);
    points.push({
      position,
      normal: getSdfNormal(nearOperations, position, cellSize / 2),
      operations: nearOperations,
    });
  }

  function visitBlock(corner: Vector3, blockSize: number, parentOperations: readonly S[]) {
    const center = toWorld(corner.clone().addScalar(blockSize / 2));
    // More than half the diagonal, because blended distances are approximate.
    const radius = blockSize * cellSize * 1.05;
    if (Math.abs(evaluateSdf(parentOperations, center)) > radius) return;
    const isInRange = ({ operator, blend, distance }: S) =>
      operator === 'intersect' || distance(center.x, center.y, center.z) < radius + 1.5 * blend;
    const nearOperations =
      blockSize < MIN_CULLING_BLOCK_SIZE ? parentOperations : parentOperations.filter(isInRange);
    const child = new Vector3();
    for (const offset of CORNERS) {
      child.copy(corner).addScaledVector(offset, blockSize / 2);
      if (child.x >= gridSize.x || child.y >= gridSize.y || child.z >= gridSize.z) continue;
      if (blockSize > 2) visitBlock(child, blockSize / 2, nearOperations);
      else visitCell(child, nearOperations);
    }
  }

  visitBlock(new Vector3(), 2 ** Math.ceil(Math.log2(Math.max(...gridSize))), operations);
  return { points, triangles: createQuads(pointIndexByCell, samples, strides) };
}

export function getSdfBounds(operations: readonly SdfOperation[]): Box3 {
  const totalBounds = new Box3();
  for (const { operator, bounds, blend } of operations) {
    if (operator === 'union') totalBounds.union(bounds.clone().expandByScalar(blend));
    if (operator === 'intersect') totalBounds.intersect(bounds);
  }
  return totalBounds;
}

const crossing = new Vector3();

/** Returns the mean of the zero crossings on a cell's edges, given the distance at each corner. */
function getMeanCrossing(values: Float32Array): Vector3 {
  const sum = new Vector3();
  let count = 0;
  for (let a = 0; a < 7; a++) {
    for (let axis = 1; axis < 8; axis *= 2) {
      const from = values[a] as number;
      const to = values[a | axis] as number;
      if (from < 0 === to < 0) continue;
      sum.add(
        crossing.lerpVectors(
          CORNERS[a] as Vector3,
          CORNERS[a | axis] as Vector3,
          from / (from - to),
        ),
      );
      count++;
    }
  }
  return sum.divideScalar(count);
}

function createQuads(
  pointIndexByCell: ReadonlyMap<number, number>,
  samples: Float32Array,
  { x, y, z }: Vector3,
): number[] {
  const triangles: number[] = [];
  for (const [stride, u, v] of [
    [x, y, z],
    [y, z, x],
    [z, x, y],
  ] as const) {
    pointIndexByCell.forEach((a, cell) => {
      const isInside = (samples[cell] as number) < 0;
      if (isInside === (samples[cell + stride] as number) < 0) return;
      const b = pointIndexByCell.get(cell - u);
      const c = pointIndexByCell.get(cell - u - v);
      const d = pointIndexByCell.get(cell - v);
      if (b === undefined || c === undefined || d === undefined) return;
      if (isInside) triangles.push(a, b, c, a, c, d);
      else triangles.push(a, c, b, a, d, c);
    });
  }
  return triangles;
}
