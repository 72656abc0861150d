import { MathUtils } from 'three';

const { smoothstep } = MathUtils;
const { abs, cos, hypot, max, min, PI, sin, sqrt } = Math;

/** Carved depth from 0 to 1. `u` runs across the strip and `v` along it, each from -1 to 1. */
export type Carving = (u: number, v: number) => number;

/** Height of a semicircular profile at `distance` from its center. */
const getBeadHeight = (distance: number, radius: number): number =>
  sqrt(max(0, 1 - (distance / radius) ** 2));
/** Signed offset from the center of the nearest of `count` repeats. */
const getRepeatOffset = (v: number, count: number): number =>
  ((((v + 3) * count) / 2) % 1) * (2 / count) - 1 / count;

/** A recessed band between two plain borders, with `pattern` raised inside it. */
const createBand =
  (width: number, pattern: Carving): Carving =>
  (u, v) =>
    (1 - smoothstep(abs(u), width - 0.07, width)) * (1 - pattern(u, v));

export const PLAIN: Carving = () => 0;

export const PANEL = createBand(0.58, (u) => 0.8 * (1 - smoothstep(abs(u), 0.24, 0.42)));

/** Two interwoven ribbons. */
export const PLAIT = createBand(0.68, (u, v) => {
  const getRibbonHeight = (side: number): number =>
    getBeadHeight((u - side * 0.36 * sin(PI * v)) / hypot(1, 1.1 * cos(PI * v)), 0.2) *
    (0.75 + 0.25 * side * cos(PI * v));
  return max(getRibbonHeight(1), getRibbonHeight(-1));
});

export const ZIGZAG = createBand(0.72, (u, v) =>
  getBeadHeight(getRepeatOffset(u + 1.1 * abs(getRepeatOffset(v, 2)) - 0.27, 3), 0.25),
);

/** A row of small round arches, upright when the band is horizontal. */
export const ARCADE: Carving = (u, v) => {
  const axisDistance = hypot(getRepeatOffset(v, 2), min(u + 0.25, 0));
  return (1 - smoothstep(axisDistance, 0.27, 0.38)) * (1 - smoothstep(u, 0.6, 0.68));
};
