export type Rgb = readonly [number, number, number];

/**
 * Lighting of one environment. Colors are linear and can exceed 1, except `fog`, which is in
 * display space.
 */
export interface LightingPreset {
  readonly ambient: Rgb;
  readonly playerTorch: Rgb;
  readonly fires: { readonly warm: Rgb; readonly cold: Rgb };
  readonly fog: Rgb;
  /** Multiplies the color of the floor and the base of every wall, for dirt, damp or soot. */
  readonly floorTint: Rgb;
  /** How much smoother than its roughness map the stone is, most of all near the floor: 0 to 1. */
  readonly wetness: number;
  readonly grade: {
    /** 1 leaves colors unchanged. */
    readonly saturation: number;
    /** The display color to which black is lifted. */
    readonly shadowTint: Rgb;
  };
}

export const DUNGEON_LIGHTING: LightingPreset = {
  ambient: [0.02, 0.064, 0.155],
  playerTorch: [3.3, 2.35, 1.4],
  fires: { warm: [10, 4.2, 1.15], cold: [1, 3.8, 9] },
  fog: [0.028, 0.056, 0.09],
  floorTint: [0.93, 0.94, 0.9],
  wetness: 0.42,
  grade: { saturation: 1.06, shadowTint: [0, 0.006, 0.018] },
};

export const CRYPT_LIGHTING: LightingPreset = {
  ambient: [0.028, 0.057, 0.11],
  playerTorch: [2.1, 1.6, 0.95],
  fires: { warm: [5.6, 2.7, 0.75], cold: [2.6, 1.9, 8] },
  fog: [0.036, 0.044, 0.072],
  floorTint: [0.9, 0.92, 0.88],
  wetness: 0.2,
  grade: { saturation: 0.96, shadowTint: [0.006, 0.004, 0.02] },
};

export const CISTERN_LIGHTING: LightingPreset = {
  ambient: [0.028, 0.14, 0.21],
  playerTorch: [3.3, 2.3, 1.35],
  fires: { warm: [7.5, 2.7, 0.65], cold: [0.8, 6.5, 6] },
  fog: [0.026, 0.085, 0.105],
  floorTint: [0.92, 0.96, 0.93],
  wetness: 0.55,
  grade: { saturation: 1.08, shadowTint: [0, 0.012, 0.016] },
};

export const FORGE_LIGHTING: LightingPreset = {
  ambient: [0.085, 0.125, 0.18],
  playerTorch: [3.5, 2.5, 1.45],
  fires: { warm: [11, 4.2, 1], cold: [13, 2, 0.45] },
  fog: [0.16, 0.045, 0.022],
  floorTint: [1, 1, 0.94],
  wetness: 0.25,
  grade: { saturation: 1.06, shadowTint: [0.01, 0.004, 0.008] },
};
