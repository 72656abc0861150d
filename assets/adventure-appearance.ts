import type { EntityAppearance } from './entity-appearance.ts';
import type { Triple } from './math.ts';
import type { ClipName } from './models/animation/clip.ts';

/**
 * One model of an entity, posed by the entity's activation: 0 is inactive and 1 is active.
 * Coordinates are in the entity's space, where +y is up and +z is its front.
 */
export interface AdventurePart {
  readonly modelUrl: string;
  readonly position?: Triple;
  readonly scale?: number;
  /** A translation that is multiplied by the activation and added to `position`. */
  readonly activeOffset?: Triple;
  /** The clip of a hinged part. Its progress is the activation. */
  readonly activeClip?: ClipName;
  /** Draws the part only below, or only from, an activation of 0.5. */
  readonly visibleWhen?: 'inactive' | 'active';
}

/** The base and radius of a flame sprite, in the entity's space. */
export interface FlameAnchor {
  readonly position: Triple;
  readonly radius: number;
}

/** How an entity kind is drawn in an adventure. */
export interface AdventureAppearance
  extends Pick<
    EntityAppearance,
    | 'orientationMode'
    | 'shadowRadius'
    | 'glintColor'
    | 'aura'
    | 'centerHeight'
    | 'floorHole'
    | 'supportUrl'
    | 'restHeight'
  > {
  /**
   * The origin, always at floor level. `floor`: the center of the square. `passage`: the same, with
   * +z along the passage. `wall`: the center of a wall face, with +z out of the wall.
   */
  readonly mount: 'floor' | 'passage' | 'wall';
  readonly parts: readonly AdventurePart[];
  /** Drawn while the entity is active. */
  readonly flames?: readonly FlameAnchor[];
}
