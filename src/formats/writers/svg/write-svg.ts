import { drawFloor, isTextured } from './draw-floor.ts';
import { TextBlock } from './draw-text.ts';
import { defineHatchClusters } from './hatching.ts';
import type { FloorPlan, MapDocument } from './map-document.ts';
import { escapeXml, SQUARE_UNITS } from './markup.ts';
import { defineSymbol, type SymbolName } from './symbols.ts';

/** A picture of whole squares, whose first floor starts at its upper left corner. */
export interface MapPicture {
  readonly columnCount: number;
  readonly rowCount: number;
  /** The children of the root element. */
  readonly markup: string;
}

export const MAX_SQUARE_PX = 1000;
/** Largest first. 70 is the default of most virtual tabletops. */
const DEFAULT_SQUARE_SIZES_PX = [70, 50, 35, 20, 10, 5, 2];
const MAX_DEFAULT_SIDE_PX = 8192;

/** In squares. Text in a narrower picture would be too small beside the map. */
const MIN_TEXT_WIDTH = 14;
const MIN_THREE_COLUMN_WIDTH = 40;
/** In squares. Its letters are then about a third of a square high. */
const MIN_KEY_COLUMN_WIDTH = 11;
const MIN_ENTRIES_PER_COLUMN = 10;

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Text is scaled to the picture's `width`, so a long key in few columns would dwarf a wide map. */
const getTextColumnCount = (width: number, entryCount: number): number =>
  Math.max(
    width < MIN_THREE_COLUMN_WIDTH ? 2 : 3,
    Math.floor(Math.min(width / MIN_KEY_COLUMN_WIDTH, entryCount / MIN_ENTRIES_PER_COLUMN)),
  );

/**
 * Stacks the floors of `document`. With `hasKey`, each is followed by its key, and the first also
 * by the title and the legend. Otherwise only the name of each of several floors is written.
 */
export function createMapPicture(document: MapDocument, hasKey: boolean): MapPicture {
  const { title, floors, legend } = document;
  const hasText = hasKey || floors.length > 1;
  const columnCount = Math.max(
    hasText ? MIN_TEXT_WIDTH : 0,
    ...floors.map((floor) => floor.columnCount),
  );
  const parts: string[] = [];
  let rowCount = 0;
  floors.forEach((floor, index) => {
    const [width, height] = [floor.columnCount * SQUARE_UNITS, floor.rowCount * SQUARE_UNITS];
    // A nested viewport clips the hatching to the floor.
    parts.push(
      `<svg y="${rowCount * SQUARE_UNITS}" width="${width}" height="${height}">`,
      drawFloor(floor, `floor${index}`),
      '</svg>',
    );
    rowCount += floor.rowCount;
    if (!hasText) return;
    const block = new TextBlock(
      columnCount * SQUARE_UNITS,
      getTextColumnCount(columnCount, hasKey ? floor.entries.length : 0),
    );
    if (hasKey && index === 0) block.addTitle(document);
    block.addFloorKey(hasKey ? floor : { ...floor, entries: [] });
    parts.push(block.toMarkup(rowCount * SQUARE_UNITS));
    rowCount += Math.ceil(block.height / SQUARE_UNITS);
  });

  const definitions = [
    ...(floors.some(isTextured) ? [defineHatchClusters()] : []),
    ...legend.map(defineSymbol),
  ];
  const [width, height] = [columnCount * SQUARE_UNITS, rowCount * SQUARE_UNITS];
  const markup = [
    `<title>${escapeXml(title)}</title>`,
    `<defs>\n${definitions.join('\n')}\n</defs>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...parts,
  ].join('\n');
  return { columnCount, rowCount, markup };
}

/** Returns the SVG file of `picture`, with `squarePx` pixels to the side of a square. */
export function writeSvg({ columnCount, rowCount, markup }: MapPicture, squarePx: number): string {
  const size = `width="${columnCount * squarePx}" height="${rowCount * squarePx}"`;
  const viewBox = `0 0 ${columnCount * SQUARE_UNITS} ${rowCount * SQUARE_UNITS}`;
  return `<svg xmlns="${SVG_NAMESPACE}" ${size} viewBox="${viewBox}">\n${markup}\n</svg>\n`;
}

/** The largest usual size at which every floor is a texture that a tabletop can load. */
export function getDefaultSquarePx(floors: readonly FloorPlan[]): number {
  const side = Math.max(...floors.flatMap(({ columnCount, rowCount }) => [columnCount, rowCount]));
  return DEFAULT_SQUARE_SIZES_PX.find((size) => size * side <= MAX_DEFAULT_SIDE_PX) ?? 1;
}

export function describeGrid({ columnCount, rowCount }: MapPicture, squarePx: number): string {
  return `${columnCount}×${rowCount} squares of ${squarePx} px: ${columnCount * squarePx}×${rowCount * squarePx} px, with no offset`;
}

/** Returns an SVG file of one symbol, for a legend that is laid out elsewhere. */
export const writeSymbolSvg = (name: SymbolName): string =>
  `<svg xmlns="${SVG_NAMESPACE}" viewBox="-5.5 -5.5 11 11">${defineSymbol(name)}</svg>`;
