import { getNeighbor, rotateDirection } from '../../src/core/grid/direction.ts';
import { getCell, Terrain } from '../../src/core/grid/grid.ts';
import { getStartLevel } from '../../src/core/world/world-definition.ts';
import { parseMap } from '../../src/formats/parse-map.ts';

const DEFAULT_PRESS_COUNT = 144;

/** Presses of an unbound key, for pages in which the player does not move. */
export const createIdleRoute = (pressCount = DEFAULT_PRESS_COUNT) =>
  Array.from({ length: pressCount }, () => 'Shift');

/** Returns keys that follow the left-hand wall, with no collisions. */
export function createWallFollowerRoute(text: string, pressCount = DEFAULT_PRESS_COUNT) {
  const { grid, start } = getStartLevel(parseMap(new TextEncoder().encode(text)).world);
  const keys: string[] = [];
  let pose = start;
  const isOpen = (quarterTurns: number) => {
    const { x, y } = getNeighbor(pose, rotateDirection(pose.facing, quarterTurns));
    return getCell(grid, x, y) !== Terrain.Wall;
  };
  while (keys.length < pressCount) {
    const quarterTurns = [-1, 0, 1, 2].find(isOpen);
    keys.push(
      ...(quarterTurns < 0 ? ['ArrowLeft'] : Array(quarterTurns).fill('ArrowRight')),
      'ArrowUp',
    );
    const facing = rotateDirection(pose.facing, quarterTurns);
    pose = { ...getNeighbor(pose, facing), facing };
  }
  return keys;
}

/** Returns keys that zigzag north-west from the corner, across open floor. */
export function createZigzagRoute(_text: string, pressCount = DEFAULT_PRESS_COUNT) {
  const straightKeys = Array(6).fill('ArrowUp');
  const zigzag = [...straightKeys, 'ArrowLeft', ...straightKeys, 'ArrowRight'];
  return Array.from({ length: pressCount }, (_, i) => zigzag[i % zigzag.length]);
}
