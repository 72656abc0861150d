import type { Triple } from '../../math.ts';
import { addTube } from '../sdf/attached-meshes.ts';
import { type CreatureMaterial, FANG, JET, THROAT } from '../sdf/material.ts';
import { addCapsuleChain, addEllipsoid, paintRegion } from '../sdf/primitives.ts';
import { addLocalJoint, type ModelJoint, SIDES } from '../sdf/skeleton.ts';

/** Teeth on one side of a jaw, front to back: [x, z offset, length relative to the fang]. */
const TEETH = [
  [0.15, 0.18, 0.4],
  [0.52, 0, 1],
  [0.64, -0.4, 0.42],
  [0.72, -0.75, 0.5],
  [0.8, -1.1, 0.42],
] as const;

interface MuzzleOptions {
  /** The jaw's pivot. */
  readonly position: Triple;
  readonly length: number;
  readonly radius: number;
  readonly gapeDegrees: number;
  readonly fangLength: number;
  readonly material?: CreatureMaterial;
  readonly chinMaterial?: CreatureMaterial;
  /** An emissive material for the back of the throat. */
  readonly throatMaterial?: CreatureMaterial;
}

/** Adds open jaws. Returns joints at the snout's tip and on the lower jaw, in units of `radius`. */
export function addMuzzle(
  head: ModelJoint,
  options: MuzzleOptions,
): { nose: ModelJoint; jaw: ModelJoint } {
  const { position, radius, gapeDegrees, fangLength, material, chinMaterial = material } = options;
  const localLength = options.length / radius;
  const snout = addLocalJoint(head, 'snout', position, [-gapeDegrees * 0.2, 0, 0], radius);
  const jaw = addLocalJoint(head, 'jaw', position, [gapeDegrees * 0.8, 0, 0], radius);
  addCapsuleChain(snout, [0, 1, 0, 0.85], [0, 0.62, localLength - 0.2, 0.55], {
    material,
    blend: 0.4,
  });
  for (const side of SIDES) {
    addCapsuleChain(
      snout,
      [side * 0.65, 0.45, 0, 0.6],
      [side * 0.38, 0.4, localLength - 0.15, 0.5],
      { material },
    );
    addCapsuleChain(
      jaw,
      [side * 0.55, -0.45, 0, 0.55],
      [side * 0.22, -0.28, localLength - 0.25, 0.36],
      {
        material: chinMaterial,
        blend: 0.3,
      },
    );
    for (const [jawJoint, sign, scale] of [
      [snout, -1, 1],
      [jaw, 1, 0.72],
    ] as const) {
      for (const [x, zOffset, lengthScale] of TEETH) {
        const [toothX, z, length] = [
          side * x * scale,
          localLength + zOffset - (1 - scale) * 0.6,
          fangLength * lengthScale * scale,
        ];
        addTube(
          jawJoint,
          FANG,
          [toothX, -sign * 0.12, z, 0.05 + length * 0.11],
          [toothX, sign * length, z + 0.04, 0],
        );
      }
    }
  }
  const throat = addLocalJoint(head, 'throat', position, [gapeDegrees * 0.3, 0, 0], radius);
  paintRegion(
    throat,
    [0, 0, localLength * 0.45],
    [0.8, 0.1 + (localLength * gapeDegrees) / 170, localLength * 0.6],
    THROAT,
    {
      blend: 0.1,
    },
  );
  if (options.throatMaterial)
    paintRegion(
      throat,
      [0, 0, localLength * 0.22],
      [0.5, 0.7, localLength * 0.3],
      options.throatMaterial,
      { blend: 0.5 },
    );
  addEllipsoid(jaw, [0, 0.05, localLength * 0.5], [0.32, 0.14, localLength * 0.36], {
    material: 0x843038,
  });
  return { nose: addLocalJoint(snout, 'nose', [0, 0.8, localLength + 0.1]), jaw };
}

/** Adds the nose of a dog, cat or bear. */
export function addWetNose(nose: ModelJoint, material: CreatureMaterial = JET): void {
  addEllipsoid(nose, [0, 0.05, 0], [0.5, 0.3, 0.34], { material, blend: 0.08 });
  addEllipsoid(nose, [0, -0.15, 0.08], 0.22, { material, blend: 0.08 });
}

/** Adds two flared nostrils. */
export function addNostrils(nose: ModelJoint, radius: number, material?: CreatureMaterial): void {
  for (const side of SIDES) {
    addEllipsoid(nose, [side * 0.36, 0.1, -0.12], radius, { material });
    addEllipsoid(nose, [side * 0.38, 0.08, radius - 0.14], radius * 0.55, {
      isSubtracted: true,
      material: 0x200c0c,
    });
  }
}
