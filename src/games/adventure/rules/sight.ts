import type { ModelEntity } from './model.ts';
import { findEntity, isOpaque } from './queries.ts';
import { Field, type Simulation } from './simulation.ts';
import {
  getAdjacent,
  getDistance,
  getX,
  getY,
  type Heading,
  rotateHeading,
  type Square,
  translateSquare,
} from './square.ts';

export const GAZE_RANGE = 10;
const BREATH_RANGE = 4;
const BREATH_HALF_WIDTH = 2;

/** Symmetric, and ignores both ends. With `isCoverSolid`, a block stops the line too. */
export function hasLineOfSight(
  simulation: Simulation,
  from: Square,
  to: Square,
  isCoverSolid = false,
): boolean {
  const dx = getX(to) - getX(from);
  const dy = getY(to) - getY(from);
  const width = Math.abs(dx);
  const height = Math.abs(dy);
  const stepX = translateSquare(0, dx < 0 ? -1 : 1, 0);
  const stepY = translateSquare(0, 0, dy < 0 ? -1 : 1);
  for (let x = 0, y = 0, square = from; x < width || y < height;) {
    // Compares where the line leaves this square: through a side, the top or exactly a corner.
    const order = (2 * x + 1) * height - (2 * y + 1) * width;
    if (
      order === 0 &&
      blocksSight(simulation, square + stepX, isCoverSolid) &&
      blocksSight(simulation, square + stepY, isCoverSolid)
    )
      return false;
    if (order <= 0) x++;
    if (order >= 0) y++;
    square = from + x * stepX + y * stepY;
    if ((x < width || y < height) && blocksSight(simulation, square, isCoverSolid)) return false;
  }
  return true;
}

const blocksSight = (simulation: Simulation, square: Square, isCoverSolid: boolean): boolean =>
  isOpaque(simulation, square) ||
  (isCoverSolid && findEntity(simulation, square, 'block') !== undefined);

/** Returns the offset of `to` ahead of `from` along `heading`, and its distance to either side. */
function getRelativeOffset(
  from: Square,
  to: Square,
  heading: Heading,
): [ahead: number, aside: number] {
  const [dx, dy] = [getX(to) - getX(from), getY(to) - getY(from)];
  const sign = heading < 2 ? 1 : -1;
  return heading % 2 === 0 ? [sign * dy, Math.abs(dx)] : [sign * dx, Math.abs(dy)];
}

/** True if `entity` is within 45° of the player's facing, with nothing opaque between. */
export function isWatched(simulation: Simulation, entity: ModelEntity): boolean {
  const [eye, square] = [simulation.getSquare(simulation.player), simulation.getSquare(entity)];
  if (getDistance(eye, square) > GAZE_RANGE) return false;
  const [ahead, aside] = getRelativeOffset(
    eye,
    square,
    simulation.get(simulation.player, Field.Heading),
  );
  return aside <= ahead && hasLineOfSight(simulation, eye, square);
}

/** True if the cone from `origin` covers `square`, ignoring cover. It is 1, 3, 5 and 5 squares wide. */
export function isInCone(origin: Square, heading: Heading, square: Square): boolean {
  const [ahead, aside] = getRelativeOffset(origin, square, heading);
  return ahead <= BREATH_RANGE && aside < ahead && aside <= BREATH_HALF_WIDTH;
}

/** With `skipsEmptySquares`, the result omits the squares that have no entity. */
export function getBreathSquares(
  simulation: Simulation,
  origin: Square,
  heading: Heading,
  skipsEmptySquares = false,
): Square[] {
  const squares: Square[] = [];
  for (let ahead = 1; ahead <= BREATH_RANGE; ahead++) {
    const halfWidth = Math.min(ahead - 1, BREATH_HALF_WIDTH);
    for (let aside = -halfWidth; aside <= halfWidth; aside++) {
      const square = getAdjacent(
        getAdjacent(origin, heading, ahead),
        rotateHeading(heading, 1),
        aside,
      );
      if (skipsEmptySquares && simulation.getEntities(square).length === 0) continue;
      if (!isOpaque(simulation, square) && hasLineOfSight(simulation, origin, square, true))
        squares.push(square);
    }
  }
  return squares;
}
