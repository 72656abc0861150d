import { MathUtils } from 'three';
import { hashToUnit } from '../../noise.ts';
import { sampleMap, TILE_SIZE_PX } from '../noise.ts';
import type { StoneNoiseMaps } from '../noise-maps.ts';
import { bakeOcclusion, paintRelief, type Texel } from '../painting.ts';
import { type ReliefMap, TRIM_SIZE_PX, TRIM_STRIP_PX } from '../relief.ts';
import { FORGE_WALL } from './layout.ts';
import { createForgeMaterials, getPeriodicOffset, getRivetHeight } from './materials.ts';

const { smoothstep } = MathUtils;
const { abs, floor, max, min } = Math;
const SIZE = TILE_SIZE_PX;

/** The wall texture is 1.92 cells high. */
const PLATE_TOP = Math.round(SIZE * (1 - FORGE_WALL.plateHeight / 1.92));
const PLATE_WIDTH = SIZE / 4;
const PLATE_HEIGHT = (SIZE - PLATE_TOP) / 2;
const RIVET_MARGIN = 17;
const FACET_WIDTH = SIZE / 2 / FORGE_WALL.facetsPerCell;

/** Returns 1 on the arris at `edgeDistance` 0 to `width`, where iron is worn bright. */
const getEdgeWear = (edgeDistance: number, width: number): number =>
  smoothstep(edgeDistance, 0, width / 2) * (1 - smoothstep(edgeDistance, width / 2, 1.5 * width));

export function paintForgeWall(noiseMaps: StoneNoiseMaps): ReliefMap {
  const { paintIron, paintBronze, paintBasalt } = createForgeMaterials(noiseMaps);

  const paintPlates = (x: number, y: number): Texel => {
    const row = floor((y - PLATE_TOP) / PLATE_HEIGHT);
    const shiftedX = (x + (row * PLATE_WIDTH) / 2) % SIZE;
    const seed = hashToUnit(floor(shiftedX / PLATE_WIDTH), row);
    const [dx, dy] = [
      getPeriodicOffset(shiftedX, PLATE_WIDTH),
      getPeriodicOffset(y - PLATE_TOP, PLATE_HEIGHT),
    ];
    const [marginX, marginY] = [PLATE_WIDTH / 2 - abs(dx), PLATE_HEIGHT / 2 - abs(dy)];
    const edgeDistance = min(marginX, marginY);
    const rivet = max(
      getRivetHeight(
        marginX - RIVET_MARGIN,
        getPeriodicOffset(dy, (PLATE_HEIGHT - 2 * RIVET_MARGIN) / 5),
        5.2,
      ),
      getRivetHeight(
        marginY - RIVET_MARGIN,
        getPeriodicOffset(dx, (PLATE_WIDTH - 2 * RIVET_MARGIN) / 7),
        5.2,
      ),
    );
    const strapDistance = abs(abs(dx) * PLATE_HEIGHT - abs(dy) * PLATE_WIDTH) / 333;
    const frame = max(
      1 - smoothstep(edgeDistance, 32, 36),
      seed < 0.35 ? 1 - smoothstep(strapDistance, 10, 13) : 0,
    );
    const seam = smoothstep(edgeDistance, 0.5, 4);
    const isFrame = frame > 0.5;
    const polish = isFrame
      ? rivet / 4.5 + 0.6 * getEdgeWear(edgeDistance, 6) + 0.5 * getEdgeWear(36 - edgeDistance, 5)
      : 0.012 * min(edgeDistance - 80, 35);
    return (isFrame ? paintIron : paintBronze)(
      x,
      y,
      5 * seam + 5 * frame + rivet,
      polish,
      (0.76 + 0.24 * seed) * (0.45 + 0.55 * seam),
    );
  };

  const paintColumns = (x: number, y: number): Texel => {
    const facet = floor(x / FACET_WIDTH);
    // Two faces make a column, and share its joints.
    const column = floor(facet / 2);
    const dx = getPeriodicOffset(x, 2 * FACET_WIDTH);
    const drumHeight = 150 + 130 * hashToUnit(column, 1);
    const shiftedY =
      y +
      400 * hashToUnit(column, 2) +
      0.3 * (hashToUnit(column, 3) - 0.5) * dx +
      3 * sampleMap(noiseMaps.medium, x, y) +
      20;
    const jointDistance = drumHeight / 2 - abs(getPeriodicOffset(shiftedY, drumHeight));
    const edgeDistance = min(FACET_WIDTH - abs(dx) - 1, jointDistance + 1.5, abs(dx) + 5);
    const texel = paintBasalt(
      x,
      y,
      edgeDistance,
      0.7 * hashToUnit(column, floor(shiftedY / drumHeight)) + 0.3 * (facet % 2),
    );
    return { ...texel, height: texel.height - 0.25 * abs(dx) + 10 };
  };

  return bakeOcclusion(
    paintRelief(SIZE, SIZE, (x, y) => (y < PLATE_TOP ? paintColumns : paintPlates)(x, y)),
    8,
    0.075,
    2,
  );
}

/** The strips are a flanged stanchion, a gusset, a latticed girder and a plain plate. */
export function paintForgeTrim(noiseMaps: StoneNoiseMaps): ReliefMap {
  const { paintIron } = createForgeMaterials(noiseMaps, 2);
  const relief = paintRelief(TRIM_SIZE_PX, TRIM_SIZE_PX, (x, y) => {
    const strip = floor(x / TRIM_STRIP_PX);
    const across = abs(getPeriodicOffset(x, TRIM_STRIP_PX));
    const along = abs(getPeriodicOffset(y, TRIM_STRIP_PX));
    const edgeDistance = TRIM_STRIP_PX / 2 - across;
    const flange = strip === 3 ? 1 : smoothstep(across, 30, 34);
    const webDistance = [along < 52 ? 9 : 0, 9, abs(across - 0.55 * along) - 6, 0][strip] as number;
    const raised = max(flange, 0.6 * (1 - smoothstep(webDistance, 0, 3)));
    const rivet = getRivetHeight(
      across - 46,
      getPeriodicOffset(y, TRIM_STRIP_PX / (strip === 3 ? 1 : 3)),
      5.5,
    );
    const polish = rivet / 5 + 0.7 * getEdgeWear(edgeDistance - 3, 6) + 0.3 * raised - 0.25;
    return paintIron(x, y, 10 * raised + rivet, polish, 0.66 + 0.36 * raised);
  });
  return bakeOcclusion(relief, 7, 0.06);
}
