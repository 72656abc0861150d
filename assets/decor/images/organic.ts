import { getJitter, hashToUnit } from '../../noise.ts';
import {
  applyFilter,
  applyTransform,
  defineGradient,
  drawEllipse,
  drawPath,
  drawRepeated,
  drawStroke,
  type SvgImage,
} from './svg.ts';

// Images of plants, water, debris and bones.

type SegmentDrawer = (
  x: number,
  y: number,
  toX: number,
  toY: number,
  width: number,
  seed: number,
) => string;

/** Recursively draws a downward random walk that narrows and forks. */
function drawBranch(
  x: number,
  y: number,
  heading: number,
  width: number,
  seed: number,
  drawSegment: SegmentDrawer,
): string {
  if (width < 0.35 || y > 92 || Math.abs(x - 50) > 44) return '';
  const nextHeading = 0.72 * heading + getJitter(0.55, seed);
  const [toX, toY] = [x + 4.5 * Math.sin(nextHeading), y + 4.5 * Math.cos(nextHeading)];
  const fork =
    hashToUnit(seed, 1) < 0.2
      ? drawBranch(
          toX,
          toY,
          nextHeading + getJitter(2, seed, 2),
          0.55 * width,
          seed + 0.37,
          drawSegment,
        )
      : '';
  return (
    fork +
    drawSegment(x, y, toX, toY, width, seed) +
    drawBranch(toX, toY, nextHeading, 0.9 * width, seed + 1, drawSegment)
  );
}

const drawBranches = (count: number, width: number, drawSegment: SegmentDrawer): string =>
  drawRepeated(count, (i) =>
    drawBranch(
      12 + (76 * i) / (count - 1),
      0,
      getJitter(0.7, i),
      width * (0.22 + hashToUnit(i, 4) ** 2),
      50 * i,
      drawSegment,
    ),
  );

const createWoodDrawer =
  (color: string, widthScale: number): SegmentDrawer =>
  (x, y, toX, toY, width) =>
    drawStroke(`M${x} ${y}L${toX} ${toY}`, color, widthScale * width);

export const ROOTS: SvgImage = {
  size: [100, 100],
  body:
    drawBranches(10, 6, createWoodDrawer('#1c150e', 1.15)) +
    applyTransform(-0.25, -0.2, 0, 1, drawBranches(10, 6, createWoodDrawer('#6c5c46', 0.55))),
};

const LEAF_COLORS = ['#2c4a1c', '#3d6424', '#527c2c', '#6e9238'];
const LEAF_PATH = 'M0-1.5l2.6-.8l-.5 2.3l-2.1 3.2l-2.1-3.2l-.5-2.3z';
const drawLeaves: SegmentDrawer = (x, y, _x, _y, width, seed) =>
  drawRepeated(2, (i) =>
    applyTransform(
      x + getJitter(3, seed, i),
      y + 3 + getJitter(2, seed, i, 1),
      getJitter(60, seed, i, 2),
      0.6 + 0.3 * width,
      drawPath(
        LEAF_PATH,
        `${LEAF_COLORS[Math.floor(4 * hashToUnit(seed, i, 3))]}`,
        'stroke="#14240c" stroke-width=".3"',
      ),
    ),
  );

export const IVY: SvgImage = {
  size: [100, 100],
  body: applyFilter(
    'dropShadow',
    drawBranches(11, 2.4, createWoodDrawer('#3c3420', 0.45)),
    drawBranches(11, 2.4, drawLeaves),
  ),
};

/** A cobweb centered on the top left corner. */
export const COBWEB: SvgImage = (() => {
  const getWebPoint = (spoke: number, distance: number): string => {
    const angle = 0.03 + spoke * 0.215 + getJitter(0.04, spoke);
    const radius = distance * (1 - 0.2 * Math.sin(2 * angle)) + getJitter(2, spoke, distance);
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  };
  const getCrossThreadPath = (spoke: number, distance: number): string =>
    hashToUnit(spoke, distance) < distance / 330
      ? ''
      : `M${getWebPoint(spoke, distance)}Q${getWebPoint(spoke + 0.5, 0.93 * distance)} ${getWebPoint(spoke + 1, distance)}`;
  const threads =
    drawRepeated(8, (spoke) => `M0 0L${getWebPoint(spoke, 96)}`) +
    drawRepeated(70, (i) => getCrossThreadPath(i % 7, 16 + 8 * Math.floor(i / 7)));
  const dust = applyFilter('wideBlur', drawPath('M0 0h80Q25 25 0 80z', '#ccc', 'opacity=".22"'));
  return { size: [100, 100], body: dust + drawStroke(threads, '#e4e4e0', 0.4, 'opacity=".55"') };
})();

const drawPools = (color: string, inset: number): string =>
  drawEllipse(44, 46, [31 - inset, 27 - inset], color) +
  drawEllipse(66, 64, [19 - inset, 17 - inset], color);

/** Dark water with a bright rim, on a damp patch. */
export const PUDDLE: SvgImage = {
  size: [100, 100],
  body: [
    applyFilter('wideBlur', applyFilter('coarseWarp', drawEllipse(50, 50, [42, 39], '#00000090'))),
    defineGradient('water', 'vertical', '#c8e0f0', '#5884a0', '#284058', '#6c98b4'),
    applyFilter('coarseWarp', drawPools('#d4e8f0a0', 0), drawPools('url(#water)', 1)),
  ].join(''),
};

const STRAW_COLORS = ['#4c4430', '#686044', '#847858'];

export const STRAW: SvgImage = {
  size: [100, 100],
  body:
    applyFilter('wideBlur', drawEllipse(50, 50, [28, 28], '#241c10')) +
    drawRepeated(170, (i) => {
      const getRandomCoordinate = (salt: number): number =>
        50 + getJitter(20, i, salt) + getJitter(20, i, salt + 1);
      return applyTransform(
        getRandomCoordinate(1),
        getRandomCoordinate(3),
        360 * hashToUnit(i),
        1,
        drawStroke('M-7 0q7 2 14 0', `${STRAW_COLORS[i % 3]}`, 0.9),
      );
    }),
};

/** Water running down a wall, over a streak of slime. */
export const TRICKLE: SvgImage = {
  size: [50, 100],
  body: [
    applyFilter('wideBlur', drawPath('M17 3h16l8 97h-32z', '#0c2410', 'opacity=".8"')),
    drawRepeated(26, (i) => {
      const x = getJitter(1, i);
      const top = i < 6 ? 2 : 70 * hashToUnit(i, 1);
      return drawStroke(
        `M${25 + x * (4 + top / 18)} ${top}l${1.5 * x} ${20 + 60 * hashToUnit(i, 2)}`,
        i % 3 ? '#88b4bc' : '#e0f4f8',
        0.5 + 0.6 * hashToUnit(i, 3),
        'opacity=".55"',
      );
    }),
  ].join(''),
};

/** A network of glowing cracks, brightest at the center. */
export const FISSURE: SvgImage = (() => {
  const getGridPoint = (column: number, row: number): [number, number] => [
    11 + 13 * column + getJitter(5, column, row),
    11 + 13 * row + getJitter(5, row, column, 1),
  ];
  const drawCracks = (color: string, width: number, distance: number): string =>
    drawRepeated(72, (i) => {
      const [column, row] = [i % 6, Math.floor(i / 6) % 6];
      const [x, y] = getGridPoint(column, row);
      const [toX, toY] = i < 36 ? getGridPoint(column + 1, row) : getGridPoint(column, row + 1);
      const heat = 1 - Math.hypot(x + toX - 100, y + toY - 100) / (2 * distance);
      const midpoint = `${(x + toX) / 2 + getJitter(2, i)} ${(y + toY) / 2 + getJitter(2, i, 1)}`;
      return heat > 0 && hashToUnit(i, 5) > 0.2
        ? drawStroke(`M${x} ${y}L${midpoint}L${toX} ${toY}`, color, width * heat)
        : '';
    });
  const scorch = applyFilter(
    'wideBlur',
    applyFilter('coarseWarp', drawEllipse(50, 50, [33, 33], '#140402d8')),
  );
  const glare = applyFilter('blur', drawCracks('#a01400', 6, 40));
  const fire = applyFilter(
    'mediumWarp',
    drawCracks('#200400', 4.4, 46),
    drawCracks('#e83c04', 3, 38),
    drawCracks('#ffc848', 1.8, 27),
  );
  return { size: [100, 100], body: scorch + glare + applyFilter('grime', fire) };
})();
