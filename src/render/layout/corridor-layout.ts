import { SIGHT_RANGE } from '../../core/grid/field-of-view.ts';
import type { LayoutDefinition } from './layout-definition.ts';

/** Each square is one cell. Open areas become halls with columns. */
export const CORRIDOR_LAYOUT: LayoutDefinition = {
  stride: 1,
  hasArchways: false,
  columnSpacing: 3,
  ribSpacing: 3,
  contents: 'treasure',
  torchPattern: 'scattered',
  decorPattern: 'scattered',
  diagonalPavingProbability: 0,
  isUnknownDark: false,
  viewDistance: SIGHT_RANGE,
  minEntityDistance: 0,
  cameraBackOffset: 0.3,
  cameraPitchOffset: 0,
  stepMotion: 'walk',
  isStepAnimatedLast: true,
  pickupDelayMs: 0,
  pickupOrigin: 'square',
};
