import type { Point } from '../grid/direction.ts';

/** The set pieces that fill their square. They stop steps and missiles, but not sight. */
const SOLID_PIECES = [
  'statue',
  'throne',
  'altar',
  'fountain',
  'column',
  'sarcophagus',
  'crystals',
  'waterfall',
  'crucible',
  'anvil',
  'hoard',
] as const;

/** The set pieces of an adventure. The last two are overhead, and change no rule. */
export const SCENERY_PIECES = [...SOLID_PIECES, 'chandelier', 'daylight'] as const;
export type SceneryPiece = (typeof SCENERY_PIECES)[number];

export const isScenery = (kind: string): kind is SceneryPiece =>
  SCENERY_PIECES.includes(kind as SceneryPiece);

export const isSolidScenery = (kind: string): boolean =>
  SOLID_PIECES.some((piece) => piece === kind);

export const isOverheadScenery = (kind: string): boolean =>
  isScenery(kind) && !isSolidScenery(kind);

/** Returns the offset of a corner, such as `north-east`, from the center of its square. */
export const getCornerOffset = (corner: string): Point => ({
  x: corner.endsWith('east') ? 0.5 : -0.5,
  y: corner.startsWith('north') ? 0.5 : -0.5,
});
