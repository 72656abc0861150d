import { MathUtils, Vector2 } from 'three';
import { createArray, fromCylindrical, GOLDEN_ANGLE, HALF_PI, type Pair, TAU } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { createStud } from '../parametric/jewels.ts';
import { STONE } from '../parametric/masonry.ts';
import { blendMaterials, createMaterial, type VertexMaterial } from '../parametric/material.ts';
import { createPolygon, createRectangle, mirrorOutline } from '../parametric/outlines.ts';
import { BLACK } from '../parametric/palette.ts';
import { type PartTree, rotateZToY, transformParts } from '../parametric/part.ts';
import { createRune } from '../parametric/runes.ts';
import { createDecal, createExtrusion, createSurface } from '../parametric/shapes.ts';
import { BRASS, DARK_STONE, PALE_STONE } from './materials.ts';
import { createDisc, createRod, translateParts } from './primitives.ts';

const CRACK_COUNT = 7;
const FALLEN_STONE_INDEX = 3;
const CRACK_CENTER_Y = 0.44;
const CHIPPED_EDGE = createMaterial(0xc8bca8, { emissive: 0.3 });
const PARCHMENT = createMaterial(0xe8d4a0, { emissive: 0.3, mottle: 0.15 });
const INK = createMaterial(0x2a1808);
const WAX = createMaterial(0xb01c14, { specular: 0.4, emissive: 0.25 });
const GILDING = createMaterial(0xffd070, { emissive: 0.85 });

/** A jagged line from `start` to `end` in the xy plane. Its width goes from `widths[0]` to `widths[1]`. */
function createCrack(
  material: VertexMaterial,
  start: Vector2,
  end: Vector2,
  widths: Pair,
): PartTree {
  const direction = end.clone().sub(start);
  const length = direction.length();
  const strip = createSurface(material, [1, Math.ceil(length / 0.055)], (u, v) => [
    (u - 0.5) * MathUtils.lerp(...widths, v) * (1 + getJitter(0.4, v, end.y)) +
      getJitter(v % 1 ? 0.02 : 0, v, end.x),
    v * length,
    0,
  ]);
  return transformParts(strip, {
    position: [start.x, start.y, 0],
    rotation: [0, 0, direction.angle() - HALF_PI],
  });
}

/** The point at about `radius` along radial crack `i`. */
const getCrackPoint = (i: number, radius: number): Vector2 =>
  new Vector2(radius * (1 + getJitter(0.25, i, radius)), 0)
    .rotateAround(
      new Vector2(),
      ((i + getJitter(0.2, i) + getJitter(0.14, radius, i)) * TAU) / CRACK_COUNT,
    )
    .multiply(new Vector2(1.1, 0.9));

/** The cracks that run outward from the bulge. */
const createFracture = (material: VertexMaterial): PartTree =>
  createArray(CRACK_COUNT, (i) => {
    const start = getCrackPoint(i, 0.3);
    const end = start.clone().multiplyScalar(1.6).clampScalar(-0.43, 0.46);
    return createCrack(material, start, end, [0.034, 0.003]);
  });

/** A broken piece of dressed stone that lies on its flat side. */
const createShard = (radius: number, seed: number): PartTree =>
  transformParts(
    createExtrusion(
      STONE,
      createPolygon(5, (i) => radius * (0.55 + 0.6 * hashToUnit(i, seed))),
      0.8 * radius,
    ),
    { rotation: [HALF_PI + getJitter(0.45, seed), seed, 0] },
  );

/** The loose stones of a bulge in the wall: a core, and a ring of wedges that lean out toward it. */
function createBulge(): PartTree {
  const toPair = ({ x, y }: Vector2): Pair => [x, y];
  const stones = createArray(CRACK_COUNT, (i) => {
    if (i === FALLEN_STONE_INDEX) return [];
    const next = (i + 1) % CRACK_COUNT;
    const corners = [
      getCrackPoint(i, 0.11),
      getCrackPoint(i, 0.3),
      getCrackPoint(next, 0.3),
      getCrackPoint(next, 0.11),
    ];
    const center = corners.reduce(
      (sum, corner) => sum.addScaledVector(corner, 0.25),
      new Vector2(),
    );
    const outline = corners.map((corner) => toPair(corner.sub(center).multiplyScalar(0.86)));
    const lean = 2.2 + getJitter(1, i, 5);
    // The torch is at the eye and would light every face alike, so the shading is baked in.
    const material = blendMaterials(
      [DARK_STONE, STONE, PALE_STONE],
      () => 0.5 + 2.4 * center.y - 0.8 * center.x,
    );
    return transformParts(createExtrusion(material, outline, 0.14, 0.018), {
      position: [center.x, center.y, 0.015 + 0.035 * hashToUnit(i, 6)],
      rotation: [-lean * center.y, lean * center.x, getJitter(0.2, i, 7)],
    });
  });
  const gap = createArray(CRACK_COUNT, (i) => toPair(getCrackPoint(i, 0.3).multiplyScalar(1.06)));
  const core = transformParts(createShard(0.09, 3), {
    position: [0, 0, 0.11],
    rotation: [-HALF_PI, 0, 0],
  });
  return [createDecal(BLACK, gap), stones, core];
}

/** Each black crack has a pale lower edge, so that it shows on dark masonry too. */
export const buildWallCracks = () =>
  assembleModel(
    translateParts(createFracture(CHIPPED_EDGE), 0.006, CRACK_CENTER_Y - 0.011, 0.005),
    translateParts([createFracture(BLACK), createBulge()], 0, CRACK_CENTER_Y, 0.008),
    createArray(5, (i) =>
      translateParts(
        createShard(0.04 + 0.05 * hashToUnit(i, 3), i),
        (i - 2) * 0.11 + getJitter(0.03, i),
        0.02,
        0.08 + 0.07 * hashToUnit(i, 4),
      ),
    ),
  );

/** What remains of a broken wall. The center of the square is clear. */
export const buildWallRubble = () =>
  assembleModel(
    createArray(14, (i) => {
      const radius = 0.03 + 0.007 * i;
      return translateParts(
        createShard(radius, i),
        ...fromCylindrical(0.18 + 0.014 * i, i * GOLDEN_ANGLE, 0.3 * radius),
      );
    }),
  );

/** A slate tablet with three lines of gilded runes. */
export function buildNote() {
  const outline = mirrorOutline([
    [0.25, -0.16],
    [0.25, 0.11],
    [0.2, 0.16],
    [0.08, 0.16],
    [0, 0.195],
  ] satisfies Pair[]);
  const lines = [6, 7, 4].map((runeCount, row) =>
    createArray(runeCount, (i) =>
      translateParts(
        createRune(GILDING, 3 * i + 5 * row, 0.058),
        (i - (runeCount - 1) / 2) * 0.054,
        0.08 - 0.082 * row,
        0.034,
      ),
    ),
  );
  return assembleModel(
    translateParts(
      [
        createExtrusion(PALE_STONE, outline, 0.056, 0.012),
        transformParts(createDecal(DARK_STONE, outline), {
          position: [0, 0, 0.031],
          scale: [0.88, 0.83, 1],
        }),
        lines,
        [-0.19, 0.19].map((x) => translateParts(createStud(BRASS, 0.016), x, -0.1, 0.031)),
      ],
      0,
      0.52,
      0,
    ),
  );
}

/** A written sheet on the floor, with rolled ends and a seal. */
export function buildParchment() {
  const [halfWidth, halfLength] = [0.13, 0.17];
  const lines = [0.19, 0.2, 0.16, 0.09].map((length, row) =>
    translateParts(
      createDecal(INK, createRectangle(length, 0.018)),
      length / 2 - 0.1,
      0.1 - 0.06 * row,
      0.003,
    ),
  );
  const sheet = [
    createDecal(PARCHMENT, createRectangle(2 * halfWidth, 2 * halfLength)),
    lines,
    translateParts(createDisc(WAX, 0.034, 8), 0.06, -0.09, 0.004),
    [-halfLength, halfLength].map((y) =>
      createRod(PARCHMENT, [-halfWidth - 0.01, y, 0.02], [halfWidth + 0.01, y, 0.02], 0.024, 6),
    ),
  ];
  return assembleModel(transformParts(rotateZToY(sheet, 0.014), { rotation: [0, 0.45, 0] }));
}
