/**
 * The forge's wall texture shows iron plates up to `plateHeight` cells. Above them it shows basalt
 * columns, with `facetsPerCell` faces across a cell.
 */
export const FORGE_WALL = { plateHeight: 0.8, facetsPerCell: 8 } as const;

/** The floor texture's four panels, each one cell wide, in row-major order. */
export const FORGE_FLOOR_PANELS = ['small-flags', 'tread-plate', 'grating', 'large-flags'] as const;
