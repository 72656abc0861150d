import { wrapIndex } from '../../core/math/wrap-index.ts';
import type { Tile } from '../../core/world/level-view.ts';
import type { LayoutDefinition } from './layout-definition.ts';

export const ROOM_STRIDE = 4;

/** The offset from the room's center on one axis: -1, 0 or 1, or 2 inside the wall. */
export const getRoomOffset = (coordinate: number): number =>
  wrapIndex(coordinate + 1, ROOM_STRIDE) - 1;

function getRoomTile(x: number, y: number): Tile {
  const offsetX = getRoomOffset(x);
  const offsetY = getRoomOffset(y);
  return (offsetX === 2 && offsetY !== 0) || (offsetY === 2 && offsetX !== 0) ? 'wall' : 'floor';
}

/** Each square is a room of 3×3 cells, with an archway through each wall. */
export const ROOM_LAYOUT: LayoutDefinition = {
  stride: ROOM_STRIDE,
  getFixedTile: getRoomTile,
  hasArchways: true,
  ribSpacing: 1,
  contents: 'furniture',
  torchPattern: 'symmetric',
  decorPattern: 'symmetric',
  diagonalPavingProbability: 0.45,
  isUnknownDark: true,
  // Through the adjacent room and into the one beyond it.
  viewDistance: 9,
  // With reduced motion the camera passes straight through the center, and so through its model.
  minEntityDistance: 0.6,
  cameraBackOffset: 1.36,
  cameraPitchOffset: 0.08,
  stepMotion: 'glide',
  isStepAnimatedLast: false,
  pickupDelayMs: 380,
  pickupOrigin: 'player',
};
