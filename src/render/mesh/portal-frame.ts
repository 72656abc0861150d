import { getTrimU, getTrimV } from './molding.ts';
import { createPatch, type Patch } from './patch.ts';
import { WALL_TEXTURE_HEIGHT } from './walls.ts';

const FRAME_DEPTH = 0.06;
const BLOCK_LENGTH = 0.15;

type FramePoint = readonly [innerX: number, innerZ: number, outerX: number, outerZ: number];
/** The east half of a polygonal arch, from the bottom up. */
export type PortalOutline = readonly FramePoint[];

/** Returns both halves, from east to west. */
const mirrorOutline = (outline: PortalOutline): FramePoint[] => [
  ...outline,
  ...outline
    .toReversed()
    .map(([innerX, innerZ, outerX, outerZ]): FramePoint => [-innerX, innerZ, -outerX, outerZ]),
];

/** Builds the near half of a frame across a cell's north side: its face and its underside. */
export function buildPortalFrame(outline: PortalOutline): Patch[] {
  const frontY = 0.5 - FRAME_DEPTH;
  return mirrorOutline(outline).flatMap((start, i, points) => {
    const end = points[i + 1];
    if (!end) return [];
    const blockCount = Math.round(Math.hypot(end[2] - start[2], end[3] - start[3]) / BLOCK_LENGTH);
    const getV = (point: FramePoint): number => getTrimV(point === start ? 0 : blockCount);
    const face = createPatch('trim', [false, true], [start, end], (isOuter, point) => ({
      x: point[isOuter ? 2 : 0],
      y: frontY,
      z: point[isOuter ? 3 : 1],
      u: getTrimU('arch', Number(isOuter)),
      v: getV(point),
      ambientOcclusion: isOuter ? 0.8 : 1,
    }));
    const underside = createPatch('trim', [false, true], [start, end], (isFront, point) => ({
      x: point[0],
      y: isFront ? frontY : 0.5,
      z: point[1],
      u: getTrimU('plain', isFront ? 1 : 0.5),
      v: getV(point),
      ambientOcclusion: isFront ? 0.85 : 0.65,
    }));
    return [underside, face];
  });
}

/** Builds a hall's wall from the front of a frame's outer edge back to the grid line at `top`. */
export const buildWallAbovePortal = (outline: PortalOutline, top: number): Patch =>
  createPatch(
    'wall',
    mirrorOutline(outline).toReversed(),
    [false, true],
    ([, , x, outerZ], isTop) => {
      const z = isTop ? top : outerZ;
      return {
        x,
        y: isTop ? 0.5 : 0.5 - FRAME_DEPTH,
        z,
        v: z / WALL_TEXTURE_HEIGHT,
        ambientOcclusion: 0.8,
      };
    },
  );
