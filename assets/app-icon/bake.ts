import { join } from 'node:path';
import sharp from 'sharp';

const SVG_PATH = join(import.meta.dirname, 'icon.svg');

/** Renders the installed app's icon as a square PNG, because some launchers do not accept SVG. */
export function bakeIcon(sizePx: number): Promise<Uint8Array> {
  return sharp(SVG_PATH).resize(sizePx, sizePx).png({ palette: true }).toBuffer();
}
