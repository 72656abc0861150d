import type { Triple } from '../../math.ts';

// A hand's axes are those of the view: +x is right, +y is up and +z points at the player.

/** The center of the fist, and the position of its only bone. */
export const GRIP_POSITION: Triple = [0, 0.5, 0];
/** The base of the torch's flame, relative to `GRIP_POSITION`. */
export const FLAME_OFFSET: Triple = [0.016, 0.135, -0.036];
