import type { Rgb } from '../../../assets/lighting-presets.ts';

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [1, 1, 1];
export const STEEL: Rgb = [0.7, 0.82, 1];
export const GOLD: Rgb = [1, 0.75, 0.3];
export const BLOOD: Rgb = [1, 0.08, 0.05];
export const FIRE: Rgb = [1, 0.42, 0.08];
/** The light of a fire, which is paler than its flame. */
export const FIRELIGHT: Rgb = [1, 0.6, 0.28];
export const HELLFIRE: Rgb = [0.9, 0.26, 0.14];
export const VIOLET: Rgb = [0.7, 0.3, 1];
export const AZURE: Rgb = [0.25, 0.6, 1];
export const GREEN: Rgb = [0.35, 1, 0.4];
export const WATER: Rgb = [0.45, 0.85, 1];
export const SPECTRAL: Rgb = [0.35, 0.95, 0.75];
export const SILK: Rgb = [0.82, 0.88, 0.92];
export const MISS_TRAIL: Rgb = [0.4, 0.52, 0.7];
export const DUST: Rgb = [1.15, 1.04, 0.92];
export const POISON: Rgb = [0.75, 0.95, 0.25];
