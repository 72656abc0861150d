import { MathUtils } from 'three';
import { createSeededRandom, sampleMap, TILE_SIZE_PX } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import {
  bakeOcclusion,
  getDomeHeight,
  mixColors,
  paintRelief,
  scaleColor,
  type Texel,
} from '../painting.ts';
import type { ReliefMap } from '../relief.ts';
import { createVoronoiLayout } from '../stone-layout.ts';
import { FORGE_FLOOR_PANELS } from './layout.ts';
import {
  createForgeMaterials,
  getLavaColor,
  getPeriodicOffset,
  getRivetHeight,
} from './materials.ts';

const { smoothstep } = MathUtils;
const { abs, floor, max, min } = Math;

const PANEL_SIZE = TILE_SIZE_PX / 2;
const BORDER_WIDTH = 26;
const GRATING_HALF_WIDTH = 168;
const GRATING_PITCH = 56;
const TREAD_PITCH = 32;
/** The torch hits the floor at a grazing angle, so it is lighter than the walls. */
const FLOOR_TONE = 1.7;

type PanelPainter = (x: number, y: number, dx: number, dy: number) => Texel;

/** Paints each of `FORGE_FLOOR_PANELS` inside a riveted iron border. */
export function paintForgeFloor(noiseMaps: StoneNoiseMaps): ReliefMap {
  const { paintIron, paintBasalt } = createForgeMaterials(noiseMaps);

  const createFlags = (stoneCount: number): PanelPainter => {
    const sampleLayout = createVoronoiLayout(stoneCount)(createSeededRandom(stoneCount));
    return (x, y) => {
      const { stone, edgeDistance } = sampleLayout(x, y);
      const texel = paintBasalt(x, y, edgeDistance, stone.shade);
      // Lava shows in some stretches of the joints.
      const heat = smoothstep(sampleMap(noiseMaps.broad, 2 * x, 2 * y), -0.15, 0.35);
      const glow = heat * (1 - smoothstep(edgeDistance, 0.5, 5));
      const color = mixColors(scaleColor(texel.color, FLOOR_TONE), getLavaColor(glow ** 4), glow);
      return { ...texel, color, height: texel.height + 8 * glow };
    };
  };

  const paintTreadPlate: PanelPainter = (x, y) => {
    const sign = (floor(x / TREAD_PITCH) + floor(y / TREAD_PITCH)) % 2 ? 1 : -1;
    const [u, v] = [getPeriodicOffset(x, TREAD_PITCH), sign * getPeriodicOffset(y, TREAD_PITCH)];
    const tread = getDomeHeight((u + v) / 25, (u - v) / 7);
    return paintIron(x, y, 5 + 4 * tread, 0.7 * tread, FLOOR_TONE);
  };

  const paintGrating: PanelPainter = (x, y, dx, dy) => {
    if (max(abs(dx), abs(dy)) > GRATING_HALF_WIDTH) return paintIron(x, y, 7, 0.3, 1);
    const [u, v] = [getPeriodicOffset(dx, GRATING_PITCH), getPeriodicOffset(dy, GRATING_PITCH)];
    const bar = smoothstep(max(abs(u), abs(v)), 13, 18);
    const iron = paintIron(x, y, 7, 0.5, 0.5);
    const heat =
      0.5 + 0.6 * sampleMap(noiseMaps.medium, x, y) + 0.2 * sampleMap(noiseMaps.fine, x, y);
    // The lava is level with the bars, so that no occlusion darkens it.
    return {
      ...iron,
      color: mixColors(getLavaColor(heat), iron.color, bar),
      roughness: 1,
      metalness: 0,
    };
  };

  const painters = {
    'small-flags': createFlags(10),
    'large-flags': createFlags(7),
    'tread-plate': paintTreadPlate,
    grating: paintGrating,
  };
  const relief = paintRelief(TILE_SIZE_PX, TILE_SIZE_PX, (x, y) => {
    const [dx, dy] = [getPeriodicOffset(x, PANEL_SIZE), getPeriodicOffset(y, PANEL_SIZE)];
    const edgeDistance = PANEL_SIZE / 2 - max(abs(dx), abs(dy));
    const panel =
      FORGE_FLOOR_PANELS[2 * floor(y / PANEL_SIZE) + floor(x / PANEL_SIZE)] ?? 'grating';
    if (edgeDistance > BORDER_WIDTH) return painters[panel](x, y, dx, dy);
    const rivet = getRivetHeight(
      edgeDistance - BORDER_WIDTH / 2,
      getPeriodicOffset(min(abs(dx), abs(dy)), 54),
      7,
    );
    const seam = smoothstep(BORDER_WIDTH - edgeDistance, 0, 4);
    return paintIron(x, y, 6 + 7 * seam + rivet, 0.15 + rivet / 7, 0.6 + 0.9 * seam);
  });
  return bakeOcclusion(relief, 7, 0.07);
}
