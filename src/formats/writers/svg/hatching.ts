// The hatching of the rock beside a wall: clusters of parallel strokes, each in a Voronoi cell.
// It is not a <pattern>, because Chromium prints those as blurred bitmaps.

import { createRandom, getRandomInt } from '../../../core/engine/random.ts';
import type { Point } from '../../../core/grid/direction.ts';
import { getCell, isInGrid, Terrain } from '../../../core/grid/grid.ts';
import { SQUARE_UNITS } from './markup.ts';
import type { RoundedFloor } from './round-rooms.ts';

const CLUSTERS_PER_SIDE = 6;
/** In user units, as are the next two. */
const CLUSTER_SPACING = SQUARE_UNITS / 2;
const TILE_SIZE = CLUSTERS_PER_SIDE * CLUSTER_SPACING;
const STROKE_OFFSETS = [-2.1, -0.7, 0.7, 2.1];
/** A floor with more would be slow to draw, and its strokes too small to see. */
const MAX_CLUSTER_COUNT = 12_000;
/** Gray, so that walls stand out where a printer cannot resolve the strokes. */
const HATCH_COLOR = '#77726a';

interface Cluster extends Point {
  readonly angle: number;
}

/** Lists the tile's clusters, and one ring of those of the adjacent tiles. */
function listClusters(): Cluster[] {
  const random = createRandom(1);
  const getJitter = (): number => getRandomInt(random, 100) / 100 - 0.5;
  const jitters = Array.from({ length: CLUSTERS_PER_SIDE ** 2 }, () => ({
    x: getJitter(),
    y: getJitter(),
    angle: getJitter(),
  }));
  const side = CLUSTERS_PER_SIDE + 2;
  const wrap = (index: number): number => (index + CLUSTERS_PER_SIDE) % CLUSTERS_PER_SIDE;
  return Array.from({ length: side ** 2 }, (_, index) => {
    const [column, row] = [(index % side) - 1, Math.floor(index / side) - 1];
    const jitter = jitters[wrap(row) * CLUSTERS_PER_SIDE + wrap(column)] as Cluster;
    return {
      x: (column + 0.5 + 0.5 * jitter.x) * CLUSTER_SPACING,
      y: (row + 0.5 + 0.5 * jitter.y) * CLUSTER_SPACING,
      // Adjacent clusters are roughly perpendicular.
      angle: (Math.PI / 2) * (wrap(column) + wrap(row) + 0.5 + 0.7 * jitter.angle),
    };
  });
}

/** Clips the line at `offset` from the center of `cluster` to the points that are nearest to it. */
function drawStroke(cluster: Cluster, offset: number, clusters: readonly Cluster[]): string {
  const [dx, dy] = [Math.cos(cluster.angle), Math.sin(cluster.angle)];
  const [originX, originY] = [-dy * offset, dx * offset];
  let [start, end] = [-CLUSTER_SPACING, CLUSTER_SPACING];
  for (const other of clusters) {
    const [normalX, normalY] = [other.x - cluster.x, other.y - cluster.y];
    const slope = dx * normalX + dy * normalY;
    const slack = (normalX ** 2 + normalY ** 2) / 2 - originX * normalX - originY * normalY;
    if (slope > 0) end = Math.min(end, slack / slope);
    else if (slope < 0) start = Math.max(start, slack / slope);
  }
  if (end - start < 1) return '';
  const [x, y] = [cluster.x + originX + dx * start, cluster.y + originY + dy * start];
  const formatPair = (...values: number[]): string =>
    values.map((value) => value.toFixed(1)).join(' ');
  return `M${formatPair(x, y)}l${formatPair(dx * (end - start), dy * (end - start))}`;
}

/** Returns the definitions that `drawHatching` uses: one path for each cluster of the tile. */
export function defineHatchClusters(): string {
  const clusters = listClusters();
  const isInTile = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < TILE_SIZE;
  return clusters
    .filter(isInTile)
    .map((cluster, index) => {
      const strokes = STROKE_OFFSETS.map((offset) => drawStroke(cluster, offset, clusters));
      return `<path id="h${index}" d="${strokes.join('')}"/>`;
    })
    .join('');
}

/** Draws a cluster on each quarter of a wall square that touches the floor. */
export function drawHatching({ grid, ellipses }: RoundedFloor): string {
  const [columnCount, rowCount] = [2 * grid.width, 2 * grid.height];
  // Indices of quarters, top row first.
  const indices = new Set<number>();
  const isOpen = (column: number, row: number): boolean =>
    getCell(grid, column >> 1, grid.height - 1 - (row >> 1)) !== Terrain.Wall;
  for (let row = 0; row < rowCount; row++)
    for (let column = 0; column < columnCount; column++) {
      const [outerColumn, outerRow] = [column + (column % 2 || -1), row + (row % 2 || -1)];
      const isBesideFloor =
        isOpen(outerColumn, row) || isOpen(column, outerRow) || isOpen(outerColumn, outerRow);
      if (isBesideFloor && !isOpen(column, row)) indices.add(row * columnCount + column);
    }
  // A square is two quarters wide, so `width` and `height` are also the radii in quarters.
  for (const { x, y, width, height } of ellipses)
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.3 / Math.max(width, height))
      for (const margin of [0.2, 0.6]) {
        const column = Math.floor(2 * x + width + (width + margin) * Math.cos(angle));
        const row = Math.floor(rowCount - 2 * y - height + (height + margin) * Math.sin(angle));
        if (isInGrid({ width: columnCount, height: rowCount }, column, row))
          indices.add(row * columnCount + column);
      }
  if (indices.size > MAX_CLUSTER_COUNT) return '';

  const usesByTile = new Map<string, string[]>();
  for (const index of indices) {
    const [column, row] = [index % columnCount, Math.floor(index / columnCount)];
    const [tileColumn, tileRow] = [column % CLUSTERS_PER_SIDE, row % CLUSTERS_PER_SIDE];
    const origin = `${(column - tileColumn) * CLUSTER_SPACING} ${(row - tileRow) * CLUSTER_SPACING}`;
    usesByTile
      .getOrInsert(origin, [])
      .push(`<use href="#h${tileRow * CLUSTERS_PER_SIDE + tileColumn}"/>`);
  }
  const tiles = [...usesByTile].map(
    ([origin, uses]) => `<g transform="translate(${origin})">${uses.join('')}</g>`,
  );
  return `<g stroke="${HATCH_COLOR}" stroke-width=".28">${tiles.join('')}</g>`;
}
