// The set pieces of an adventure. A model is downloaded when it first comes into view.

import type { FlameAnchor } from '../adventure-appearance.ts';
import type { Rgb } from '../lighting-presets.ts';
import type { Triple } from '../math.ts';
import sceneryUrls from '../models/scenery/bake.ts?baked';
import { ALTAR_WICKS, CHANDELIER_WICKS } from '../models/scenery/flames.ts';
import { createUrlLookup } from './url-lookup.ts';

/** A sheet of falling water around the vertical axis: its [radius, height] at the top and bottom. */
export type WaterCurtain = readonly [
  top: readonly [number, number],
  bottom: readonly [number, number],
];

/** Lengths are in cells. Positions are in model space, where +y is up and +z is the front. */
export interface SceneryAppearance {
  readonly modelUrl?: string;
  /** A piece is scaled down under a ceiling that is lower than this. */
  readonly height: number;
  /** Hangs from the ceiling. */
  readonly isHanging?: boolean;
  /** Has a shaft of daylight above it. */
  readonly opensCeiling?: boolean;
  readonly flames?: readonly FlameAnchor[];
  /** Baked into the surroundings. */
  readonly light?: { readonly position: Triple; readonly color: Rgb; readonly range: number };
  /** A top of infinite height is at the ceiling's opening. */
  readonly curtains?: readonly WaterCurtain[];
}

const getModelUrl = createUrlLookup(sceneryUrls);

const definePiece = (
  name: string,
  height: number,
  options?: Partial<SceneryAppearance>,
): SceneryAppearance => ({ modelUrl: getModelUrl(name), height, ...options });

const toCandleFlames = (wicks: readonly Triple[]): FlameAnchor[] =>
  wicks.map((position) => ({ position, radius: 0.045 }));

const CANDLELIGHT: Rgb = [6, 3, 1];

export const SCENERY_APPEARANCES = {
  statue: definePiece('statue', 2.1),
  throne: definePiece('throne', 1.55),
  altar: definePiece('altar', 1.25, {
    flames: toCandleFlames(ALTAR_WICKS),
    light: { position: [0, 0.7, 0.1], color: CANDLELIGHT, range: 2.6 },
  }),
  fountain: definePiece('fountain', 1.2, {
    curtains: [
      [
        [0.17, 0.96],
        [0.22, 0.6],
      ],
      [
        [0.3, 0.6],
        [0.36, 0.14],
      ],
    ],
  }),
  column: definePiece('column', 1.5),
  sarcophagus: definePiece('sarcophagus', 0.6),
  crystals: definePiece('crystals', 1.3, {
    light: { position: [0, 0.6, 0], color: [1.8, 2.8, 8], range: 3 },
  }),
  waterfall: definePiece('waterfall', 0.4, {
    opensCeiling: true,
    curtains: [
      [
        [0.2, Infinity],
        [0.27, 0.15],
      ],
      [
        [0.18, 0.34],
        [0.5, -0.02],
      ],
    ],
  }),
  crucible: definePiece('crucible', 1.2, {
    flames: [{ position: [0, 0.16, 0.26], radius: 0.1 }],
    light: { position: [0, 0.55, 0.35], color: [11, 3.2, 0.6], range: 3 },
  }),
  anvil: definePiece('anvil', 0.65, {
    light: { position: [0, 0.65, 0], color: [3.5, 1, 0.2], range: 1.8 },
  }),
  hoard: definePiece('hoard', 0.85, {
    light: { position: [0, 0.5, 0], color: [3, 1.9, 0.4], range: 2 },
  }),
  chandelier: definePiece('chandelier', 0.75, {
    isHanging: true,
    flames: toCandleFlames(CHANDELIER_WICKS),
    light: { position: [0, 0, 0], color: [9, 4.6, 1.6], range: 3 },
  }),
  daylight: { height: 0, opensCeiling: true },
} satisfies Record<string, SceneryAppearance>;
