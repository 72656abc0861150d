// Printable ASCII, white with a black outline, so that it is legible on any floor.

import { CanvasTexture } from 'three';
import { getGridUv } from '../sprites/glyph-grid.ts';

const GLYPH_SIZE_PX = 64;
const COLUMN_COUNT = 16;
const ROW_COUNT = 6;
const FIRST_CODE = 0x20;
/** The position of DEL holds a filled square. */
export const SOLID_CODE = 0x7f;

const GRID = {
  columnCount: COLUMN_COUNT,
  rowCount: ROW_COUNT,
  solidIndex: SOLID_CODE - FIRST_CODE,
};

export const getGlyphUv = (code: number, x: number, y: number): [u: number, v: number] =>
  getGridUv(GRID, code - FIRST_CODE, x, y);

export function createGlyphAtlas(): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(COLUMN_COUNT * GLYPH_SIZE_PX, ROW_COUNT * GLYPH_SIZE_PX);
  const context = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  Object.assign(context, {
    font: 'bold 50px system-ui, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 8,
    fillStyle: 'white',
  });
  for (let code = FIRST_CODE; code <= SOLID_CODE; code++) {
    const [u, v] = getGlyphUv(code, 0, 0);
    const [x, y] = [u * canvas.width, (1 - v) * canvas.height];
    if (code === SOLID_CODE) context.fillRect(x - 24, y - 24, 48, 48);
    else {
      context.strokeText(String.fromCharCode(code), x, y, 36);
      context.fillText(String.fromCharCode(code), x, y, 36);
    }
  }
  return Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true, anisotropy: 4 });
}
