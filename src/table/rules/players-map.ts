// The players' side of a table: the squares that they have been sent, as views to draw.

import type { PlayerView } from '../../core/engine/rules.ts';
import type { Point } from '../../core/grid/direction.ts';
import { MAX_SIDE } from '../../core/grid/grid.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import { type Square, toPosition, toSquare } from '../../games/adventure/rules/square.ts';
import type { PlayersUpdate } from './messages.ts';
import type { KnownSquare, Party } from './table-state.ts';

interface Bounds {
  readonly min: Point;
  readonly max: Point;
}

export class PlayersMap {
  readonly squares = new Map<Square, KnownSquare>();
  /** By depth. The players are not told a floor's size. */
  private readonly bounds: Bounds[] = [];

  applyUpdate({ isSnapshot, squares }: PlayersUpdate): void {
    if (isSnapshot) {
      this.squares.clear();
      this.bounds.length = 0;
    }
    for (const [square, known] of squares) {
      if (!known) {
        this.squares.delete(square);
        continue;
      }
      this.squares.set(square, known);
      const { x, y, depth } = toPosition(square);
      const { min, max } = this.bounds[depth] ?? { min: { x, y }, max: { x, y } };
      this.bounds[depth] = {
        min: { x: Math.min(min.x, x), y: Math.min(min.y, y) },
        max: { x: Math.max(max.x, x), y: Math.max(max.y, y) },
      };
    }
  }

  /** The view for first person. Its levels are live, and an unknown square is wall. */
  createView(party: Party): PlayerView {
    const { x, y, depth } = toPosition(party.square);
    const bounds = { min: { x: 0, y: 0 }, max: { x: MAX_SIDE - 1, y: MAX_SIDE - 1 } };
    return {
      pose: { x, y, facing: party.facing },
      depth,
      isBlind: false,
      collectedCount: 0,
      totalCount: 0,
      getLevel: (levelDepth) => this.createLevel(levelDepth, bounds),
    };
  }

  /** Returns `view` with its origin and size set to the known part of its floor, for a 2D map. */
  cropView(view: PlayerView): PlayerView {
    const { pose, depth } = view;
    const bounds = this.bounds[depth] ?? { min: pose, max: pose };
    return {
      ...view,
      pose: { ...pose, x: pose.x - bounds.min.x, y: pose.y - bounds.min.y },
      getLevel: () => this.createLevel(depth, bounds),
    };
  }

  private createLevel(depth: number, { min, max }: Bounds): LevelView {
    const [width, height] = [max.x - min.x + 1, max.y - min.y + 1];
    const getKnown = (x: number, y: number): KnownSquare | undefined =>
      x >= 0 && y >= 0 && x < width && y < height
        ? this.squares.get(toSquare(x + min.x, y + min.y, depth))
        : undefined;
    return {
      width,
      height,
      isWrapping: false,
      layout: 'passages',
      getTile: (x, y) => getKnown(x, y)?.tile ?? 'wall',
      getGround: (x, y) => getKnown(x, y)?.ground,
      getEntity: () => undefined,
      getObjects: (x, y) => getKnown(x, y)?.objects ?? [],
      isKnown: (x, y) => getKnown(x, y) !== undefined,
      // A creature is sent only while it is in sight.
      isVisible: () => true,
    };
  }
}
