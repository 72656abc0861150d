import { getRandomInt, type Random } from '../core/engine/random.ts';

/** A grid graph whose nodes are numbered in row-major order from the lower left. */
export interface Lattice {
  readonly columns: number;
  readonly rows: number;
}

/** Has one path from the root to every node, so a map carved along it is connected. */
export interface SpanningTree {
  /** Every node, each after its parent. */
  readonly order: Int32Array;
  /** The root is its own parent. */
  readonly parents: Int32Array;
  /** The node with the greatest depth. */
  readonly farthest: number;
}

export interface SpanningTreeOptions {
  /**
   * The probability, in percent, that a step continues from an earlier node instead of the newest.
   */
  readonly branchPercent: number;
  /** Returns the nodes that are visited together with `node`, such as the rest of its chamber. */
  readonly getGroupNodes?: (node: number) => readonly number[] | undefined;
}

/** Branches start from one of this many top stack entries, which keeps them near the main path. */
const BRANCH_WINDOW_SIZE = 12;

export function listNeighborNodes({ columns, rows }: Lattice, node: number): number[] {
  const column = node % columns;
  const neighbors: number[] = [];
  if (node + columns < columns * rows) neighbors.push(node + columns);
  if (column + 1 < columns) neighbors.push(node + 1);
  if (node >= columns) neighbors.push(node - columns);
  if (column > 0) neighbors.push(node - 1);
  return neighbors;
}

export const rollPercent = (random: Random, percent: number): boolean =>
  getRandomInt(random, 100) < percent;

/**
 * The growing-tree algorithm: depth-first with random branching. The first step is north if
 * possible.
 */
export function growSpanningTree(
  lattice: Lattice,
  root: number,
  options: SpanningTreeOptions,
  random: Random,
): SpanningTree {
  const nodeCount = lattice.columns * lattice.rows;
  const order = new Int32Array(nodeCount);
  const parents = new Int32Array(nodeCount).fill(-1);
  const depths = new Int32Array(nodeCount);
  const stack = new Int32Array(nodeCount);
  let visitedCount = 0;
  let stackSize = 0;
  let farthest = root;

  const addNode = (node: number, parent: number): void => {
    parents[node] = parent;
    depths[node] = (depths[parent] as number) + 1;
    if ((depths[node] as number) > (depths[farthest] as number)) farthest = node;
    order[visitedCount++] = node;
    stack[stackSize++] = node;
  };
  const isUnvisited = (node: number): boolean => parents[node] === -1;
  const visitNode = (node: number, parent: number): void => {
    addNode(node, parent);
    const groupNodes = options.getGroupNodes?.(node);
    if (groupNodes) for (const member of groupNodes) if (isUnvisited(member)) addNode(member, node);
  };

  visitNode(root, root);
  while (visitedCount < nodeCount) {
    const current = stack[stackSize - 1] as number;
    const candidates = listNeighborNodes(lattice, current).filter(isUnvisited);
    if (candidates.length === 0) {
      stackSize--;
      continue;
    }
    visitNode(
      candidates[
        visitedCount > 1 && candidates.length > 1 ? getRandomInt(random, candidates.length) : 0
      ] as number,
      current,
    );
    if (rollPercent(random, options.branchPercent)) {
      const swapIndex =
        stackSize - 1 - getRandomInt(random, Math.min(stackSize, BRANCH_WINDOW_SIZE));
      [stack[swapIndex], stack[stackSize - 1]] = [
        stack[stackSize - 1] as number,
        stack[swapIndex] as number,
      ];
    }
  }
  return { order, parents, farthest };
}
