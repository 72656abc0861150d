// Digits and symbols, drawn once on a canvas. Each is white with a black outline, so that it can
// take any color and still be legible on any background.

import { CanvasTexture, LinearMipmapNearestFilter } from 'three';
import { LINK_LABELS } from '../../../core/world/world-object.ts';
import { getGridUv } from '../../sprites/glyph-grid.ts';

const CELL_SIZE_PX = 128;
const COLUMN_COUNT = 8;
const ROW_COUNT = 4;
/** Glyphs are drawn in a square from 0 to this. */
const VIEW_BOX_SIZE = 100;

const CHARACTERS = [...'0123456789-+!Z', ...LINK_LABELS];

/** SVG path data. */
const SYMBOL_PATHS = {
  heart: 'M50 86C6 54 8 18 31 18Q44 18 50 31Q56 18 69 18C92 18 94 54 50 86Z',
  shield: 'M50 10L84 21C84 58 73 78 50 91C27 78 16 58 16 21Z',
  counter: 'M12 40L42 14V31C100 26 100 88 46 86V69C74 70 74 46 42 49V66Z',
  drop: 'M50 88L16 50H37V14H63V50H84Z',
  /** Points up. */
  arrow: 'M50 10L86 52H62V88H38V52H14Z',
  /** A frame with a diagonal cross. */
  target: 'M5 5H95V95H5ZM13 9L50 46L87 9ZM91 13L54 50L91 87ZM87 91L50 54L13 91ZM9 87L46 50L9 13Z',
  /** The upper left corner of a frame. */
  corner: 'M10 10H90V24H24V90H10Z',
  ring: 'M6 50A44 44 0 1 0 94 50A44 44 0 1 0 6 50ZM16 50A34 34 0 1 0 84 50A34 34 0 1 0 16 50Z',
  pause: 'M22 20H40V80H22ZM60 20H78V80H60Z',
};

/** A decal is far larger on the screen than a label, so its outline is thinner. */
const DECAL_OUTLINE_WIDTHS: Readonly<Record<string, number>> = {
  target: 2,
  corner: 8,
  arrow: 6,
  ring: 4,
};

export type OverlaySymbol = keyof typeof SYMBOL_PATHS | 'solid' | 'glow';

const GLYPH_NAMES: readonly string[] = [
  ...CHARACTERS,
  ...Object.keys(SYMBOL_PATHS),
  'solid',
  'glow',
];

const GRID = {
  columnCount: COLUMN_COUNT,
  rowCount: ROW_COUNT,
  solidIndex: GLYPH_NAMES.indexOf('solid'),
};

export const getGlyphUv = (name: string, x: number, y: number): [u: number, v: number] =>
  getGridUv(GRID, GLYPH_NAMES.indexOf(name), x, y);

export function createOverlayAtlas(): CanvasTexture<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  canvas.width = COLUMN_COUNT * CELL_SIZE_PX;
  canvas.height = ROW_COUNT * CELL_SIZE_PX;
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(context, {
    font: 'bold 88px system-ui, sans-serif',
    textAlign: 'center',
    lineJoin: 'round',
  });
  const scale = CELL_SIZE_PX / VIEW_BOX_SIZE;
  for (const [index, name] of GLYPH_NAMES.entries()) {
    const [column, row] = [index % COLUMN_COUNT, Math.floor(index / COLUMN_COUNT)];
    context.setTransform(scale, 0, 0, scale, column * CELL_SIZE_PX, row * CELL_SIZE_PX);
    drawGlyph(context, name);
  }
  return Object.assign(new CanvasTexture(canvas), {
    premultiplyAlpha: true,
    // Trilinear filtering doubles the cost of a pixel in software.
    minFilter: LinearMipmapNearestFilter,
  });
}

function drawGlyph(context: CanvasRenderingContext2D, name: string): void {
  context.fillStyle = 'white';
  if (name === 'solid') context.fillRect(20, 20, 60, 60);
  else if (name === 'glow') {
    const gradient = context.createRadialGradient(50, 50, 0, 50, 50, 48);
    for (const stop of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(stop, `rgb(255 255 255 / ${(1 - stop * stop) ** 2})`);
    context.fillStyle = gradient;
    context.fillRect(0, 0, VIEW_BOX_SIZE, VIEW_BOX_SIZE);
  } else if (CHARACTERS.includes(name)) {
    context.lineWidth = 15;
    context.strokeText(name, 50, 82, 70);
    context.fillText(name, 50, 82, 70);
  } else {
    const path = new Path2D(SYMBOL_PATHS[name as keyof typeof SYMBOL_PATHS]);
    context.lineWidth = DECAL_OUTLINE_WIDTHS[name] ?? 13;
    context.stroke(path);
    context.fill(path, 'evenodd');
  }
}
