import { fromCylindrical } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import { addEyes } from '../creature-parts/face.ts';
import { addCloth } from '../creature-parts/membranes.ts';
import { createMaterial } from '../parametric/material.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { createEmissiveMaterial } from '../sdf/material.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { addCapsuleChain, addEllipsoid } from '../sdf/primitives.ts';
import { addJoint, addLocalJoint, createCreature, SIDES } from '../sdf/skeleton.ts';

const SHADOW = 0x282240;
const WISP = createMaterial(0x40306c, { emissive: 0.5 });

/** A shadowy figure with glowing eyes, shown for a monster that the player has not identified. */
export function buildUnknownMonster() {
  const root = createCreature(SHADOW, 0.012);
  const chest = addJoint(root, 'chest', { position: [0, 0.45, 0], size: 0.2, rotation: [8, 0, 6] });
  addEllipsoid(chest, [0, 0.2, 0], [1.15, 0.95, 0.8]);
  addCapsuleChain(chest, [0, 0, 0, 0.85], [-0.1, -1.3, 0, 0.7]);
  addEllipsoid(root, [0, 0.1, 0], [0.17, 0.1, 0.14], { blend: 0.1 });
  for (const side of SIDES)
    addCapsuleChain(
      chest,
      [side * 0.9, 0.45, 0, 0.45],
      [side * 1.4, -0.3, 0.2, 0.33],
      [side * 1.25, -1.2 + side * 0.2, 0.6, 0.1],
    );
  const head = addJoint(chest, 'head', {
    position: [-0.02, 0.67, 0.09],
    size: 0.11,
    rotation: [6, 0, -8],
  });
  addEllipsoid(head, [0, 0, 0], 1, { blend: 0.6 });
  addEyes(head, {
    x: 0.42,
    y: 0,
    size: 0.18,
    iris: createEmissiveMaterial(0xff4818),
    tiltDegrees: 22,
    browRadius: 0.14,
    socketMaterial: createEmissiveMaterial(0x481018),
  });
  for (let i = 0; i < 24; i++) {
    const [x, , y] = fromCylindrical(1, (i / 23 - 0.5) * 4.6, 0);
    const [sway, rise] = [getJitter(0.22, i), 0.75 + getJitter(0.25, i, 1)];
    const wisp = addLocalJoint(chest, 'wisp', [x * 1.3, y * 1.1 - 0.05, -0.1], [0, 0, -x * 28]);
    addTube(
      wisp,
      [0x181424, WISP],
      [0, -0.2, 0, 0.26],
      [sway, rise * 0.4, 0, 0.15],
      [-sway, rise * 0.75, 0, 0.07],
      [sway, rise * 1.1, 0, 0],
    );
  }
  addCloth(chest, 0x1c162a, WISP, {
    top: [0.9, -0.2, 0.75],
    hem: [1.55, -2.15, 1.1],
    raggedness: 0.25,
  });
  return meshCreature(root, 'bipedSwipe', 4000);
}
