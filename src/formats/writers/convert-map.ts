import { getCellIndex } from '../../core/grid/grid.ts';
import { findRegions } from '../../core/grid/regions.ts';
import { clamp } from '../../core/math/clamp.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { countCells } from '../../core/world/cell-counts.ts';
import { getStartLevel, type WorldDefinition } from '../../core/world/world-definition.ts';
import { listConversionLosses } from './conversion-losses.ts';
import { writeKeyDungeon, writeMarkedMaze } from './write-map.ts';
import { writeMapJson } from './write-map-json.ts';

export const OUTPUT_FORMATS = ['maze', 'keys', 'json'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface ConvertedMap {
  readonly text: string;
  /** One sentence for each feature that `text` loses or changes. */
  readonly losses: readonly string[];
}

const CONVERTERS: Readonly<Record<OutputFormat, (world: WorldDefinition) => ConvertedMap>> = {
  maze: (world) => ({
    text: writeMarkedMaze(world),
    losses: listConversionLosses(world, 'marked-maze'),
  }),
  keys: convertToKeyDungeon,
  json: (world) => ({ text: writeMapJson(world), losses: [] }),
};

/** Writes `world` in `format`. Throws a RangeError if `format` is not one of OUTPUT_FORMATS. */
export function convertMap(world: WorldDefinition, format: OutputFormat): ConvertedMap {
  if (!OUTPUT_FORMATS.includes(format))
    throw new RangeError(`format is "${format}"; expected one of ${OUTPUT_FORMATS.join(', ')}.`);
  return CONVERTERS[format](world);
}

function convertToKeyDungeon(world: WorldDefinition): ConvertedMap {
  const losses = listConversionLosses(world, 'keys');
  if (world.kind === 'keys') return { text: writeKeyDungeon(world), losses };
  const gemCount = chooseGemCount(world);
  if (gemCount > 0)
    losses.push(
      `A key dungeon is won by its gems: ${formatCount(gemCount, 'gem')} would be added.`,
    );
  return { text: writeKeyDungeon({ ...world, gemCount }), losses };
}

/** One gem for each goal or treasure, and at least one, if the player can reach enough squares. */
function chooseGemCount(maze: WorldDefinition): number {
  const { grid, start } = getStartLevel(maze);
  const { labels, sizes } = findRegions(grid);
  const freeCount = (sizes[labels[getCellIndex(grid, start)] as number] as number) - 1;
  return clamp(countCells(grid).goalOrTreasureCount, 1, freeCount);
}
