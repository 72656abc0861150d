import { DEFAULT_FOV_DEGREES } from './camera/camera-rig.ts';

/** The player's settings for the first-person view. */
export interface ViewPreferences {
  /** Multiplies the speed of all movement. `Infinity` makes it instant. */
  readonly speed: number;
  /** Vertical, in degrees, for a 16:9 viewport: from 50 to 85. */
  readonly fieldOfView: number;
  /** From 0.6 to 1.8. */
  readonly brightness: number;
  /** Whether looping animations, such as flames, are throttled even while the player is there. */
  readonly isSavingPower: boolean;
}

export const DEFAULT_VIEW_PREFERENCES: ViewPreferences = {
  speed: 1,
  fieldOfView: DEFAULT_FOV_DEGREES,
  brightness: 1,
  isSavingPower: false,
};
