import { MathUtils, Vector3 } from 'three';
import type { Point } from '../../../core/grid/direction.ts';
import { wrapIndex } from '../../../core/math/wrap-index.ts';
import { WATER_LEVEL } from '../../terrain/liquid-surface.ts';
import { fromPolygons, type Polygon, splitPolygon } from '../clip-patch.ts';
import { type CellMeshOptions, isFloorOpen } from '../construction.ts';
import type { Patch, PatchVertex } from '../patch.ts';
import { buildPitFloor } from '../pit-floor.ts';
import type { CaveWalls } from './cave-ceiling.ts';
import { type CaveCell, type CaveCorner, getSideCorners, lerpPoint } from './cave-corners.ts';
import { createCornerColumn } from './cave-walls.ts';

const { clamp, smoothstep } = MathUtils;

const BED_HEIGHT = 2.2 * WATER_LEVEL;
const BASIS = { normal: new Vector3(0, 0, 1), tangent: new Vector3(1, 0, 0) };

/** Returns the height of the floor at `origin`, which is on the cell's boundary or its center. */
function getFloorHeight(
  { layout, noise, toWorld }: CaveCell,
  origin: Point,
  isByWall: boolean,
): number {
  const position = toWorld(origin);
  const isByTerrain = [-0.01, 0.01].some((dx) =>
    [-0.01, 0.01].some((dy) =>
      layout.isFloorOmitted?.(Math.round(position.x + dx), Math.round(position.y + dy)),
    ),
  );
  if (isByTerrain) return 0;
  const wetness =
    0.7 * noise.getSmooth(position, 4, 80) +
    0.5 * noise.getSmooth(position, 1, 81) +
    0.06 * noise.getJitter(position, 82);
  // Where objects stand on the floor, water keeps to the walls.
  if (layout.contents !== 'treasure')
    return isByWall ? clamp(-0.034 - 0.04 * wetness, -0.048, 0) : 0;
  return BED_HEIGHT * smoothstep(wetness + (isByWall ? 0.6 : 0.05), -0.2, 0.4);
}

/** Builds the floor, and the water that covers its low parts. The two do not overlap. */
export function buildCaveFloor(
  cave: CaveCell,
  walls: CaveWalls,
  floor: CellMeshOptions['floor'],
): Patch[] {
  const createVertex = ({ x, y }: Point, z: number, ambientOcclusion: number): PatchVertex => ({
    x,
    y,
    z,
    u: (wrapIndex(cave.cell.x, 2) + x) / 2,
    v: (wrapIndex(cave.cell.y, 2) + y + 0.5) / 2,
    // The shore is wet, and so darker.
    ambientOcclusion: ambientOcclusion * (1 - (0.3 * z) / WATER_LEVEL),
    ...BASIS,
  });
  const createEdgePoint = (origin: Point, edge: Point, isByWall: boolean) => ({
    origin,
    vertex: createVertex(edge, getFloorHeight(cave, origin, isByWall), isByWall ? 0.7 : 1),
  });
  const createCornerPoint = (corner: CaveCorner) =>
    corner.shape === 'open'
      ? createEdgePoint(corner, corner, false)
      : createEdgePoint(corner, createCornerColumn(cave, corner).floorEdge, true);
  const outline = walls.flatMap((columns, side) => {
    if (columns)
      return columns
        .slice(0, -1)
        .map(({ origin, floorEdge }) => createEdgePoint(origin, floorEdge, true));
    const [left, right] = getSideCorners(cave, side);
    const middle = lerpPoint(left, right, 0.5);
    return [createCornerPoint(left), createEdgePoint(middle, middle, false)];
  });

  const origin = { x: 0, y: 0 };
  const center = createVertex(origin, getFloorHeight(cave, origin, false), 1);
  const polygons = outline.flatMap((start, i): Polygon[] => {
    const end = outline[(i + 1) % outline.length] ?? start;
    if (!isFloorOpen(floor)) return [[center, end.vertex, start.vertex]];
    // Joins the outline to the cell's square, which a pit or terrain fills.
    const [innerStart, innerEnd] = [
      createVertex(start.origin, 0, 1),
      createVertex(end.origin, 0, 1),
    ];
    return [
      [innerStart, innerEnd, end.vertex],
      [innerStart, end.vertex, start.vertex],
    ];
  });
  const parts = polygons.map((polygon) => splitPolygon(polygon, ({ z }) => z - WATER_LEVEL));
  const ground = fromPolygons(
    'floor',
    parts.map(([above]) => above),
  );
  const bed = fromPolygons(
    'water',
    parts.map(([, below]) => below),
  );
  const water = {
    ...bed,
    vertices: bed.vertices.map((vertex) => ({
      ...vertex,
      z: WATER_LEVEL,
      ambientOcclusion: clamp((vertex.z - WATER_LEVEL) / (BED_HEIGHT - WATER_LEVEL), 0, 1),
    })),
  };
  return [ground, water, ...(isFloorOpen(floor) ? buildPitFloor(floor) : [])];
}
