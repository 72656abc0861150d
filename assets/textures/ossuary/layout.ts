/**
 * What the ossuary's wall texture shows at each height, in cells: bones from `ledgeHeight` to
 * `shelfHeight`, more from there to `stackHeight`, and then a row of panels for ceilings.
 */
export const BONE_WALL = {
  ledgeHeight: 0.13,
  shelfHeight: 0.8,
  stackHeight: 1.28,
  rosetteCount: 3,
} as const;
