/** For each node, the length of the edge to each adjacent node. */
export type WeightedGraph = readonly ReadonlyMap<number, number>[];

/**
 * Returns an A* heuristic: a lower bound on the length of a walk from `node` through every node
 * whose bit is set in `targetMask`. It is the distance to the nearest, plus their minimum spanning
 * tree.
 */
export function createTourEstimator(
  graph: WeightedGraph,
): (node: number, targetMask: number) => number {
  const nodes = [...graph.keys()];
  const distances = graph.map((edges) => nodes.map((node) => edges.get(node) ?? Infinity));
  const getDistance = (from: number, to: number): number => distances[from]?.[to] as number;
  // Floyd–Warshall.
  for (const via of nodes) {
    for (const [from, row] of distances.entries()) {
      for (const to of nodes)
        row[to] = Math.min(getDistance(from, to), getDistance(from, via) + getDistance(via, to));
    }
  }

  /** Prim's algorithm. */
  function computeTreeLength(targets: readonly number[]): number {
    const remaining = [...targets];
    const costs = targets.map((_, index) => (index === 0 ? 0 : Infinity));
    let length = 0;
    while (remaining.length > 0) {
      const nearestIndex = costs.indexOf(Math.min(...costs));
      const node = remaining.splice(nearestIndex, 1)[0] as number;
      length += costs.splice(nearestIndex, 1)[0] as number;
      for (const [index, other] of remaining.entries())
        costs[index] = Math.min(costs[index] as number, getDistance(node, other));
    }
    return length;
  }

  const treeLengthByMask = new Map<number, number>();
  return (node, targetMask) => {
    if (targetMask === 0) return 0;
    const targets = nodes.filter((target) => targetMask & (1 << target));
    const treeLength = treeLengthByMask.get(targetMask) ?? computeTreeLength(targets);
    treeLengthByMask.set(targetMask, treeLength);
    return treeLength + Math.min(...targets.map((target) => getDistance(node, target)));
  };
}
