import { Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '../../core/grid/direction.ts';
import type { OpacityTest } from '../../core/grid/field-of-view.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import { toCellKey } from '../mesh/cell-mesh-cache.ts';
import type { Construction } from '../mesh/construction.ts';

/**
 * Even at the widest field of view, a gap that falls between two rays is covered by corner posts.
 */
const RAY_COUNT = 384;
/** Radius in cells of the grid whose cell types are cached for one frame. */
const CACHE_RADIUS = 20;
const CACHE_SIZE = 2 * CACHE_RADIUS + 1;

const UNCACHED = 0;
const OPAQUE = 1;
const LOW_CEILING = 2;
const HIGH_CEILING = 3;

const viewPosition = new Vector3();

/** The opaque cell that stops a ray. `isAcrossX` is true if the ray entered its west or east side. */
interface RayHit extends Point {
  readonly entryDepth: number;
  readonly exitDepth: number;
  readonly isAcrossX: boolean;
}

export interface OccluderGrid {
  readonly isOpaque: OpacityTest;
  readonly getSpace: CellLayout['getSpace'];
  readonly construction: Pick<Construction, 'passageHeight' | 'wallRecess'>;
}

/**
 * A 1D occlusion buffer. For each screen column it stores the visible depth, and the visible slope
 * beyond the first arch. A software renderer shades occluded pixels at full cost, so culling on the
 * CPU is faster.
 * Depth is along the view direction, and slope is height above the eye divided by depth.
 */
export class OcclusionBuffer {
  /** The open cells whose recessed walls are visible, even if the cells themselves are not. */
  readonly recessedCells = new Map<number, Point>();
  private readonly depths = new Float32Array(RAY_COUNT + 1);
  private readonly archDepths = new Float32Array(RAY_COUNT + 1);
  private readonly archSlopes = new Float32Array(RAY_COUNT + 1);
  private readonly cellTypes = new Uint8Array(CACHE_SIZE * CACHE_SIZE);
  private readonly viewMatrix = new Matrix4();
  private halfFovTangent = 1;

  /** `camera` must have no pitch or roll, so that each screen column is one 2D ray. */
  castRays(camera: PerspectiveCamera, grid: OccluderGrid): void {
    const { position, rotation, projectionMatrix } = camera;
    const [sin, cos] = [Math.sin(-rotation.y), Math.cos(-rotation.y)];
    this.viewMatrix.copy(camera.matrixWorldInverse);
    this.halfFovTangent = 1 / projectionMatrix.elements[0];
    this.cellTypes.fill(UNCACHED);
    this.recessedCells.clear();
    for (let ray = 0; ray <= RAY_COUNT; ray++) {
      const lateralOffset = this.halfFovTangent * ((2 * ray) / RAY_COUNT - 1);
      const archDepth = this.castRay(
        ray,
        position.x,
        -position.z,
        sin + lateralOffset * cos,
        cos - lateralOffset * sin,
        grid,
      );
      this.archDepths[ray] = archDepth;
      this.archSlopes[ray] = (grid.construction.passageHeight - position.y) / archDepth;
    }
  }

  /** Whether an object is fully occluded. `left` and `right` are normalized device coordinates. */
  isRangeOccluded(left: number, right: number, minDepth: number, minSlope: number): boolean {
    const lastRay = Math.min(RAY_COUNT, Math.ceil(((right + 1) * RAY_COUNT) / 2));
    for (let ray = Math.max(0, Math.floor(((left + 1) * RAY_COUNT) / 2)); ray <= lastRay; ray++) {
      const isAboveArch =
        minDepth > (this.archDepths[ray] as number) && minSlope > (this.archSlopes[ray] as number);
      if (!isAboveArch && minDepth <= (this.depths[ray] as number)) return false;
    }
    return true;
  }

  /** Whether a vertical cylinder of infinite height is fully occluded. */
  isCylinderOccluded({ x, y }: Point, radius: number): boolean {
    viewPosition.set(x, 0, -y).applyMatrix4(this.viewMatrix);
    const [near, far] = [-viewPosition.z - radius, -viewPosition.z + radius];
    if (near <= 0) return false;
    const [left, right] = [
      (viewPosition.x - radius) / this.halfFovTangent,
      (viewPosition.x + radius) / this.halfFovTangent,
    ];
    return this.isRangeOccluded(
      Math.min(left / near, left / far),
      Math.max(right / near, right / far),
      near,
      Number.NEGATIVE_INFINITY,
    );
  }

  /**
   * Traverses the grid along one ray and stores its depth. Returns the depth at which it first
   * enters a hall.
   */
  private castRay(
    ray: number,
    eyeX: number,
    eyeY: number,
    dx: number,
    dy: number,
    grid: OccluderGrid,
  ): number {
    const originX = Math.round(eyeX);
    const originY = Math.round(eyeY);
    let archDepth = Number.POSITIVE_INFINITY;
    let previousType = UNCACHED;
    let depth = 0;
    let isAcrossX = false;
    for (
      let x = 0, y = 0;
      previousType !== OPAQUE && Math.abs(x) <= CACHE_RADIUS && Math.abs(y) <= CACHE_RADIUS;
    ) {
      const index = (y + CACHE_RADIUS) * CACHE_SIZE + x + CACHE_RADIUS;
      const cellType =
        this.cellTypes[index] ||
        getCellType(grid, originX + x, originY + y, previousType === UNCACHED);
      this.cellTypes[index] = cellType;
      if (previousType === LOW_CEILING && cellType === HIGH_CEILING)
        archDepth = Math.min(archDepth, depth);
      previousType = cellType;
      // Continues to the far side of an opaque cell, because a door or niche lies inside one.
      const exitDepthX =
        dx === 0 ? Number.POSITIVE_INFINITY : (originX + x + Math.sign(dx) / 2 - eyeX) / dx;
      const exitDepthY =
        dy === 0 ? Number.POSITIVE_INFINITY : (originY + y + Math.sign(dy) / 2 - eyeY) / dy;
      const entryDepth = depth;
      depth = Math.min(exitDepthX, exitDepthY);
      if (cellType === OPAQUE && grid.construction.wallRecess > 0) {
        const hit = { x: originX + x, y: originY + y, entryDepth, exitDepth: depth, isAcrossX };
        depth = this.followRecess(hit, dx, dy, grid);
      }
      isAcrossX = exitDepthX < exitDepthY;
      if (isAcrossX) x += Math.sign(dx);
      else y += Math.sign(dy);
    }
    this.depths[ray] = depth;
    return archDepth;
  }

  /**
   * Follows a ray that has crossed a wall's grid line along that wall, until it is as deep as any
   * recess. Records the cells that own the surfaces it passes, and returns its final depth.
   */
  private followRecess(hit: RayHit, dx: number, dy: number, grid: OccluderGrid): number {
    const [across, along] = hit.isAcrossX ? [dx, dy] : [dy, dx];
    // A door's cell has recessed walls of its own.
    if (grid.getSpace(hit.x, hit.y) !== 'rock') return hit.entryDepth + 1 / Math.abs(across);
    const maxDepth = Math.min(
      hit.entryDepth + grid.construction.wallRecess / Math.abs(across),
      CACHE_RADIUS,
    );
    let { x, y, exitDepth } = hit;
    while (exitDepth < maxDepth) {
      if (hit.isAcrossX) y += Math.sign(along);
      else x += Math.sign(along);
      if (grid.getSpace(x, y) !== 'rock') return exitDepth;
      const owner = hit.isAcrossX ? { x: x - Math.sign(dx), y } : { x, y: y - Math.sign(dy) };
      if (grid.getSpace(owner.x, owner.y) === 'rock') return exitDepth;
      this.recessedCells.set(toCellKey(owner.x, owner.y), owner);
      exitDepth += 1 / Math.abs(along);
    }
    return maxDepth;
  }
}

function getCellType(
  { isOpaque, getSpace }: OccluderGrid,
  x: number,
  y: number,
  containsEye: boolean,
): number {
  if (!containsEye && isOpaque(x, y)) return OPAQUE;
  return getSpace(x, y) === 'hall' ? HIGH_CEILING : LOW_CEILING;
}
