import { fromCylindrical, TAU } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import { blendMaterials, createGlassGradient, createMaterial } from '../parametric/material.ts';
import { transformParts } from '../parametric/part.ts';
import { createSphere, createTwoSidedSurface } from '../parametric/shapes.ts';

const RIB_COUNT = 9;

const NACRE = createGlassGradient(
  [0xa898c8, 0xf0dce4, 0xffffff],
  ({ normal }) => 0.5 + 0.55 * normal.y,
  0.55,
);
const SHELL = blendMaterials(
  [
    createMaterial(0x5c3c7c, { specular: 0.5, emissive: 0.25 }),
    createMaterial(0xe890a0, { specular: 0.6, emissive: 0.25 }),
    createMaterial(0xffdcc8, { specular: 0.6, emissive: 0.25 }),
  ],
  ({ position }) =>
    position.length() / 0.2 + 0.15 * Math.cos(Math.atan2(position.x, position.z) * RIB_COUNT * 2.6),
);

/**
 * Half a scallop that extends from the origin toward +z. It is concave upward if `concavity` is 1.
 */
const createShellHalf = (concavity: number) =>
  createTwoSidedSurface(SHELL, [RIB_COUNT * 4, 5], (u, v) => {
    const rib = Math.cos(u * RIB_COUNT * TAU);
    const radius = v * (0.13 + 0.05 * Math.sin(u * Math.PI) - 0.004 * rib);
    return fromCylindrical(
      radius,
      (u - 0.5) * 2.4,
      concavity * (0.005 * rib * v - 0.04 * Math.sin(u * Math.PI) * Math.sin(v * 2.7)),
    );
  });

/** A pearl in its open shell. */
export const buildPalePearl = () =>
  assembleModel(
    transformParts(
      [createShellHalf(1), transformParts(createShellHalf(-1), { rotation: [-1.55, 0, 0] })],
      {
        position: [0, -0.06, -0.06],
        rotation: [0.25, 0, 0],
      },
    ),
    transformParts(createSphere(NACRE, 0.056, 5), { position: [0, -0.045, 0.03] }),
  );
