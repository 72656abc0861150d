import { createArray, HALF_PI } from '../../math.ts';
import { sampleNoise } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createSpike, createStud } from '../parametric/jewels.ts';
import { createBlock, STONE } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial } from '../parametric/material.ts';
import { createRectangle, getArchHeight } from '../parametric/outlines.ts';
import { BRONZE, IRON, STEEL } from '../parametric/palette.ts';
import { repeatAroundY, rotateYToZ, rotateZToY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createExtrusion, createLathe, createTorus, FACETED } from '../parametric/shapes.ts';
import { createDoor } from '../props/door.ts';
import { BRASS, DARK_IRON, PALE_STONE } from './materials.ts';
import { createBoss, createRod, createSquareLathe, translateParts } from './primitives.ts';

const BAR_COUNT = 6;
const BLOCK_HEIGHT = 0.44;
const BLOCK_HALF_WIDTH = 0.39;

/** Darker than any masonry, so that the bars stand out against the passage behind them. */
const RUSTY_IRON = blendMaterials(
  [createMaterial(0x582810), DARK_IRON, createMaterial(0x343c4c, { specular: 0.8 })],
  ({ position, worldY, seed }) => 0.35 + 0.45 * worldY + 0.3 * sampleNoise(position, 5, seed),
);

/** A door with a ring handle and no lock. */
export const buildPlainDoor = () =>
  assembleModel(
    createDoor([
      createBoss(IRON, 4, [0.07, -0.01], [0.05, 0.006], [0, 0.02]),
      rotateYToZ(createTorus(BRASS, 0.055, 0.009, [3, 10]), [0, -0.05, 0.012]),
    ]),
  );

/** A portcullis. No bar is at x = 0 and no rail is at eye height, so the view through it is clear. */
export function buildGate() {
  const bars = createArray(BAR_COUNT, (i) => {
    const x = (i - (BAR_COUNT - 1) / 2) * 0.15;
    const heights = [0.1, 0.45, 0.8, getArchHeight(x)];
    return [
      translateParts(
        createLathe(
          RUSTY_IRON,
          heights.map((y) => [0.023, y]),
          4,
          FACETED,
        ),
        x,
        0,
        0,
      ),
      transformParts(createSpike(STEEL, 0.03, 0.15), {
        position: [x, 0.15, 0],
        rotation: [Math.PI, 0, 0],
      }),
      [0.2, 0.44, 0.82].map((y) =>
        translateParts(
          repeatAroundY(2, translateParts(createStud(BRASS, 0.02), 0, 0, 0.022)),
          x,
          y,
          0,
        ),
      ),
    ];
  });
  const rails = [0.2, 0.44, 0.82, 1.06].map((y) =>
    translateParts(
      createExtrusion(BRONZE, createRectangle(y > 1 ? 0.84 : 1, 0.045), 0.044),
      0,
      y,
      0,
    ),
  );
  return assembleModel(bars, rails);
}

/** Bars that never open. They have no brass, which marks what can be operated. */
export function buildBars() {
  const bars = createArray(BAR_COUNT, (i) => {
    const x = (i - (BAR_COUNT - 1) / 2) * 0.15;
    return createRod(RUSTY_IRON, [x, 0, 0], [x, getArchHeight(x), 0], 0.018);
  });
  const rail = translateParts(
    createExtrusion(DARK_IRON, createRectangle(1, 0.04), 0.044),
    0,
    0.86,
    0,
  );
  const sill = translateParts(createBlock(STONE, [1, 0.1, 0.16], [3, 1, 1], 4), 0, 0.05, 0);
  return assembleModel(bars, rail, sill);
}

/** A pushable stone, lower than the eye, with iron corners and a brass rune on each face. */
export function buildBlock() {
  const width = 2 * BLOCK_HALF_WIDTH;
  const medallion = [
    createBoss(DARK_IRON, 8, [0.135, 0], [0.12, 0.012], [0, 0.012]),
    translateParts(createRune(BRASS, 5, 0.15), 0, 0, 0.014),
  ];
  const corner = [
    createSquareLathe(
      IRON,
      [0.05, 0],
      [0.05, BLOCK_HEIGHT - 0.01],
      [0.04, BLOCK_HEIGHT + 0.004],
      [0, BLOCK_HEIGHT + 0.004],
    ),
    [0, HALF_PI].map((yaw) =>
      transformParts(
        [0.08, 0.36].map((y) => translateParts(createStud(BRASS, 0.02), 0, y, 0.05)),
        { rotation: [0, yaw, 0] },
      ),
    ),
  ];
  return assembleModel(
    translateParts(
      createBlock(PALE_STONE, [width, BLOCK_HEIGHT, width], [4, 2, 4], 3),
      0,
      BLOCK_HEIGHT / 2,
      0,
    ),
    repeatAroundY(4, [
      translateParts(medallion, 0, BLOCK_HEIGHT / 2, BLOCK_HALF_WIDTH),
      translateParts(corner, BLOCK_HALF_WIDTH - 0.04, 0, BLOCK_HALF_WIDTH - 0.04),
    ]),
    rotateZToY(medallion, BLOCK_HEIGHT),
  );
}
