import type { Rgb } from './lighting-presets.ts';

export type AuraName = 'ripples' | 'vortex' | 'mist' | 'glory' | 'daylight';

export type FloorHoleShape = 'round' | 'broken' | 'square';

/** How an entity kind is drawn. */
export interface EntityAppearance {
  readonly modelUrl: string;
  /**
   * `still`: fixed. `facing`: turns to the player's side of the square.
   * `watching`: tracks the camera.
   */
  readonly orientationMode: 'still' | 'facing' | 'watching';
  /** Radius of the blob shadow on the floor. */
  readonly shadowRadius: number;
  /** Color of the sparkle sprites, if any. */
  readonly glintColor?: Rgb;
  /** Color of a column of light above the entity, if any. */
  readonly beaconColor?: Rgb;
  /** A looping effect drawn around the entity. */
  readonly aura?: AuraName;
  /** Height of the model's center: the target of effects. */
  readonly centerHeight?: number;
  /** A model that the entity rests on. */
  readonly supportUrl?: string;
  /** Height of the model's origin on its support. */
  readonly restHeight?: number;
  /** A model that fills the north archway of the entity's room. */
  readonly northGateUrl?: string;
  /** The hole to cut in the floor mesh. */
  readonly floorHole?: FloorHoleShape;
}
