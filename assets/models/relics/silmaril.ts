import { assembleModel } from '../parametric/assemble.ts';
import { createSpike } from '../parametric/jewels.ts';
import { createEmissiveGradient, createGemMaterial } from '../parametric/material.ts';
import { SILVER } from '../parametric/palette.ts';
import { repeatAroundY, repeatAroundZ, rotateYToZ, transformParts } from '../parametric/part.ts';
import { createHelixPoints, createSphere, createTube, toFlatShaded } from '../parametric/shapes.ts';

const STARLIGHT = createGemMaterial([0x88a8f0, 0xf0f4ff, 0xfff4c0], 0.9);
const BEAM = createEmissiveGradient(
  [0xffffff, 0xfff0b0, 0x88b0ff],
  ({ position }) => position.y / 0.13,
);

/** A glowing white jewel in a silver cage. */
export function buildSilmaril() {
  const wire = createTube(
    SILVER,
    createHelixPoints(0.4, (t) => [0.064 * Math.sin(t * Math.PI), -0.085 * Math.cos(t * Math.PI)]),
    () => 0.003,
    [4, 14],
  );
  return assembleModel(
    transformParts(toFlatShaded(createSphere(STARLIGHT, 0.052)), { scale: [1, 1.3, 1] }),
    repeatAroundY(5, wire),
    repeatAroundZ(8, (i) => createSpike(BEAM, 0.012, i % 2 ? 0.115 : 0.15)),
    repeatAroundY(2, rotateYToZ(createSpike(BEAM, 0.012, 0.13))),
  );
}
