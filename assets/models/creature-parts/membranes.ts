import { MathUtils, Vector3 } from 'three';
import { createArray, type Triple } from '../../math.ts';
import { getJitter, hashToUnit } from '../../noise.ts';
import {
  addTube,
  attachMesh,
  type ColoredPoint,
  createGridMesh,
  toTwoSided,
  weldTip,
} from '../sdf/attached-meshes.ts';
import { type CreatureMaterial, mixSurfaces, sampleMaterial } from '../sdf/material.ts';
import { addJoint, type ModelJoint, toVector3 } from '../sdf/skeleton.ts';

interface ClothOptions {
  /** [half width, y, half depth] of the top edge and of the hem. */
  readonly top: Triple;
  readonly hem: Triple;
  /** Start and end azimuth in degrees, from the front. */
  readonly arc?: readonly [number, number];
  /** Scales the random shortening of each column. */
  readonly raggedness?: number;
}

/** Adds pleated cloth around `joint`: a loincloth, kilt or cape. */
export function addCloth(
  joint: ModelJoint,
  material: CreatureMaterial,
  hemMaterial: CreatureMaterial,
  { top, hem, arc = [-180, 180], raggedness = 0.25 }: ClothOptions,
): void {
  const columnCount = Math.max(6, Math.round((arc[1] - arc[0]) / 13));
  const rows = [1, 0.8, 0.4, 0].map((drop) =>
    createArray(columnCount + 1, (i): ColoredPoint => {
      const angle = MathUtils.degToRad(MathUtils.lerp(...arc, i / columnCount));
      const lengthScale = 1 - raggedness * 1.3 * hashToUnit(i, columnCount) ** 1.5;
      const { x, y, z } = toVector3(top).lerp(toVector3(hem), drop * lengthScale);
      const pleat =
        1 + ((i % 2 ? -0.05 : 0.05) + getJitter(0.06, i)) * drop + 0.12 * drop * (1 - drop);
      const surface = mixSurfaces(
        sampleMaterial(drop === 1 ? hemMaterial : material),
        sampleMaterial(0),
        (i % 2) * 0.5 * hashToUnit(i, 1),
      );
      return [new Vector3(Math.sin(angle) * x * pleat, y, Math.cos(angle) * z * pleat), surface];
    }),
  );
  attachMesh(joint, toTwoSided(createGridMesh(rows)));
}

interface WingOptions {
  readonly shoulder: Triple;
  readonly elbow: Triple;
  readonly wrist: Triple;
  /** Fingertips from top to bottom, then the point where the membrane meets the body. */
  readonly tips: readonly Triple[];
  readonly boneRadius: number;
}

/** Adds a bat wing, in model space. The membrane is dark at the fingers and light between them. */
export function addWing(
  body: ModelJoint,
  { shoulder, elbow, wrist, tips, boneRadius }: WingOptions,
  boneMaterial: CreatureMaterial,
  darkMaterial: CreatureMaterial,
  lightMaterial: CreatureMaterial,
): void {
  const joint = addJoint(body, `${wrist[0] < 0 ? 'right' : 'left'} wing`, {
    position: shoulder,
    size: 1,
  });
  const toLocal = (point: Triple) => toVector3(point).sub(toVector3(shoulder));
  const toRadiusPoint = (point: Vector3, radius: number) =>
    [...point.toArray(), radius * boneRadius] as const;
  const localWrist = toLocal(wrist);
  const outward = Math.sign(wrist[0]);
  const getFingerPoint = (tip: Triple, t: number) => {
    const bow = toLocal(tip)
      .sub(localWrist)
      .cross(new Vector3(0, 0, -0.5 * outward * t * (1 - t)));
    return localWrist.clone().lerp(toLocal(tip), t).add(bow);
  };
  addTube(
    joint,
    boneMaterial,
    toRadiusPoint(new Vector3(), 1.3),
    toRadiusPoint(toLocal(elbow), 1),
    toRadiusPoint(localWrist, 0.85),
  );
  const getSpurPoint = (x: number, y: number) =>
    new Vector3(x * outward, y, 0.5).multiplyScalar(boneRadius).add(localWrist);
  addTube(
    joint,
    [boneMaterial, 0xa89878],
    toRadiusPoint(localWrist, 1),
    toRadiusPoint(getSpurPoint(0, 2.5), 0.6),
    toRadiusPoint(getSpurPoint(-1.6, 4.5), 0),
  );

  const [localShoulder, localElbow] = [new Vector3(), toLocal(elbow)];
  const edges = [
    ...tips.map((tip) => createArray(5, (i) => getFingerPoint(tip, i / 4))),
    [
      localWrist,
      localWrist.clone().lerp(localElbow, 0.5),
      localElbow,
      localElbow.clone().lerp(localShoulder, 0.5),
      localShoulder,
    ],
  ];
  for (const tip of tips.slice(0, -1)) {
    addTube(
      joint,
      boneMaterial,
      toRadiusPoint(localWrist, 0.6),
      toRadiusPoint(getFingerPoint(tip, 0.35), 0.42),
      toRadiusPoint(getFingerPoint(tip, 0.7), 0.32),
      toRadiusPoint(getFingerPoint(tip, 1.06), 0),
    );
  }
  edges.reduce((from, to) => {
    const rows = from.map((point, row) =>
      createArray(5, (column): ColoredPoint => {
        const slack = Math.sin((column / 4) * Math.PI) * (row / 4);
        const vertex = point.clone().lerp(to[row] as Vector3, column / 4);
        const tear = row === 4 ? 0.16 * hashToUnit(column, vertex.y) : 0;
        vertex.lerp(localWrist, (0.17 + tear) * slack).z -= slack * boneRadius * 1.5;
        return [
          vertex,
          mixSurfaces(
            sampleMaterial(darkMaterial),
            sampleMaterial(lightMaterial),
            0.2 * (row / 4) + 0.8 * slack,
          ),
        ];
      }),
    );
    attachMesh(joint, toTwoSided(weldTip(createGridMesh(rows.toReversed()), 20)));
    return to;
  });
}
