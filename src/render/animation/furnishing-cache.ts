import type { Point } from '../../core/grid/direction.ts';
import type { Furnishing, LevelView } from '../../core/world/level-view.ts';
import { toCellKey } from '../mesh/cell-mesh-cache.ts';

/** Records the furnishings that the cell meshes were built with, to find those that are stale. */
export class FurnishingCache {
  private readonly entries = new Map<number, Point & { readonly content: string | undefined }>();

  getFurnishing(level: LevelView, x: number, y: number): Furnishing | undefined {
    const furnishing = level.getFurnishing?.(x, y);
    this.entries.set(toCellKey(x, y), { x, y, content: furnishing?.content });
    return furnishing;
  }

  /** Removes and returns the squares that `level` furnishes differently. */
  takeStaleSquares(level: LevelView): Point[] {
    const staleSquares = [...this.entries.values()].filter(
      ({ x, y, content }) => level.getFurnishing?.(x, y)?.content !== content,
    );
    for (const { x, y } of staleSquares) this.entries.delete(toCellKey(x, y));
    return staleSquares;
  }
}
