import {
  applyFilter,
  applyTransform,
  defineGradient,
  drawPath,
  drawRepeated,
  drawStroke,
  type SvgImage,
} from './svg.ts';

const FIELD = '#6c2624';
const BORDER = '#2c3448';
const THREAD = '#a8905c';
const DARK_WOOL = '#1e1a20';

const drawSquare = (halfWidth: number, fill: string): string =>
  drawPath(`M${-halfWidth} ${-halfWidth}H${halfWidth}V${halfWidth}H${-halfWidth}Z`, fill);

const drawRosette = (x: number, y: number, radius: number, fill: string, center: string): string =>
  applyTransform(
    x,
    y,
    0,
    radius,
    drawRepeated(8, (i) =>
      applyTransform(0, 0, 45 * i, 1, drawPath('M0 0Q.5 .6 0 1Q-.5 .6 0 0', fill)),
    ) + drawPath('M0-.4.4 0 0 .4-.4 0Z', center),
  );

/** A worn wool rug with a medallion, a border of rosettes, and a fringe at two ends. */
export function drawRug(): SvgImage {
  const quarter = [
    drawRepeated(8, (i) => drawRosette(9.25 * i - 37, -37, 3.9, i % 2 ? THREAD : FIELD, DARK_WOOL)),
    drawPath('M-29-29H-14Q-18-18-29-14Z', BORDER, `stroke="${THREAD}" stroke-width=".7"`),
    drawRosette(-24, -24, 3.2, THREAD, FIELD),
    drawStroke('M-11-26Q-5-20 0-24Q5-20 11-26M-14-19Q-19-19-19-14', THREAD, 0.7),
    drawRosette(-9, -18, 2.4, DARK_WOOL, THREAD),
    drawRosette(9, -18, 2.4, DARK_WOOL, THREAD),
  ].join('');
  const wool = [
    drawSquare(45, DARK_WOOL),
    drawSquare(43.5, THREAD),
    drawSquare(42.5, BORDER),
    drawSquare(31.5, THREAD),
    drawSquare(30.5, DARK_WOOL),
    drawSquare(29, FIELD),
    drawRepeated(4, (i) => applyTransform(0, 0, 90 * i, 1, quarter)),
    drawRosette(0, 0, 19, THREAD, THREAD),
    drawRosette(0, 0, 17, BORDER, FIELD),
    drawRosette(0, 0, 8, THREAD, DARK_WOOL),
    drawSquare(45, 'url(#wear)'),
  ].join('');
  const fringe = drawRepeated(45, (i) =>
    drawStroke(`M${2 * i - 44} 45l${Math.sin(7 * i)} 3.6M${2 * i - 44}-45l0-3.6`, '#8c8068', 0.8),
  );
  return {
    size: [100, 100],
    body:
      defineGradient('wear', 'radial', '#8c8068 0.22', '#8c8068 0.05', '#000 0.3') +
      applyFilter('grime', applyFilter('fineWarp', applyTransform(50, 50, 0, 1, fringe + wool))),
  };
}
