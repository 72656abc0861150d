import { getJitter, hashToUnit } from '../../noise.ts';
import {
  applyFilter,
  applyTransform,
  defineGradient,
  drawEllipse,
  drawPath,
  drawRepeated,
  type SvgImage,
} from './svg.ts';

/** A white radial gradient, tinted for use as a shadow or a halo. */
export const SOFT_DISC: SvgImage = {
  size: [100, 100],
  body:
    defineGradient('fade', 'radial', '#fff 1', '#fff .8', '#fff .42', '#fff .13', '#fff 0') +
    drawEllipse(50, 50, [49, 49], 'url(#fade)'),
};

/** Additive images are drawn on black, because RGB compresses gradients better than alpha does. */
const BLACK_BACKGROUND = drawPath('M0 0h100v100h-100z', '#000');

/** The light pattern that a ceiling grate projects on the floor. */
export const GRATE_LIGHT: SvgImage = {
  size: [74, 74],
  body:
    BLACK_BACKGROUND +
    applyFilter(
      'blur',
      drawRepeated(16, (i) =>
        drawPath(`M${6 + 16.5 * (i % 4)} ${6 + 16.5 * Math.floor(i / 4)}h12v12h-12z`, '#fff'),
      ),
    ),
};

export const LIGHT_SHAFT: SvgImage = {
  size: [48, 100],
  body:
    BLACK_BACKGROUND +
    defineGradient('fall', 'vertical', '#fff .95', '#fff .55', '#fff .3', '#fff 0') +
    applyFilter('wideBlur', drawPath('M11 0h26l3 100h-32z', 'url(#fall)', 'opacity=".55"')) +
    applyFilter(
      'blur',
      drawRepeated(4, (i) =>
        drawPath(`M${11 + 7.2 * i} 0h4.4L${11 + 10.6 * i} 100h-6z`, 'url(#fall)', 'opacity=".5"'),
      ),
    ),
};

/** The inside of a furnace. */
export const COALS: SvgImage = {
  size: [60, 76],
  body: [
    defineGradient('heat', 'vertical', '#180400', '#701400', '#e85808', '#ffd060', '#ff8010'),
    defineGradient('flame', 'vertical', '#ff6000 0', '#ffa020 .8', '#fff0a0'),
    drawPath('M0 0h60v76h-60z', 'url(#heat)'),
    applyFilter(
      'blur',
      drawRepeated(9, (i) =>
        applyTransform(
          6 + 6 * i,
          62,
          getJitter(12, i),
          0.7 + 0.8 * hashToUnit(i, 1),
          drawPath('M-5 0c-3-12 7-16 4-30c9 12 9 20 6 30z', 'url(#flame)'),
        ),
      ),
    ),
    drawRepeated(34, (i) =>
      applyTransform(
        60 * hashToUnit(i, 2),
        59 + i / 2,
        360 * hashToUnit(i, 3),
        0.8 + 0.5 * hashToUnit(i, 4),
        drawPath(
          'M-4-1l3-3l4 1l1 4l-5 3z',
          i % 3 ? '#240c06' : '#8c1c04',
          'stroke="#ff6410" stroke-width=".6"',
        ),
      ),
    ),
  ].join(''),
};
