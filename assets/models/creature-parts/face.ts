import { MathUtils, Vector3 } from 'three';
import { createArray, fromCylindrical, TAU, type Triple } from '../../math.ts';
import { getJitter } from '../../noise.ts';
import {
  addTube,
  attachMesh,
  type ColoredPoint,
  createGridMesh,
  type MaterialGradient,
  weldTip,
} from '../sdf/attached-meshes.ts';
import {
  type CreatureMaterial,
  createEmissiveMaterial,
  FANG,
  JET,
  mixSurfaces,
  type SurfaceSample,
  sampleMaterial,
  THROAT,
} from '../sdf/material.ts';
import {
  addCapsuleChain,
  addEllipsoid,
  findFrontPoint,
  paintRegion,
  type RadiusPoint,
} from '../sdf/primitives.ts';
import { addLocalJoint, type BodySide, type ModelJoint, SIDES } from '../sdf/skeleton.ts';

interface EyeOptions {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly iris: CreatureMaterial;
  /** Without it, the center of the eye is a brighter emissive tint of `iris`. */
  readonly pupil?: CreatureMaterial;
  /** How far the outer corners rise: positive looks angry, negative looks sad. */
  readonly tiltDegrees: number;
  readonly browRadius: number;
  readonly browMaterial?: CreatureMaterial;
  readonly socketMaterial: CreatureMaterial;
}

/** Adds two eyes to the front of `head`, each with a socket and a brow. */
export function addEyes(head: ModelJoint, options: EyeOptions): void {
  const { x, y, size, iris, tiltDegrees, browRadius, browMaterial, socketMaterial } = options;
  const core =
    options.pupil === undefined
      ? mixSurfaces(sampleMaterial(iris), sampleMaterial(createEmissiveMaterial(0xfff4d0)), 0.6)
      : sampleMaterial(options.pupil);
  for (const side of SIDES) {
    const { z } = findFrontPoint(head, side * x, y);
    const eye = addLocalJoint(
      head,
      'eye',
      [side * x, y, z - size * 0.25],
      [0, side * 20, side * tiltDegrees],
      size,
    );
    paintRegion(eye, [0, -0.1, 0], [2.3, 1.7, 2], socketMaterial, { blend: 0.9 });
    addEllipsoid(eye, [0, 0, 0.5], [1.6, 1.15, 0.9], {
      isSubtracted: true,
      material: socketMaterial,
    });
    const localBrowRadius = browRadius / size;
    // An angry eye is clipped by a low upper lid.
    const lid = tiltDegrees > 0 ? 0.32 : 0.8;
    addCapsuleChain(
      eye,
      [-side * 1.5, lid - 0.05 + localBrowRadius, 0.3, localBrowRadius],
      [side * 0.3, lid + 0.2 + localBrowRadius, 0.4, localBrowRadius],
      [side * 2.1, lid + localBrowRadius, -0.6, localBrowRadius * 0.7],
      { material: browMaterial },
    );
    const createRing = (
      halfWidth: number,
      halfHeight: number,
      depth: number,
      surface: SurfaceSample,
    ) =>
      createArray(8, (i): ColoredPoint => {
        const [across, , up] = fromCylindrical(1, ((2 - i) * TAU) / 8, 0);
        return [
          new Vector3(
            across * halfWidth,
            Math.min(up * halfHeight, lid + halfHeight * 0.15),
            depth,
          ),
          surface,
        ];
      });
    const rings = [
      createRing(1.5, 0.9, -0.3, sampleMaterial(JET)),
      createRing(
        1.2,
        0.62,
        0.1,
        mixSurfaces(sampleMaterial(iris), sampleMaterial(createEmissiveMaterial(0x200400)), 0.7),
      ),
      createRing(0.7, 0.42, 0.38, sampleMaterial(iris)),
      createRing(0, 0, 0.5, core),
    ];
    attachMesh(eye, weldTip(createGridMesh(rings, true), 24));
  }
}

interface MouthOptions {
  readonly y: number;
  readonly width: number;
  readonly halfHeight: number;
  /** Positive for a grin, negative for a frown. */
  readonly cornerLift: number;
  readonly lip: CreatureMaterial;
  readonly throat?: CreatureMaterial;
  readonly teeth?: CreatureMaterial | MaterialGradient;
  /** Tooth lengths, evenly spaced from corner to corner. 0 leaves a gap. */
  readonly upperTeeth: readonly number[];
  readonly lowerTeeth: readonly number[];
}

/** Cuts a mouth into the front of a flat face, and adds lips and teeth. */
export function addMouth(head: ModelJoint, options: MouthOptions): void {
  const {
    y,
    width,
    halfHeight,
    cornerLift,
    lip,
    throat = THROAT,
    teeth = FANG,
    upperTeeth,
    lowerTeeth,
  } = options;
  const getOpening = (t: number) => halfHeight * (1 - 0.55 * t * t);
  const getLipPoint = (t: number, edge: number) =>
    findFrontPoint(head, t * width, y + cornerLift * t * t + edge * getOpening(t));
  const createLipLine = (edge: number, toRadiusPoint: (point: Vector3, t: number) => RadiusPoint) =>
    createArray(7, (i) => toRadiusPoint(getLipPoint(i / 3 - 1, edge), i / 3 - 1));
  const jaw = addJawBone(head, (x) => y + cornerLift * Math.min(1, (x / width) ** 2), halfHeight);
  for (const [edge, lengths] of [
    [1, upperTeeth],
    [-1, lowerTeeth],
  ] as const) {
    lengths.forEach((baseLength, i) => {
      if (baseLength === 0) return;
      const length = baseLength * (1 + getJitter(0.25, i, edge));
      const t = ((i + 0.5) / lengths.length) * 2 - 1;
      const { x, y, z } = getLipPoint(t, edge);
      const radius = 0.035 + length * 0.11;
      const tusk = Math.max(0, length - halfHeight * 1.5);
      addTube(
        edge < 0 ? jaw : head,
        teeth,
        [x, y + edge * 0.04, z - 0.04, radius],
        [x * (1 + tusk * 0.3), y - edge * length * 0.5, z + tusk * 0.4, radius * 0.8],
        [x * (1 + tusk * 0.4), y - edge * length, z + tusk * 0.4, 0],
      );
    });
  }
  const lips = [1, -1].map((edge) =>
    createLipLine(edge, ({ x, y, z }) => [x, y + edge * 0.07, z - 0.02, 0.075]),
  );
  const hollow = createLipLine(0, ({ x, y, z }, t) => [x, y, z - 0.05, getOpening(t)]);
  for (const points of lips) addCapsuleChain(head, ...points, { material: lip });
  addCapsuleChain(head, ...hollow, { isSubtracted: true, material: throat, blend: 0.04 });
}

/**
 * Adds a jaw bone that skins the face below the mouth line. Returns a child joint whose space
 * matches the head's.
 */
function addJawBone(
  head: ModelJoint,
  getMouthY: (x: number) => number,
  halfHeight: number,
): ModelJoint {
  const jaw = addLocalJoint(head, 'jaw', [0, getMouthY(0), -0.1]);
  const getWeight = (position: Vector3): number => {
    const { x, y, z } = head.bone.worldToLocal(position.clone());
    return (
      MathUtils.smoothstep(getMouthY(x) - y, -halfHeight / 2, halfHeight / 2) *
      MathUtils.smoothstep(z, -0.2, 0.3)
    );
  };
  head.group.weightOverrides.push({ bone: jaw.bone, getWeight });
  return addLocalJoint(jaw, 'chin', [0, -getMouthY(0), 0.1]);
}

interface EarOptions {
  readonly position: Triple;
  readonly length: number;
  readonly width: number;
  /** Angle from vertical. */
  readonly droopDegrees: number;
  readonly innerMaterial: CreatureMaterial;
}

/** Adds a cupped, pointed ear. `position` is for the left ear, and is mirrored by `side`. */
export function addEar(
  head: ModelJoint,
  side: BodySide,
  { position: [x, y, z], length, width, droopDegrees, innerMaterial }: EarOptions,
): void {
  const joint = addLocalJoint(head, 'ear', [side * x, y, z], [-8, side * 12, -side * droopDegrees]);
  addEllipsoid(joint, [0, length * 0.33, -0.05], [width, length * 0.5, 0.17]);
  addEllipsoid(joint, [0, length * 0.62, -0.04], [width * 0.68, length * 0.3, 0.14]);
  for (const edge of SIDES)
    addCapsuleChain(
      joint,
      [edge * width * 0.5, 0, 0, 0.12],
      [edge * width * 0.85, length * 0.35, 0.05, 0.11],
      [0, length, 0, 0.06],
    );
  paintRegion(joint, [0, length * 0.38, 0.12], [width * 0.6, length * 0.36, 0.2], innerMaterial);
}
