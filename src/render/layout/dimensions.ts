// Lengths in cells. Wall heights are multiples of `COURSE_HEIGHT`, one row of stone blocks.

export const COURSE_HEIGHT = 0.16;
export const EYE_HEIGHT = 0.62;
/** The height at which a passage's walls end and its barrel vault begins. */
export const VAULT_BASE_HEIGHT = 5 * COURSE_HEIGHT;
export const PASSAGE_HEIGHT = VAULT_BASE_HEIGHT + 0.5;
/** The height at which a hall's walls end and its ceiling begins to curve inward. */
export const HALL_WALL_HEIGHT = 10 * COURSE_HEIGHT;
export const HALL_HEIGHT = HALL_WALL_HEIGHT + 0.9;
export const COLUMN_RADIUS = 0.15;
export const TORCH_HEIGHT = 0.7;
