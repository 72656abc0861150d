import type { Point } from '../../core/grid/direction.ts';
import {
  forEachBorderIndex,
  type Grid,
  getCellPoint,
  MAX_SIDE,
  Terrain,
} from '../../core/grid/grid.ts';
import { MapError } from '../../core/world/map-error.ts';
import { decodePng } from '../image/decode-png.ts';
import { findSquares, type SquareLayout } from '../image/find-squares.ts';
import { detectImageType } from '../image/image-type.ts';
import type { IndexedImage } from '../image/indexed-image.ts';
import { nameColors } from '../image/name-colors.ts';
import type { MapFormat } from '../map-format.ts';
import { applyLegend } from '../maze/apply-legend.ts';
import { createMaze } from '../maze/create-maze.ts';
import type { Legend, Role } from '../maze/legend.ts';
import { countTokens, type TokenGrid, type TokenStats, TokenTable } from '../maze/token-grid.ts';
import { SIZE_LIMIT_TEXT } from '../text/rows.ts';

const ROLE_BY_MARKER = new Map<string, Role>([
  ['green', 'start'],
  ['red', 'goal'],
]);
/** A colour on more squares than this is not a marker. It may be a drawn solution. */
const MAX_MARKER_SQUARE_COUNT = 4;

/** A picture of a maze. Matches every image, so that one that is no PNG is refused by its type. */
export const pngFormat: MapFormat = {
  isMatch: ({ bytes }) => detectImageType(bytes) !== undefined,
  parse({ bytes, legend }, notes) {
    const type = detectImageType(bytes);
    if (type !== 'PNG')
      throw new MapError(`The file is a ${type} picture. Save it as a PNG with two colours.`);
    const image = decodePng(bytes);
    const names = nameColors(image);
    const layout = findSquares(image, names);
    const grid = sampleSquares(image, names, layout);
    const tokens = countTokens(grid);
    for (const name of new Set(names)) {
      if (!tokens.some(({ text }) => text === name))
        notes.push(`Did not use the ${name} pixels, which are at the middle of no square.`);
    }
    const maze = applyLegend(grid, legend, notes, getMarkerRoles(tokens, legend));
    const entrance = findEntrance(maze.grid);
    const isEntranceUsed = entrance && !maze.markedStart && !legend?.start;
    const details = [...layout.details, ...(isEntranceUsed ? ['an opening as the start'] : [])];
    return createMaze(
      maze,
      { format: 'png', details, defaultStart: entrance, isThinWall: layout.isThinWall },
      notes,
    );
  },
};

function sampleSquares(
  image: IndexedImage,
  names: readonly string[],
  { xs, ys }: SquareLayout,
): TokenGrid {
  const [width, height] = [xs.length, ys.length];
  if (Math.max(width, height) > MAX_SIDE)
    throw new MapError(`The maze is too large at ${width}×${height}: ${SIZE_LIMIT_TEXT}.`);
  const table = new TokenTable();
  const idByColor = names.map((name) => table.getId(name));
  const ids = new Uint8Array(width * height);
  ys.toReversed().forEach((pixelY, y) => {
    const row = image.pixels.subarray(pixelY * image.width);
    for (let x = 0; x < width; x++)
      ids[y * width + x] = idByColor[row[xs[x] as number] as number] as number;
  });
  return { width, height, tokens: table.tokens, ids };
}

/** Omits a role that `legend` gives to another token. */
function getMarkerRoles(tokens: readonly TokenStats[], legend?: Legend): Legend['roles'] {
  const userRoles = new Set(legend?.roles.values());
  const isMarker = (name: string): boolean =>
    tokens.some(({ text, count }) => text === name && count <= MAX_MARKER_SQUARE_COUNT);
  return new Map(
    [...ROLE_BY_MARKER].filter(([name, role]) => isMarker(name) && !userRoles.has(role)),
  );
}

/** Returns the upper of the border's plain openings, if it has exactly two. */
function findEntrance(grid: Grid): Point | undefined {
  const openings: Point[] = [];
  forEachBorderIndex(grid, (index) => {
    if (grid.cells[index] === Terrain.Floor) openings.push(getCellPoint(grid, index));
  });
  return openings.length === 2 ? openings.sort((a, b) => b.y - a.y || a.x - b.x)[0] : undefined;
}
