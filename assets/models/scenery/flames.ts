// Where the set pieces have flames. The models put a wick there, and the theme a sprite. This file
// imports no modelling code, because the game loads it.

import type { Triple } from '../../math.ts';

export const ALTAR_WICKS: readonly Triple[] = [
  [-0.33, 0.63, -0.06],
  [-0.27, 0.57, 0.05],
  [0.33, 0.61, -0.05],
  [0.26, 0.55, 0.07],
];

export const CHANDELIER_RADIUS = 0.36;
export const CHANDELIER_WICKS: readonly Triple[] = Array.from({ length: 6 }, (_, i) => [
  CHANDELIER_RADIUS * Math.sin((i * Math.PI) / 3),
  0.4,
  CHANDELIER_RADIUS * Math.cos((i * Math.PI) / 3),
]);
