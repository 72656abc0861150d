import { type Grid, getTerrain, Terrain } from './grid.ts';

/** Terrains that are walkable without a key. Items can be placed only on these. */
export const UNLOCKED_TERRAINS: readonly Terrain[] = [
  Terrain.Floor,
  Terrain.OpenDoor,
  Terrain.Secret,
];

/** Terrains that are walkable with unlimited keys. */
const OPEN_TERRAINS: readonly Terrain[] = [...UNLOCKED_TERRAINS, Terrain.LockedDoor];

export interface Regions {
  /** Each cell's region, indexed like `grid.cells`: 1 to `regionCount`, or 0 for none. */
  readonly labels: Int32Array;
  /** The number of cells in each region, by label. `sizes[0]` is 0. */
  readonly sizes: Int32Array;
  readonly regionCount: number;
}

/**
 * Labels the 4-connected components of the cells whose terrain is in `terrains`.
 *
 * Two-pass union-find that stores the forest in `labels`, so it needs no queue and reads memory
 * sequentially on any map.
 */
export function findRegions(grid: Grid, terrains: readonly Terrain[] = OPEN_TERRAINS): Regions {
  const mask = terrains.reduce<number>((bits, terrain) => bits | (1 << terrain), 0);
  const labels = new Int32Array(grid.cells.length);
  let regionCount = 0;
  for (let y = 0; y < grid.height; y++) regionCount += unionRow(grid, y, mask, labels);
  const sizes = new Int32Array(regionCount + 1);
  convertLinksToLabels(labels, sizes);
  return { labels, sizes, regionCount };
}

/** A link is 1 + the index of an earlier cell in the same region, or ROOT. */
const ROOT = -1;

/** Unions row `y` with row `y - 1`. Returns the change in the number of regions. */
function unionRow({ width, cells }: Grid, y: number, mask: number, links: Int32Array): number {
  let regionDelta = 0;
  let root = -1;
  let wasPreviousRowOpen = false;
  for (let cellIndex = y * width, endIndex = cellIndex + width; cellIndex < endIndex; cellIndex++) {
    if (((mask >> getTerrain(cells[cellIndex] as number)) & 1) === 0) {
      root = -1;
      wasPreviousRowOpen = false;
      continue;
    }
    const isPreviousRowOpen = y > 0 && links[cellIndex - width] !== 0;
    if (isPreviousRowOpen && !wasPreviousRowOpen) {
      const otherRoot = findRoot(links, cellIndex - width);
      if (root < 0) root = otherRoot;
      else if (root !== otherRoot) {
        links[Math.max(root, otherRoot)] = Math.min(root, otherRoot) + 1;
        root = Math.min(root, otherRoot);
        regionDelta--;
      }
    }
    wasPreviousRowOpen = isPreviousRowOpen;
    if (root < 0) {
      root = cellIndex;
      regionDelta++;
    }
    links[cellIndex] = root === cellIndex ? ROOT : root + 1;
  }
  return regionDelta;
}

/** Finds the root with path halving. */
function findRoot(links: Int32Array, startIndex: number): number {
  let cellIndex = startIndex;
  for (let link = links[cellIndex] as number; link !== ROOT; link = links[cellIndex] as number) {
    const nextLink = links[link - 1] as number;
    if (nextLink === ROOT) return link - 1;
    links[cellIndex] = nextLink;
    cellIndex = nextLink - 1;
  }
  return cellIndex;
}

/** Each link points to a lower index, so its target is already labeled. */
function convertLinksToLabels(links: Int32Array, sizes: Int32Array): void {
  let regionCount = 0;
  for (let cellIndex = 0; cellIndex < links.length; cellIndex++) {
    const link = links[cellIndex] as number;
    if (link === 0) continue;
    const label = link === ROOT ? ++regionCount : (links[link - 1] as number);
    links[cellIndex] = label;
    sizes[label] = (sizes[label] as number) + 1;
  }
}
