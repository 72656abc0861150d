// What the formats with walls between their cells have in common.

import type { Point } from '../../core/grid/direction.ts';
import type { MazeOptions } from './create-maze.ts';
import type { Legend } from './legend.ts';
import type { TokenGrid } from './token-grid.ts';

/** The token of every wall and post. */
export const THIN_WALL_TOKEN = 'lines';

/** Micromouse mazes mark each of the goal's cells with G. */
export function getThinWallRoles({ tokens }: TokenGrid): Legend['roles'] {
  const roles = [
    [THIN_WALL_TOKEN, 'wall'],
    ['G', 'goal'],
  ] as const;
  return new Map(roles.filter(([token]) => tokens.includes(token)));
}

/** As in micromouse, the start is the lower left cell, and the goal the middle one, two or four. */
export function getThinWallOptions({
  width,
  height,
}: TokenGrid): Pick<MazeOptions, 'defaultStart' | 'centerSquares' | 'details' | 'isThinWall'> {
  const [columnCount, rowCount] = [width >> 1, height >> 1];
  const getMiddle = (cellCount: number): number[] =>
    cellCount % 2 === 1 ? [cellCount] : [cellCount - 1, cellCount + 1];
  return {
    isThinWall: true,
    defaultStart: { x: 1, y: 1 },
    centerSquares: getMiddle(rowCount).flatMap((y) =>
      getMiddle(columnCount).map((x): Point => ({ x, y })),
    ),
    details: [`${columnCount}×${rowCount} cells as ${width}×${height} squares`],
  };
}
