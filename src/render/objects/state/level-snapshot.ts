import type { PlayerView } from '../../../core/engine/rules.ts';
import type { Point, Pose } from '../../../core/grid/direction.ts';
import { SIGHT_RANGE } from '../../../core/grid/field-of-view.ts';
import type { LevelView, Tile } from '../../../core/world/level-view.ts';
import type { SquareMarker, WorldObject } from '../../../core/world/world-object.ts';

/** Covers the view from the player's square and from the one before it. */
const SNAPSHOT_RADIUS = SIGHT_RANGE + 1;
const SNAPSHOT_SIZE = 2 * SNAPSHOT_RADIUS + 1;

export interface SquareSnapshot extends Point {
  readonly tile: Tile;
  readonly objects: readonly WorldObject[];
  readonly marker: SquareMarker | undefined;
  /** Empty unless a known teleporter leads here. */
  readonly destinationLabel: string;
}

/**
 * A copy of the squares around the player after one action. The rules' level is live, so it may be
 * several actions ahead of the animation.
 */
export class LevelSnapshot {
  readonly pose: Pose;
  readonly depth: number;
  readonly squares: readonly SquareSnapshot[];
  private readonly level: LevelView;

  constructor({ pose, depth, getLevel }: PlayerView) {
    this.pose = pose;
    this.depth = depth;
    this.level = getLevel(depth);
    this.squares = Array.from({ length: SNAPSHOT_SIZE ** 2 }, (_, index) =>
      this.readSquare(
        pose.x - SNAPSHOT_RADIUS + (index % SNAPSHOT_SIZE),
        pose.y - SNAPSHOT_RADIUS + Math.floor(index / SNAPSHOT_SIZE),
      ),
    );
  }

  /** A square beyond the snapshot is read from the live level. */
  getSquare(x: number, y: number): SquareSnapshot {
    const column = x - this.pose.x + SNAPSHOT_RADIUS;
    const row = y - this.pose.y + SNAPSHOT_RADIUS;
    const isInside = column >= 0 && column < SNAPSHOT_SIZE && row >= 0 && row < SNAPSHOT_SIZE;
    return isInside
      ? (this.squares[row * SNAPSHOT_SIZE + column] as SquareSnapshot)
      : this.readSquare(x, y);
  }

  private readSquare(x: number, y: number): SquareSnapshot {
    const { level } = this;
    const objects = level.getObjects?.(x, y) ?? [];
    // A gate needs the arch of a doorway, and is as transparent as one.
    const tile = objects.some(({ kind }) => kind === 'gate') ? 'doorway' : level.getTile(x, y);
    const destinationLabel = level.getDestinationLabel?.(x, y) ?? '';
    return { x, y, tile, objects, marker: level.getMarker?.(x, y), destinationLabel };
  }
}
