// `torchstep convert FILE --to svg`

import { basename } from 'node:path';
import { formatCount } from '../core/text/format-count.ts';
import { MapError } from '../core/world/map-error.ts';
import { convertToAdventure } from '../formats/import/convert-to-adventure.ts';
import { createMapDocument } from '../formats/writers/svg/map-document.ts';
import { type PrintableMap, toPrintableMap } from '../formats/writers/svg/printable-map.ts';
import { canDrawThinWalls } from '../formats/writers/svg/thin-walls.ts';
import {
  createMapPicture,
  describeGrid,
  getDefaultSquarePx,
  MAX_SQUARE_PX,
  writeSvg,
} from '../formats/writers/svg/write-svg.ts';
import { createItemLayout } from '../games/crawl/rules/item-layout.ts';
import { CommandError } from './command-error.ts';
import { createUsageError, type FlagValues, parseIntegerFlag, parseSeed } from './flags.ts';
import { type LEGEND_FLAG, parseLegendFlag } from './legend-flag.ts';
import { loadMapOrAdventure, type ParsedAdventureFile, type ParsedMapFile } from './load-map.ts';
import type { SVG_FLAGS } from './svg-flags.ts';
import { printDiagnostic } from './terminal.ts';

/** Writes the picture to standard output, and the size of its grid to standard error. */
export async function convertToSvg(
  path: string,
  values: FlagValues<typeof SVG_FLAGS & typeof LEGEND_FLAG>,
): Promise<void> {
  const { player: isPlayerCopy = false, walls } = values;
  if (walls !== undefined && walls !== 'thin' && walls !== 'thick')
    throw createUsageError(`--walls takes thin or thick, not "${walls}"`);
  const file = await loadMapOrAdventure(path, { legend: parseLegendFlag(values.legend) });
  try {
    const map = readPrintableMap(file, parseSeed(values.seed) ?? 0);
    const isThinRequested = walls ? walls === 'thin' : file.kind === 'map' && file.isThinWall;
    const hasThinWalls = isThinRequested && canDrawThinWalls(map);
    if (walls === 'thin' && !hasThinWalls)
      throw new MapError('--walls thin needs a maze whose cells and walls alternate.');
    const floorNumber = parsePositiveFlag('--floor', values.floor, map.levels.length);
    const depth = floorNumber && floorNumber - 1;
    const document = createMapDocument(map, { isPlayerCopy, depth, hasThinWalls });
    const squarePx =
      parsePositiveFlag('--square', values.square, MAX_SQUARE_PX) ??
      getDefaultSquarePx(document.floors);
    const picture = createMapPicture(document, !isPlayerCopy && !values['map-only']);

    printDiagnostic(`Note: The picture has ${describeGrid(picture, squarePx)}.`);
    if (document.floors.length > 1)
      printDiagnostic(
        `Note: Its ${formatCount(document.floors.length, 'floor')} are one below another. --floor N writes one.`,
      );
    process.stdout.write(writeSvg(picture, squarePx));
  } catch (error) {
    throw error instanceof MapError ? new CommandError(error.formatMessage(file.name)) : error;
  }
}

function readPrintableMap(file: ParsedMapFile | ParsedAdventureFile, seed: number): PrintableMap {
  if (file.kind === 'adventure') return file.definition;
  const title = basename(file.name);
  if (file.document) return convertToAdventure(file, { title }).definition;
  for (const note of file.notes) printDiagnostic(`Note: ${note}`);
  return toPrintableMap(file.world, title, createItemLayout(file.world, seed).grid);
}

const parsePositiveFlag = (
  flag: string,
  text: string | undefined,
  max: number,
): number | undefined => (text === undefined ? undefined : parseIntegerFlag(flag, text, max, 1));
