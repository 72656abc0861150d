// Shapes that game-icons.net lacks, in its 512 by 512 viewBox. Solids run clockwise and holes
// counterclockwise, because a font fills by the nonzero rule.

import { createArray } from '../math.ts';

const createRectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const createRectangleHole = (x: number, y: number, width: number, height: number): string =>
  createRectangle(x + width, y, -width, height);
const createCircle = (y: number, radius: number, sweep: 0 | 1): string =>
  `M${256 - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0z`;

const KEY_BLADE = 'M226 250h60v110h90v48h-50v40h50v48H226z';
const KEYHOLE = 'M256 190l-50 25v50l26 24-26 111h100l-26-111 26-24v-50z';

/** SVG path data by icon id. */
export const CUSTOM_ICON_PATHS: Readonly<Record<string, string>> = {
  portcullis: [
    ...createArray(4, (i) => `M${64 + 112 * i} 24h48v400l-24 72-24-72z`),
    ...createArray(3, (i) => createRectangle(24, 72 + 128 * i, 464, 44)),
  ].join(''),
  'close-cross':
    'M128 80l128 128L384 80l48 48-128 128 128 128-48 48-128-128-128 128-48-48 128-128L80 128z',
  printer: [
    createRectangle(136, 32, 240, 104),
    'M32 168h448v208h-72v-96H104v96H32z',
    createRectangle(136, 312, 240, 168),
    createRectangleHole(176, 352, 160, 28),
    createRectangleHole(176, 412, 160, 28),
  ].join(''),
  'pressure-plate': `${createRectangle(40, 40, 432, 432)}${createRectangleHole(88, 88, 336, 336)}M256 124l132 132-132 132-132-132z`,
  'push-button': createCircle(256, 210, 1) + createCircle(256, 165, 0) + createCircle(256, 115, 1),
  'round-key': createCircle(140, 128, 1) + createCircle(140, 66, 0) + KEY_BLADE,
  'square-key':
    createRectangle(134, 20, 244, 244) + createRectangleHole(196, 82, 120, 120) + KEY_BLADE,
  'triangle-key': `M256 4l162 266H94zM256 116l-60 98h120z${KEY_BLADE}`,
  'round-lock': createCircle(270, 225, 1) + KEYHOLE,
  'square-lock': createRectangle(50, 70, 412, 412) + KEYHOLE,
  'triangle-lock': `M256 16l252 450H4z${KEYHOLE}`,
};
