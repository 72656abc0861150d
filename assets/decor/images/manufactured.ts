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

// Images of cloth, ironwork and carved stone.

const IRON = '#34363c';
const WORN_IRON = '#8c8f98';

/** Strokes `path` as a round iron bar with a highlight on one side. */
const drawBar = (path: string, width: number): string =>
  drawStroke(path, '#111', width + 0.7) +
  drawStroke(path, IRON, width) +
  applyTransform(-0.2 * width, -0.2 * width, 0, 1, drawStroke(path, WORN_IRON, 0.28 * width));

const getEllipsePath = (rx: number, ry: number): string => `M0 ${-ry}a${rx} ${ry} 0 1 0 .01 0z`;

/** Draws chain links from (x, y) to (toX, toY) along a parabola that drops by `sag`. */
function drawChain(x: number, y: number, toX: number, toY: number, sag = 0): string {
  const linkCount = Math.round((Math.hypot(toX - x, toY - y) + 1.1 * sag) / 4);
  const drawLink = (i: number, body: string): string => {
    const t = i / linkCount;
    const heading = Math.atan2(toY - y + 4 * sag * (1 - 2 * t), toX - x);
    return applyTransform(
      x + (toX - x) * t,
      y + (toY - y) * t + 4 * sag * t * (1 - t),
      (heading * 180) / Math.PI,
      1,
      body,
    );
  };
  const flatLinks = drawRepeated(linkCount + 1, (i) =>
    i % 2 ? '' : drawLink(i, drawBar(getEllipsePath(2.9, 1.7), 1.1)),
  );
  return (
    flatLinks +
    drawRepeated(linkCount + 1, (i) => (i % 2 ? drawLink(i, drawBar('M-2.5 0h5', 1.2)) : ''))
  );
}

const drawStaple = (x: number, y: number): string =>
  applyTransform(
    x,
    y,
    45,
    1,
    drawPath('M-4-4h8v8h-8z', IRON, `stroke="${WORN_IRON}" stroke-width=".5"`),
  ) + applyTransform(x, y + 2.5, 0, 1, drawBar(getEllipsePath(3, 3.4), 1.3));

const drawCuff = (x: number, y: number): string =>
  applyTransform(x, y, x, 1, drawBar(getEllipsePath(4.6, 4), 2.2));

export const MANACLES: SvgImage = {
  size: [90, 90],
  body: applyFilter(
    'dropShadow',
    drawStaple(16, 9),
    drawStaple(73, 9),
    drawChain(17, 16, 72, 16, 21),
    drawChain(15, 16, 15, 56),
    drawCuff(15, 63),
    drawChain(74, 16, 74, 72),
    drawCuff(74, 79),
  ),
};

const drawHook = (x: number, y: number): string =>
  applyTransform(x, y, 0, 1, drawBar('M0 0v6c7 2 6 12-1 12c-4 0-6-3-5-8', 1.7));

export const HOOKS: SvgImage = {
  size: [100, 80],
  body: [
    drawChain(14, 0, 14, 56),
    drawHook(14, 58),
    drawChain(24, 0, 80, 0, 30),
    drawChain(88, 0, 88, 40),
    drawHook(88, 42),
    drawChain(70, 0, 70, 16),
  ].join(''),
};

export const CHAIN: SvgImage = { size: [8, 64], body: drawChain(4, 0, 4, 64) };

const drawBars = (barCount: number, getPath: (fraction: number) => string, width: number): string =>
  drawRepeated(barCount, (i) => drawBar(getPath((i + 1) / (barCount + 1)), width));

export const BARS: SvgImage = {
  size: [60, 76],
  body: drawBars(5, (t) => `M${60 * t} 0v76`, 2.2) + drawBars(2, (t) => `M0 ${88 * t}h60`, 2.6),
};

export const GRATE: SvgImage = {
  size: [60, 60],
  body: [
    drawPath('M1 1h58v58h-58z', '#0c0f14'),
    drawPath('M7 7h46v46h-46z', '#d4e8ff'),
    drawRepeated(3, (i) => drawStroke(`M${18 + 12 * i} 6v48M6 ${18 + 12 * i}h48`, '#141a24', 3.4)),
  ].join(''),
};

function createBanner(
  clothColor: string,
  threadColor: string,
  hemPath: string,
  emblem: string,
): SvgImage {
  const clothPath = `M7 5h46v68${hemPath}z`;
  const foldStops = [
    '#000 .5',
    '#fff .1',
    '#000 .42',
    '#fff .03',
    '#fff .12',
    '#000 .5',
    '#fff .08',
    '#000 .15',
    '#000 .55',
  ];
  const layers = [
    drawPath(clothPath, clothColor),
    `<clipPath id="cloth">${drawPath(clothPath, '#000')}</clipPath><g clip-path="url(#cloth)">`,
    drawStroke('M11 5v90M49 5v90M7 13h46', threadColor, 1.5),
    drawRepeated(7, (i) =>
      applyTransform(15 + 5 * i, 17, 45, 1, drawPath('M-1-1h2v2h-2z', threadColor)),
    ),
    applyTransform(
      30,
      46,
      0,
      1,
      `<g fill="${threadColor}" fill-rule="evenodd" stroke="#000a" stroke-width=".9" paint-order="stroke">${emblem}</g>`,
    ),
    `</g>${drawPath(clothPath, 'url(#folds)')}`,
  ];
  return {
    size: [60, 100],
    body:
      defineGradient('folds', 'horizontal', ...foldStops) +
      applyFilter(
        'dropShadow',
        drawBar('M3 5h54', 2.2),
        applyFilter('fineWarp', applyFilter('grime', ...layers)),
        drawEllipse(3, 5, [2.2, 2.2], WORN_IRON),
        drawEllipse(57, 5, [2.2, 2.2], WORN_IRON),
      ),
  };
}

const TOWER =
  '<path d="M-12-19h5v4h4v-4h6v4h4v-4h5v10l-4 4v17l4 5v3h-24v-3l4-5v-17l-4-4zM-4 20v-8a4 4 0 0 1 8 0v8zM-1.5-6h3v8h-3z"/>';
const SUN = `<circle r="6.5"/>${drawRepeated(12, (i) => applyTransform(0, 0, 30 * i, 1, `<path d="M-2-8L0-${i % 2 ? 13 : 17}L2-8z"/>`))}`;
const HOURGLASS =
  '<path d="M-12-18h24v3h-2c0 9-7 11-7 15s7 6 7 15h2v3h-24v-3h2c0-9 7-11 7-15s-7-6-7-15h-2zM-7-15c0 3 1 5 2 7h10c1-2 2-4 2-7zM0 2c-3 3-6 6-6.5 11l6.5-4l6.5 4c-.5-5-3.5-8-6.5-11z"/>';

export const RED_BANNER = createBanner('#841a1a', '#d0a450', 'v21l-23-15l-23 15', TOWER);
export const BLUE_BANNER = createBanner('#24508f', '#dcdcd0', 'v5l-23 18l-23-18', SUN);
export const BLACK_BANNER = createBanner(
  '#3c2450',
  '#bdb8a8',
  'v13l-4-7l-4 16l-5-14l-3 6l-4-13l-4 21l-6-15l-4 9l-4-12l-4 15l-4-6',
  HOURGLASS,
);

/** A stone slab engraved with random glyphs. */
export const TABLET: SvgImage = (() => {
  const outline = 'M6 84v-58q0-12 14-14q15-14 30 0q14 2 14 14v58z';
  const glyphPaths = [
    'M0 0v6l3-3',
    'M0 6v-6l3 2l-3 2',
    'M0 0l3 6M3 0l-3 6',
    'M1.5 0v6M0 2l3 2',
    'M0 6l1.5-6l1.5 6',
    'M3 0l-3 3l3 3',
  ];
  const letters = drawRepeated(28, (i) =>
    applyTransform(
      15 + 6.1 * (i % 7),
      35 + 11 * Math.floor(i / 7) + getJitter(0.3, i),
      0,
      1,
      `<path d="${glyphPaths[Math.floor(6 * hashToUnit(i))]}"/>`,
    ),
  );
  const drawEngraving = (color: string): string =>
    `<g fill="none" stroke="${color}" stroke-width="1.1"><path d="M10 80v-53q0-9 12-11q13-12 26 0q12 2 12 11v53zM35 15v14M29 21h12"/>${letters}</g>`;
  const slab = [
    drawPath(outline, '#77767a', 'stroke="#48474a" stroke-width="1.5"'),
    applyTransform(0.3, 0.7, 0, 1, drawEngraving('#aaa9a8')),
    drawEngraving('#222'),
  ];
  return { size: [70, 90], body: applyFilter('dropShadow', applyFilter('grime', ...slab)) };
})();
