import { Vector3 } from 'three';
import type { Point } from '../../../core/grid/direction.ts';
import type { Patch, PatchVertex } from '../patch.ts';
import { type CaveCell, type CaveCorner, getSideCorners, lerpPoint } from './cave-corners.ts';
import { createCornerColumn, type WallColumn } from './cave-walls.ts';

/** The ceiling is higher by this much between two walls. */
const ARCH_RISE = 0.13;
const DOME_RISE = 0.2;
const MAX_JITTER = 0.08;
/** The highest corner of a passage, plus `ARCH_RISE` and `MAX_JITTER`. */
export const MAX_PASSAGE_HEIGHT = 1.5;
const TANGENT = new Vector3(-1, 0, 0);

/** The columns of each side's wall, or undefined for an open side. */
export type CaveWalls = readonly (readonly WallColumn[] | undefined)[];

export const getCenterHeight = ({ corners, noise, cell }: CaveCell): number =>
  corners.reduce((sum, { ceilingHeight }) => sum + ceilingHeight / 4, 0) +
  (corners.some(({ shape }) => shape !== 'open') ? DOME_RISE : 0) +
  MAX_JITTER * noise.getJitter(cell, 70);

/** Builds a fan of triangles. Its first vertex is the center, and the others run clockwise. */
export function buildCaveCeiling(cave: CaveCell, walls: CaveWalls): Patch {
  const { noise, toWorld } = cave;
  /** `lean` is the normal's horizontal part. */
  const createVertex = (
    origin: Point,
    { x, y }: Point,
    z: number,
    lean: Point,
    ambientOcclusion: number,
  ): PatchVertex => {
    const position = toWorld(origin);
    const tilt = { x: 0.4 * noise.getJitter(position, 71), y: 0.4 * noise.getJitter(position, 72) };
    // The texture follows the undisplaced grid, or it would stretch on the slope from a wall.
    const uvOffset = { x: origin.x - x, y: origin.y - y };
    const normal = new Vector3(lean.x + tilt.x, lean.y + tilt.y, -1).normalize();
    return { x, y, z, uvOffset, normal, tangent: TANGENT, ambientOcclusion };
  };
  const createWallVertex = ({ origin, points }: WallColumn, lean: Point): PatchVertex => {
    const top = points.at(-1) as WallColumn['points'][number];
    return createVertex(origin, top, top.z, lean, top.ambientOcclusion);
  };
  /** A point that hangs lower is lighter. */
  const getOcclusion = (origin: Point): number => 0.74 - 0.2 * noise.getJitter(toWorld(origin), 70);
  const createCornerVertex = (corner: CaveCorner): PatchVertex =>
    corner.shape === 'open'
      ? createVertex(corner, corner, corner.ceilingHeight, corner.miter, getOcclusion(corner))
      : createWallVertex(createCornerColumn(cave, corner), corner.miter);

  const cornerVertices = cave.corners.map(createCornerVertex);
  const outline = walls.flatMap((columns, side) => {
    const [left, right] = getSideCorners(cave, side);
    const [start, end] = [cornerVertices[(side + 3) % 4], cornerVertices[side]] as [
      PatchVertex,
      PatchVertex,
    ];
    const lean = lerpPoint(left.miter, right.miter, 0.5);
    if (columns)
      return [start, ...columns.slice(1, -1).map((column) => createWallVertex(column, lean))];
    const origin = lerpPoint(left, right, 0.5);
    const rise = left.shape === 'open' && right.shape === 'open' ? 0 : ARCH_RISE;
    const z = (start.z + end.z) / 2 + rise + MAX_JITTER * noise.getJitter(toWorld(origin), 70);
    return [start, createVertex(origin, lerpPoint(start, end, 0.5), z, lean, getOcclusion(origin))];
  });
  const origin = { x: 0, y: 0 };
  const center = createVertex(origin, origin, getCenterHeight(cave), origin, getOcclusion(origin));
  const indices = outline.flatMap((_, i) => [0, 1 + i, 1 + ((i + 1) % outline.length)]);
  return { layer: 'wall', columnCount: 0, vertices: [center, ...outline], indices };
}
