import { getRandomInt, pickRandomItem, type Random } from '../core/engine/random.ts';
import { createWallGrid, type Grid, Item, Terrain } from '../core/grid/grid.ts';
import { createSingleLevelWorld, type WorldDefinition } from '../core/world/world-definition.ts';
import {
  addCornerWalls,
  canFitPillars,
  carveRect,
  type GridRect,
  getSpanMiddle,
  type Span,
} from './carve.ts';
import { listNodes, planChambers } from './maze-chambers.ts';
import {
  growSpanningTree,
  type Lattice,
  listNeighborNodes,
  rollPercent,
  type SpanningTree,
} from './spanning-tree.ts';

const BRANCH_PERCENT = 15;
/** One in this many dead ends is connected to a neighbor, forming a loop. */
const DEAD_ENDS_PER_LOOP = 3;
/** A dead end gets treasure if it is at least this many nodes past the last fork. */
const MIN_TREASURE_DEPTH = 3;
const TREASURE_CELL = Terrain.Floor | Item.Treasure;

/**
 * A maze under construction. Nodes are on every second square, with a wall or a passage between
 * neighbors.
 */
interface MazeLayout extends Lattice {
  readonly grid: Grid;
  readonly getX: (column: number) => number;
  readonly getY: (row: number) => number;
  /** The number of connections of each node, excluding those within a chamber. */
  readonly exitCounts: Uint8Array;
  /** The 1-based chamber of each node, or 0 for a corridor. */
  readonly chamberIds: Int32Array;
}

export function generateMaze(width: number, height: number, random: Random): WorldDefinition {
  const layout = createMazeLayout(width, height, random);
  const { grid, columns, chamberIds } = layout;
  const chambers = planChambers(layout, random);
  const chamberNodes = chambers.map((chamber) => listNodes(layout, chamber));
  chamberNodes.forEach((nodes, index) => {
    for (const node of nodes) chamberIds[node] = index + 1;
  });

  const getGroupNodes = (node: number): number[] | undefined =>
    chamberIds[node] ? chamberNodes[(chamberIds[node] as number) - 1] : undefined;
  const tree = growSpanningTree(
    layout,
    columns - 1,
    { branchPercent: BRANCH_PERCENT, getGroupNodes },
    random,
  );
  tree.parents.forEach((parent, node) => {
    const isWithinChamber = chamberIds[node] !== 0 && chamberIds[node] === chamberIds[parent];
    if (parent !== node && !isWithinChamber) connectNodes(layout, node, parent);
  });
  addLoops(layout, tree, random);
  for (const chamber of chambers) carveChamber(layout, chamber, random);
  placeTreasure(layout, tree);

  const start = { x: width - 2, y: 1, facing: 'north' } as const;
  grid.cells[width + start.x] = Terrain.Floor;
  return createSingleLevelWorld({ kind: 'maze', grid, start, keyCount: 0, gemCount: 0 });
}

function createMazeLayout(width: number, height: number, random: Random): MazeLayout {
  const [columns, rows] = [(width - 1) >> 1, (height - 1) >> 1];
  // An even side has one extra square, which doubles the thickness of one inner wall.
  const createAxisMapping = (side: number, nodeCount: number): MazeLayout['getX'] => {
    const thickWallIndex = side % 2 === 0 ? 1 + getRandomInt(random, nodeCount - 1) : nodeCount;
    return (index) => 2 * index + (index < thickWallIndex ? 1 : 2);
  };
  return {
    columns,
    rows,
    grid: createWallGrid(width, height),
    getX: createAxisMapping(width, columns),
    getY: createAxisMapping(height, rows),
    exitCounts: new Uint8Array(columns * rows),
    chamberIds: new Int32Array(columns * rows),
  };
}

function getNodeCellIndex({ grid, columns, getX, getY }: MazeLayout, node: number): number {
  return getY(Math.floor(node / columns)) * grid.width + getX(node % columns);
}

function connectNodes(layout: MazeLayout, a: number, b: number): void {
  const { grid, exitCounts } = layout;
  const step = Math.abs(a - b) === 1 ? 1 : grid.width;
  const lastIndex = getNodeCellIndex(layout, Math.max(a, b));
  for (
    let cellIndex = getNodeCellIndex(layout, Math.min(a, b));
    cellIndex <= lastIndex;
    cellIndex += step
  ) {
    grid.cells[cellIndex] = Terrain.Floor;
  }
  (exitCounts[a] as number)++;
  (exitCounts[b] as number)++;
}

/** Excludes the start node. */
function isDeadEnd(
  { exitCounts, chamberIds }: MazeLayout,
  { parents }: SpanningTree,
  node: number,
): boolean {
  return exitCounts[node] === 1 && chamberIds[node] === 0 && parents[node] !== node;
}

function addLoops(layout: MazeLayout, tree: SpanningTree, random: Random): void {
  let deadEndCount = 0;
  for (let node = 0; node < tree.parents.length; node++) {
    if (!isDeadEnd(layout, tree, node) || deadEndCount++ % DEAD_ENDS_PER_LOOP !== 0) continue;
    const candidates = listNeighborNodes(layout, node).filter(
      (neighbor) => neighbor !== tree.parents[node],
    );
    connectNodes(layout, node, pickRandomItem(random, candidates));
  }
}

function carveChamber(
  { grid, getX, getY }: MazeLayout,
  { xSpan, ySpan }: GridRect,
  random: Random,
): void {
  const scaleSpan = ([first, last]: Span, toCoordinate: MazeLayout['getX']): Span => [
    toCoordinate(first),
    toCoordinate(last),
  ];
  const room = { xSpan: scaleSpan(xSpan, getX), ySpan: scaleSpan(ySpan, getY) };
  carveRect(grid, room);
  if (canFitPillars(room) && rollPercent(random, 70)) addCornerWalls(grid, room, 1);
  grid.cells[getSpanMiddle(room.ySpan) * grid.width + getSpanMiddle(room.xSpan)] = TREASURE_CELL;
}

/** Places treasure at the end of each long dead end, and at the farthest node. */
function placeTreasure(layout: MazeLayout, tree: SpanningTree): void {
  const { grid, exitCounts, chamberIds } = layout;
  for (let node = 0; node < exitCounts.length; node++) {
    if (!isDeadEnd(layout, tree, node)) continue;
    let depth = 1;
    let ancestor = tree.parents[node] as number;
    for (
      ;
      depth < MIN_TREASURE_DEPTH && exitCounts[ancestor] === 2 && chamberIds[ancestor] === 0;
      depth++
    ) {
      ancestor = tree.parents[ancestor] as number;
    }
    if (depth === MIN_TREASURE_DEPTH) grid.cells[getNodeCellIndex(layout, node)] = TREASURE_CELL;
  }
  grid.cells[getNodeCellIndex(layout, tree.farthest)] = TREASURE_CELL;
}
