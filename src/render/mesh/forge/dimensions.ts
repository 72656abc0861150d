import { FORGE_WALL } from '../../../../assets/textures/forge/layout.ts';

export const PLATE_HEIGHT = FORGE_WALL.plateHeight;
export const PASSAGE_HEIGHT = 1.42;
export const HALL_HEIGHT = 3.3;
/** The width of the channel of lava at the foot of a wall. */
export const GUTTER_WIDTH = 0.12;
