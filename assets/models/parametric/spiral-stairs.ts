import { createArray, fromCylindrical, HALF_PI, type Pair, TAU } from '../../math.ts';
import type { VertexMaterial } from './material.ts';
import { BRONZE, IRON } from './palette.ts';
import { type MeshPart, type PartTree, transformParts } from './part.ts';
import { createExtrusion, createLathe, createSphere, createTube, SMOOTH } from './shapes.ts';

export const STEPS_PER_TURN = 12;
const STEP_ANGLE = TAU / STEPS_PER_TURN;

const TREAD_THICKNESS = 0.03;

/** An extruded disc sector around the y axis, centered on +z, with its top at y = 0. */
function createSector(
  material: VertexMaterial,
  radius: number,
  angle: number,
  height: number,
  bevel = 0,
): MeshPart {
  const rim = [0.5, 0, -0.5].map(
    (fraction): Pair => [radius * Math.sin(fraction * angle), radius * Math.cos(fraction * angle)],
  );
  const slab = createExtrusion(material, [[0, 0], ...rim], height, bevel);
  slab.geometry.rotateX(HALF_PI).translate(0, -height / 2, 0);
  return slab;
}

/** A spiral flight whose first tread is at +z and y = `rise`. It descends if `rise` is negative. */
export function createSpiralFlight(
  [tread, riser]: readonly [VertexMaterial, VertexMaterial],
  stepCount: number,
  rise: number,
  radius: number,
): PartTree {
  const step = [
    createSector(tread, radius, 1.3 * STEP_ANGLE, TREAD_THICKNESS, 0.006),
    transformParts(createSector(riser, radius - 0.018, 1.12 * STEP_ANGLE, Math.abs(rise)), {
      position: [0, -TREAD_THICKNESS, 0],
    }),
  ];
  return createArray(stepCount, (i) =>
    transformParts(step, { position: [0, (i + 1) * rise, 0], rotation: [0, i * STEP_ANGLE, 0] }),
  );
}

/** A bronze handrail on one iron baluster per step. */
export function createRailing(
  stepCount: number,
  rise: number,
  radius: number,
  height: number,
): PartTree {
  const baluster = createLathe(
    IRON,
    [
      [0.011, 0],
      [0.008, height * 0.4],
      [0.02, height * 0.5],
      [0.008, height * 0.6],
      [0.008, height],
    ],
    4,
    SMOOTH,
  );
  const getRailPoint = (i: number) =>
    fromCylindrical(radius, i * STEP_ANGLE, (i + 1) * rise + height);
  return [
    createArray(stepCount, (i) =>
      transformParts(baluster, {
        position: fromCylindrical(radius, i * STEP_ANGLE, (i + 1) * rise),
      }),
    ),
    createTube(BRONZE, createArray(stepCount, getRailPoint), () => 0.012, [5, (stepCount - 1) * 2]),
    [0, stepCount - 1].map((i) =>
      transformParts(createSphere(BRONZE, 0.026), { position: getRailPoint(i) }),
    ),
  ];
}
