// Converts a crawl that release 0.1.0 left in localStorage to a version 1 save. Both forms are
// frozen, so this file shares no types with the rules.
import { compressToBase64 } from '../../../core/serialization/compression.ts';
import { packCells } from './packed-cells.ts';

interface EarlyGrid {
  readonly width: number;
  readonly height: number;
  readonly cells: { readonly bytes: readonly number[] };
}

interface EarlyPose {
  readonly x: number;
  readonly y: number;
  readonly facing: string;
}

/** One 32-bit word for each 8×4 patch of squares, with 512 patches to a row. */
type EarlySquareSet = Readonly<Record<string, number>>;

export interface EarlyCrawlRun {
  readonly setup: {
    readonly game: 'crawl';
    readonly title: string;
    readonly place?: string;
    readonly seed: number;
    readonly dungeon: {
      readonly kind: string;
      readonly grid: EarlyGrid;
      readonly start: EarlyPose;
    };
    /** Includes the placed keys and gems. */
    readonly grid: EarlyGrid;
  };
  readonly score: unknown;
  readonly state: {
    readonly pose: EarlyPose;
    readonly seen: EarlySquareSet;
    readonly opened: EarlySquareSet;
    readonly taken: EarlySquareSet;
  };
}

const MAX_NAME_LENGTH = 200;
const [GEM_BITS, KEY_BITS, ITEM_MASK] = [16, 24, 24];
const BLOCK_SIZE = 16;

export function convertEarlyCrawlRun({ setup, score, state }: EarlyCrawlRun): object {
  const { kind, start, grid } = setup.dungeon;
  const cells = Uint8Array.from(grid.cells.bytes);
  return {
    torchstep: 'save',
    version: 1,
    setup: {
      game: kind,
      title: setup.title.slice(0, MAX_NAME_LENGTH),
      place: setup.place?.slice(0, MAX_NAME_LENGTH),
      seed: setup.seed,
      width: grid.width,
      height: grid.height,
      ...start,
      keys: listItemGaps(setup.grid, KEY_BITS),
      gems: listItemGaps(setup.grid, GEM_BITS),
    },
    map: compressToBase64(packCells({ width: grid.width, height: grid.height, cells })),
    progress: { score, pose: state.pose, ...convertSquareSets(state) },
  };
}

/** The differences between the cell indices of successive items. */
function listItemGaps({ cells }: EarlyGrid, itemBits: number): number[] {
  const indices = cells.bytes.flatMap((cell, i) => ((cell & ITEM_MASK) === itemBits ? i : []));
  return indices.map((cellIndex, i) => cellIndex - (indices[i - 1] ?? 0));
}

/** One digit per square: 1 if it is seen, plus 2 if it is opened, plus 4 if its item is taken. */
function convertSquareSets({ seen, opened, taken }: EarlyCrawlRun['state']): object {
  const blocks = new Map<string, number[]>();
  for (const wordKey of Object.keys(seen)) {
    for (let bit = 0; bit < 32; bit++) {
      const getFlag = (set: EarlySquareSet): number => ((set[wordKey] ?? 0) >>> bit) & 1;
      if (!getFlag(seen)) continue;
      const x = (Number(wordKey) % 512) * 8 + (bit & 7);
      const y = Math.floor(Number(wordKey) / 512) * 4 + (bit >> 3);
      const name = `marks ${Math.floor(x / BLOCK_SIZE)} ${Math.floor(y / BLOCK_SIZE)}`;
      const digits = blocks.get(name) ?? Array(BLOCK_SIZE ** 2).fill(0);
      digits[(y % BLOCK_SIZE) * BLOCK_SIZE + (x % BLOCK_SIZE)] =
        1 + 2 * getFlag(opened) + 4 * getFlag(taken);
      blocks.set(name, digits);
    }
  }
  return Object.fromEntries([...blocks].map(([name, digits]) => [name, digits.join('')]));
}
