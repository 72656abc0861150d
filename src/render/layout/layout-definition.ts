import type { Tile } from '../../core/world/level-view.ts';

/**
 * `scattered` decides for each cell by its hash. `symmetric` decides for each room, so that its
 * sides match, and requires the room floor plan.
 */
type PlacementPattern = 'scattered' | 'symmetric';

/** How one kind of level is built, lit and viewed. Lengths are in cells. */
export interface LayoutDefinition {
  /** The distance between the centers of adjacent squares. */
  readonly stride: number;
  /** A floor plan that replaces the level's tiles. */
  readonly getFixedTile?: (x: number, y: number) => Tile;
  /** Whether an archway, which can hold a gate, lies halfway between adjacent squares. */
  readonly hasArchways: boolean;
  /** The distance between a hall's free-standing columns. Omit it for none. */
  readonly columnSpacing?: number;
  /** The distance between the ribs of a hall's ceiling. */
  readonly ribSpacing: number;
  /** What stands on the floor. Scenery must not hide it or resemble it. */
  readonly contents: 'treasure' | 'furniture' | 'mechanisms';
  readonly torchPattern: PlacementPattern;
  readonly decorPattern: PlacementPattern;
  /** The images, props and kinds of part that no decoration may contain. */
  readonly excludedDecor?: readonly string[];
  /** The probability that a room's paving is rotated by 45°. */
  readonly diagonalPavingProbability: number;

  /** Whether a square is dark unless `LevelView.isKnown` is true for it. */
  readonly isUnknownDark: boolean;
  /** The distance at which the fog is opaque. */
  readonly viewDistance: number;
  /** An upright entity closer to the camera than this is not drawn. */
  readonly minEntityDistance: number;

  /** How far the camera is behind the center of its square. */
  readonly cameraBackOffset: number;
  /** Shifts the view toward the floor, as a fraction of its height. */
  readonly cameraPitchOffset: number;
  /** `walk` has a head bob. `glide` curves around entities, and fast-forwards running effects. */
  readonly stepMotion: 'walk' | 'glide';
  /** Whether an action's step is animated after its other events. */
  readonly isStepAnimatedLast: boolean;
  /** How long a collected item stays in view before its animation starts. */
  readonly pickupDelayMs: number;
  /** Whether a pickup effect starts at the player's position, or at the event's square. */
  readonly pickupOrigin: 'player' | 'square';
}
