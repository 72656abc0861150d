import * as v from 'valibot';
import { isSamePoint, type Point } from '../../../core/grid/direction.ts';
import { SIGHT_RANGE } from '../../../core/grid/field-of-view.ts';
import { type Grid, isInGrid, MAX_SIDE } from '../../../core/grid/grid.ts';
import { hasSquare, iterateSquares } from '../../../core/grid/square-set.ts';
import type { ProgressScope, StoredProgress } from '../../../core/serialization/codec.ts';
import { assertValid, parseWithSchema } from '../../../core/serialization/validation.ts';
import { formatPoint } from '../../../core/text/format-point.ts';
import { createCrawlRules } from '../rules/crawl-rules.ts';
import type { CrawlState } from '../rules/crawl-state.ts';
import { isWalkable, type SquareFlags } from '../rules/restore-state.ts';
import type { CrawlRun, CrawlSetup } from './crawl-run.ts';
import { fromStoredPose, STORED_POSE_SCHEMA, toStoredPose } from './stored-pose.ts';

/** Square flags are stored in blocks of this side length, one digit per square. */
const BLOCK_SIDE = 16;
const [SEEN, OPENED, TAKEN] = [1, 2, 4];
const BLOCK_KEY_PATTERN = /^marks (0|[1-9]\d{0,2}) (0|[1-9]\d{0,2})$/;
const BLOCK_SCHEMA = v.pipe(v.string(), v.length(BLOCK_SIDE ** 2), v.regex(/^[01357]*$/));

/** The maximum distance, in blocks, at which one move can change a flag. */
const DIRTY_BLOCK_RADIUS = Math.ceil(SIGHT_RANGE / BLOCK_SIDE);

export function toStoredCrawlProgress(
  { setup, state }: CrawlRun,
  scope: ProgressScope,
): StoredProgress {
  const progress: StoredProgress = { pose: toStoredPose(state.pose) };
  const squares = scope === 'whole' ? iterateSquares(state.seen) : undefined;
  const blocks = squares ? listBlocks(squares) : listBlocksNear(setup.grid, getBlock(state.pose));
  for (const block of blocks) {
    const digits = encodeBlock(state, block);
    if (/[^0]/.test(digits)) progress[`marks ${block.x} ${block.y}`] = digits;
  }
  return progress;
}

const getBlock = ({ x, y }: Point): Point => ({
  x: Math.floor(x / BLOCK_SIDE),
  y: Math.floor(y / BLOCK_SIDE),
});

function listBlocks(squares: Iterable<Point>): Point[] {
  const blocks = new Map<number, Point>();
  for (const square of squares) {
    const block = getBlock(square);
    blocks.set(block.y * MAX_SIDE + block.x, block);
  }
  return [...blocks.values()];
}

function listBlocksNear(grid: Grid, center: Point): Point[] {
  const blocks: Point[] = [];
  for (let y = center.y - DIRTY_BLOCK_RADIUS; y <= center.y + DIRTY_BLOCK_RADIUS; y++) {
    for (let x = center.x - DIRTY_BLOCK_RADIUS; x <= center.x + DIRTY_BLOCK_RADIUS; x++) {
      if (isInGrid(grid, x * BLOCK_SIDE, y * BLOCK_SIDE)) blocks.push({ x, y });
    }
  }
  return blocks;
}

function encodeBlock({ seen, opened, taken }: CrawlState, block: Point): string {
  const digits: number[] = [];
  for (let y = block.y * BLOCK_SIDE; y < (block.y + 1) * BLOCK_SIDE; y++) {
    for (let x = block.x * BLOCK_SIDE; x < (block.x + 1) * BLOCK_SIDE; x++) {
      if (!hasSquare(seen, x, y)) digits.push(0);
      else digits.push(SEEN + OPENED * +hasSquare(opened, x, y) + TAKEN * +hasSquare(taken, x, y));
    }
  }
  return digits.join('');
}

export function fromStoredCrawlProgress(setup: CrawlSetup, progress: StoredProgress): CrawlState {
  const { world, grid } = setup;
  const pose = fromStoredPose(parseWithSchema(STORED_POSE_SCHEMA, progress.pose, 'pose'));
  let isPoseWalkable = isWalkable(grid, pose);
  function* decodeAllBlocks(): Generator<SquareFlags> {
    for (const [key, digits] of Object.entries(progress)) {
      for (const flags of decodeBlock(key, digits)) {
        assertValid(isInGrid(grid, flags.x, flags.y), `${key} lies outside the map`);
        isPoseWalkable ||= flags.isOpened && isSamePoint(flags, pose);
        yield flags;
      }
    }
  }
  const rules = createCrawlRules(world, setup);
  const state = rules.restoreState(pose, decodeAllBlocks());
  const isInWall = rules.getView(state).getLevel(0).getTile(pose.x, pose.y) === 'wall';
  assertValid(isPoseWalkable && !isInWall, `pose ${formatPoint(pose)} is not on a walkable square`);
  assertValid(state.inventory.key >= 0, 'more doors are unlocked than keys were found');
  return state;
}

function* decodeBlock(key: string, value: unknown): Generator<SquareFlags> {
  const [, blockX, blockY] = BLOCK_KEY_PATTERN.exec(key) ?? [];
  if (blockX === undefined) return;
  const digits = parseWithSchema(BLOCK_SCHEMA, value, key);
  for (let index = 0; index < digits.length; index++) {
    const digit = Number(digits[index]);
    if (digit === 0) continue;
    yield {
      x: Number(blockX) * BLOCK_SIDE + (index % BLOCK_SIDE),
      y: Number(blockY) * BLOCK_SIDE + Math.floor(index / BLOCK_SIDE),
      isOpened: (digit & OPENED) !== 0,
      isTaken: (digit & TAKEN) !== 0,
    };
  }
}
