import { CatmullRomCurve3 } from 'three';
import type { Triple } from '../../math.ts';
import { addTube, attachMesh, type ColoredPoint, createGridMesh } from '../sdf/attached-meshes.ts';
import { type CreatureMaterial, mixSurfaces, sampleMaterial } from '../sdf/material.ts';
import { addEllipsoid, findFrontPoint } from '../sdf/primitives.ts';
import { type ModelJoint, SIDES, toVector3 } from '../sdf/skeleton.ts';
import { addEyes } from './face.ts';
import { addMuzzle, addNostrils } from './muzzle.ts';

const HORN = 0xa89878;

interface DragonHeadOptions {
  readonly belly: CreatureMaterial;
  readonly horns: CreatureMaterial;
  readonly iris: CreatureMaterial;
  readonly throatMaterial?: CreatureMaterial;
}

/** Adds a dragon's head: long jaws, swept-back horns and a frill of spines. */
export function addDragonHead(
  head: ModelJoint,
  { belly, horns, iris, throatMaterial }: DragonHeadOptions,
): void {
  addEllipsoid(head, [0, 0.05, 0], [0.92, 0.8, 1.05]);
  const { nose, jaw } = addMuzzle(head, {
    position: [0, -0.45, 0.4],
    length: 2.05,
    radius: 0.5,
    gapeDegrees: 38,
    fangLength: 1.05,
    chinMaterial: belly,
    throatMaterial,
  });
  addNostrils(nose, 0.19);
  addTube(nose, [horns, HORN], [0, 0.1, -0.6, 0.28], [0, 1.1, -0.8, 0]);
  addTube(jaw, [horns, HORN], [0, -0.4, 3.3, 0.25], [0, -1.3, 3, 0]);
  addEyes(head, {
    x: 0.55,
    y: 0.3,
    size: 0.125,
    iris,
    tiltDegrees: 28,
    browRadius: 0.15,
    socketMaterial: 0x080c08,
  });
  for (const side of SIDES) {
    addTube(
      head,
      [horns, HORN],
      [side * 0.5, 0.55, -0.1, 0.28],
      [side * 1, 1.15, -0.7, 0.2],
      [side * 1.45, 1.7, -1.3, 0.12],
      [side * 1.3, 2.5, -1.5, 0],
    );
    for (const x of [0.35, 0.6])
      addTube(
        head,
        [horns, HORN],
        [side * x, 0.5 + x * 0.1, 1.05 - x * 0.6, 0.11],
        [side * x * 1.6, 1, 0.6 - x, 0],
      );
    for (const y of [0.4, -0.1, -0.6])
      addTube(
        head,
        [horns, HORN],
        [side * 0.7, y * 0.7, -0.1, 0.2],
        [side * 1.7, y * 1.6, -0.8, 0],
      );
  }
  for (const z of [0.5, 0])
    addTube(head, [horns, HORN], [0, 0.6, z, 0.17], [0, 1.3 - z * 0.4, z - 0.35, 0]);
}

/**
 * Adds `count` overlapping plates on the front of the joint's group. `path` holds [x, y, half
 * width].
 */
export function addBellyPlates(
  joint: ModelJoint,
  path: readonly Triple[],
  count: number,
  material: CreatureMaterial,
): void {
  const curve = new CatmullRomCurve3(path.map((point) => toVector3(point)));
  const createRow = (t: number, lift: number, darkness: number) => {
    const { x, y, z: width } = curve.getPointAt(Math.min(t, 1));
    return [-1, -0.6, 0, 0.6, 1].map((across): ColoredPoint => {
      const point = findFrontPoint(joint, x + across * width, y + Math.abs(across) * width * 0.25);
      point.z += lift * (1.2 - across * across);
      return [
        point,
        mixSurfaces(
          sampleMaterial(material),
          sampleMaterial(0x18140c),
          darkness + 0.45 * across * across,
        ),
      ];
    });
  };
  for (let i = 0; i < count; i++) {
    attachMesh(
      joint,
      createGridMesh([
        createRow(i / count, 0.026, 0),
        createRow((i + 0.55) / count, 0.022, 0.1),
        createRow((i + 1.1) / count, 0.012, 0.7),
      ]),
    );
  }
}
