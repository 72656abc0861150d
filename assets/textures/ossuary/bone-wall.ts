import { createSeededRandom, sampleMap, TILE_SIZE_PX } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { bakeOcclusion, drawStamp, paintRelief, scaleColor } from '../painting.ts';
import type { ReliefMap } from '../relief.ts';
import { type BoneStamps, createBoneStamps } from './bones.ts';
import { BONE_WALL } from './layout.ts';

const SIZE = TILE_SIZE_PX;
const PANEL_SIZE = SIZE / BONE_WALL.rosetteCount;
const PANEL_BORDER = 20;
const SKULLS_PER_ROW = 16;
/** Image rows, of which `BONE_WALL` puts the ledge at 955, the shelf at 597 and the top at 341. */
const SKULL_ROWS = [381, 534, 668, 884];
const FEMUR_ROW = 458;
const EMBLEM_ROW = 768;

/** Paints courses of skulls in a stack of bones, under the panels for ceilings. */
export function paintBoneWall(noiseMaps: StoneNoiseMaps): ReliefMap {
  const random = createSeededRandom(3);
  const getJitter = (range: number): number => range * (2 * random() - 1);
  const stamps = createBoneStamps(random, noiseMaps);
  const { createSkull, createBoneEnd, createLongBone } = stamps;
  const relief = paintRelief(SIZE, SIZE, (x, y) => {
    const mottle =
      0.16 * sampleMap(noiseMaps.medium, x, y) +
      0.1 * sampleMap(noiseMaps.fine, x, y) +
      0.1 * sampleMap(noiseMaps.grit, x, y);
    if (y >= PANEL_SIZE) return { height: -8, color: [0.11, 0.1, 0.09], roughness: 1 };
    const centerDistance = Math.max(
      Math.abs((x % PANEL_SIZE) - PANEL_SIZE / 2),
      Math.abs(y - PANEL_SIZE / 2),
    );
    const border = Math.min(1, Math.max(0, (centerDistance - PANEL_SIZE / 2 + PANEL_BORDER) / 4));
    return {
      height: 9 * border + 6 * mottle,
      color: scaleColor([0.52, 0.51, 0.5], (0.68 + 0.4 * border) * (1 + mottle)),
      roughness: 0.85,
    };
  });

  for (let y = PANEL_SIZE + 12, row = 0; y < SIZE - 12; y += 19, row++) {
    const isBehindSkulls = SKULL_ROWS.some((skullRow) => Math.abs(y - skullRow) < 34);
    const base = isBehindSkulls || Math.abs(y - FEMUR_ROW) < 45 ? -9 : 3;
    for (let x = 16 * (row % 2); x < SIZE; x += 32)
      drawStamp(
        relief,
        createBoneEnd(16 + getJitter(2.5), base + getJitter(3)),
        x + getJitter(4),
        y + getJitter(3),
        getJitter(0.5),
      );
  }
  for (const y of SKULL_ROWS) {
    for (let i = 0; i < SKULLS_PER_ROW; i++) {
      const x = ((i + 0.5) * SIZE) / SKULLS_PER_ROW;
      drawStamp(
        relief,
        createSkull(31 + getJitter(2), 5),
        x + getJitter(2),
        y + getJitter(3),
        getJitter(0.2),
      );
    }
  }
  for (let x = 0; x < SIZE; x += SIZE / 44)
    drawStamp(
      relief,
      createLongBone(33, 6.5, 6 + getJitter(2)),
      x,
      FEMUR_ROW + getJitter(3),
      Math.PI / 2 + getJitter(0.06),
    );
  for (let x = 0; x < SIZE; x += SIZE / 8) {
    for (const y of [712, 838])
      drawStamp(relief, createLongBone(56, 6.5, 14), x + 64, y + getJitter(2), getJitter(0.04));
    if (x % (SIZE / 2) !== 0) continue;
    for (const angle of [-0.5, 0.5])
      drawStamp(relief, createLongBone(76, 8, 17 + 4 * angle), x, EMBLEM_ROW + 14, angle);
    drawStamp(relief, createSkull(33, 22), x, EMBLEM_ROW - 4);
  }
  for (let i = 0; i < BONE_WALL.rosetteCount; i++) drawRosette(relief, stamps, i);
  return bakeOcclusion(relief, 12, 0.035, 3);
}

/** Draws rings of bones around a skull. Each `variant` has its own rings. */
function drawRosette(
  relief: ReliefMap,
  { createSkull, createBoneEnd, createLongBone }: BoneStamps,
  variant: number,
): void {
  const [centerX, centerY] = [(variant + 0.5) * PANEL_SIZE, PANEL_SIZE / 2];
  const drawRing = (
    count: number,
    radius: number,
    angle: number,
    createStamp: () => Parameters<typeof drawStamp>[1],
  ): void => {
    for (let i = 0; i < count; i++) {
      const azimuth = (2 * Math.PI * (i + 0.5)) / count;
      drawStamp(
        relief,
        createStamp(),
        centerX + radius * Math.cos(azimuth),
        centerY + radius * Math.sin(azimuth),
        azimuth + angle,
      );
    }
  };
  drawStamp(relief, createSkull(27, 8), centerX, centerY);
  drawRing(12, 44, Math.PI / 2, () => createBoneEnd(12, 3));
  drawRing(4, 172, Math.PI / 2, () => createSkull(21, 5));
  if (variant === 0) drawRing(20, 100, 0, () => createLongBone(36, 5.5, 3));
  else if (variant === 1) {
    drawRing(10, 84, Math.PI / 2, () => createSkull(22, 3));
    drawRing(32, 130, Math.PI / 2, () => createBoneEnd(13, 3));
  } else
    for (const angle of [-0.55, 0.55])
      drawRing(8, 98, angle, () => createLongBone(42, 6, 5 + 3 * angle));
}
