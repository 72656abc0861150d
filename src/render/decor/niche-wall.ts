import { Vector3 } from 'three';
import { type DecorNiche, NICHE_DEPTH } from '../../../assets/decor/decoration.ts';
import { COURSE_HEIGHT } from '../layout/dimensions.ts';
import type { WallFixture } from '../mesh/construction.ts';
import { getTrimU, getTrimV } from '../mesh/molding.ts';
import {
  createPatch,
  createSidePatches,
  type Patch,
  type SidePatches,
  subdivideRange,
} from '../mesh/patch.ts';
import { WALL_OVERLAP, WALL_TEXTURE_HEIGHT } from '../mesh/walls.ts';

const FRAME_WIDTH = 0.06;
const FRAME_PROTRUSION = 0.022;
const SOUTH_FACING_BASIS = { normal: new Vector3(0, -1, 0), tangent: new Vector3(1, 0, 0) };

/**
 * A point on the opening's outline, its outward direction, and the matching point on the wall's
 * edge.
 */
interface OutlinePoint {
  readonly x: number;
  readonly z: number;
  readonly outward: readonly [number, number];
  readonly wallEdge: readonly [number, number];
}

/** Returns the fixture of a wall that has `niche` in it. Each height is built on first use. */
export function createNicheFixture(niche: DecorNiche): WallFixture {
  const wallsByHeight: Record<number, SidePatches> = {};
  return {
    getNicheWall(height) {
      wallsByHeight[height] ??= createSidePatches(...buildNicheWall(niche, height));
      return wallsByHeight[height];
    },
  };
}

/** Builds the north wall of a cell, up to `height`, with a framed recess in it. */
function buildNicheWall(
  { halfWidth, sillHeight, springHeight, archRise }: DecorNiche,
  height: number,
): Patch[] {
  const [bottom, top] = [-WALL_OVERLAP, height + WALL_OVERLAP];
  const arch = subdivideRange(Math.PI, 0, 6).map(
    (angle, i): OutlinePoint => ({
      x: halfWidth * Math.cos(angle),
      z: springHeight + archRise * Math.sin(angle),
      outward: [Math.cos(angle), Math.sin(angle)],
      wallEdge: i % 6 === 0 ? [Math.cos(angle) / 2, springHeight] : [(i - 3) / 4, top],
    }),
  );
  const createSillCorner = (side: number): OutlinePoint => ({
    x: side * halfWidth,
    z: sillHeight,
    outward: [side, -0.6],
    wallEdge: [side / 2, bottom],
  });
  const outline = [createSillCorner(-1), ...arch, createSillCorner(1), createSillCorner(-1)];

  let arcLength = 0;
  const measuredOutline = outline.map((point, i) => {
    const previous = outline[i - 1] ?? point;
    arcLength += Math.hypot(point.x - previous.x, point.z - previous.z);
    return { ...point, arcLength };
  });
  type FrameRing = readonly [spread: number, depth: number, ambientOcclusion: number];
  const buildFrameStrip = (blockLength: number, from: FrameRing, to: FrameRing): Patch =>
    createPatch('trim', [from, to], measuredOutline, (ring, { x, z, outward, arcLength }) => ({
      x: x + ring[0] * outward[0],
      y: 0.5 + ring[1],
      z: z + ring[0] * outward[1],
      u: getTrimU('plain', Number(ring === to)),
      v: getTrimV(arcLength / blockLength),
      ambientOcclusion: ring[2],
    }));
  const createWallPoint = (x: number, z: number, depth: number, ambientOcclusion: number) => ({
    x,
    y: 0.5 + depth,
    z,
    v: z / WALL_TEXTURE_HEIGHT,
    ambientOcclusion,
  });
  const flattenNormals = (patch: Patch): Patch => ({
    ...patch,
    vertices: patch.vertices.map((vertex) => ({ ...vertex, ...SOUTH_FACING_BASIS })),
  });

  return [
    buildFrameStrip(0.6 * COURSE_HEIGHT, [FRAME_WIDTH, 0, 1], [-0.002, -FRAME_PROTRUSION, 1]),
    buildFrameStrip(COURSE_HEIGHT, [-0.002, -FRAME_PROTRUSION, 0.8], [-0.002, NICHE_DEPTH, 0.35]),
    flattenNormals(
      createPatch('wall', [true, false], outline, (isEdge, { x, z, wallEdge }) =>
        isEdge ? createWallPoint(...wallEdge, 0, 0.62) : createWallPoint(x, z, 0, 1),
      ),
    ),
    createPatch('wall', [-halfWidth, halfWidth], [sillHeight, springHeight + archRise], (x, z) =>
      createWallPoint(x, z, NICHE_DEPTH, z === sillHeight ? 0.6 : 0.35),
    ),
  ];
}
