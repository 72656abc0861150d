/** An SVG fragment and its viewBox size. It is stretched to fill its atlas rectangle. */
export interface SvgImage {
  readonly size: readonly [width: number, height: number];
  readonly body: string;
}

export const drawRepeated = (count: number, draw: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

export const drawStroke = (path: string, color: string, width: number, attributes = ''): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" ${attributes}/>`;

export const drawPath = (path: string, fill: string, attributes = ''): string =>
  `<path d="${path}" fill="${fill}" ${attributes}/>`;

export const drawEllipse = (
  x: number,
  y: number,
  [rx, ry]: readonly [number, number],
  fill: string,
): string => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const applyTransform = (
  x: number,
  y: number,
  degrees: number,
  scale: number,
  body: string,
): string => `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${body}</g>`;

/**
 * Evenly spaced stops. Each of `stops` is a color, optionally followed by a space and an opacity.
 */
const toGradientStops = (stops: readonly string[]): string =>
  drawRepeated(stops.length, (i) => {
    const [color, opacity = 1] = `${stops[i]}`.split(' ');
    return `<stop offset="${i / (stops.length - 1)}" stop-color="${color}" stop-opacity="${opacity}"/>`;
  });

export const defineGradient = (
  id: string,
  direction: 'horizontal' | 'vertical' | 'radial',
  ...stops: string[]
): string =>
  direction === 'radial'
    ? `<radialGradient id="${id}">${toGradientStops(stops)}</radialGradient>`
    : `<linearGradient id="${id}" x2="${Number(direction === 'horizontal')}" y2="${Number(direction === 'vertical')}">${toGradientStops(stops)}</linearGradient>`;

const createTurbulence = (frequency: number): string =>
  `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="3" result="noise"/>`;
const createDisplacement = (frequency: number, scale: number): string =>
  `${createTurbulence(frequency)}<feDisplacementMap in="SourceGraphic" in2="noise" scale="${scale}" xChannelSelector="R" yChannelSelector="G"/>`;

const FILTERS = {
  blur: '<feGaussianBlur stdDeviation="1"/>',
  wideBlur: '<feGaussianBlur stdDeviation="3.5"/>',
  dropShadow: '<feDropShadow dx="0.5" dy="1.6" stdDeviation="1" flood-opacity="0.8"/>',
  fineWarp: createDisplacement(0.22, 0.9),
  mediumWarp: createDisplacement(0.2, 4.5),
  coarseWarp: createDisplacement(0.06, 17),
  grime: `${createTurbulence(0.13)}<feColorMatrix values="0 0 0 0 .05  0 0 0 0 .04  0 0 0 0 .03  0.9 0 0 0 -.28"/><feComposite in2="SourceGraphic" operator="atop"/>`,
};

export const applyFilter = (name: keyof typeof FILTERS, ...bodies: string[]): string =>
  `<g filter="url(#${name})">${bodies.join('')}</g>`;

/** Wraps an image in an SVG document of `widthPx` by `heightPx`. */
export function toSvgDocument(
  { size: [width, height], body }: SvgImage,
  widthPx: number,
  heightPx: number,
): string {
  const filters = Object.entries(FILTERS).map(
    ([id, primitives]) =>
      `<filter id="${id}" filterUnits="userSpaceOnUse" x="0" y="0" width="${width}" height="${height}" color-interpolation-filters="sRGB">${primitives}</filter>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${heightPx}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${filters.join('')}${body}</svg>`;
}
