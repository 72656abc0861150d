import { CatmullRomCurve3, MathUtils, ShapeUtils, Triangle, Vector2, Vector3 } from 'three';
import { createArray } from '../../math.ts';
import { assembleModel } from '../parametric/assemble.ts';
import type { PartTree } from '../parametric/part.ts';
import {
  type CreatureMaterial,
  mixSurfaces,
  type SurfaceSample,
  sampleMaterial,
} from './material.ts';
import type { RadiusPoint } from './primitives.ts';
import { type ModelJoint, toVector3 } from './skeleton.ts';
import { fromGeometry, mergeMeshes, type TriangleMesh } from './triangle-mesh.ts';

export type MaterialGradient = [from: CreatureMaterial, to: CreatureMaterial];

export type ColoredPoint = readonly [position: Vector3, surface: SurfaceSample];

/** Attaches a mesh that is defined in the joint's space. */
export function attachMesh(
  { model, bone }: ModelJoint,
  { vertices, triangles }: TriangleMesh,
): void {
  const transformed = vertices.map((vertex) => ({
    ...vertex,
    position: vertex.position.clone().applyMatrix4(bone.matrixWorld),
    normal: vertex.normal.clone().transformDirection(bone.matrixWorld),
  }));
  model.attachedMeshes.push({ bone, mesh: { vertices: transformed, triangles } });
}

/** Attaches parametric parts that are defined in `joint`'s space. */
export const attachParts = (joint: ModelJoint, ...parts: PartTree[]): void =>
  attachMesh(joint, fromGeometry(assembleModel(parts)));

/** Creates a mesh with smooth normals. */
function createSmoothMesh(
  points: readonly ColoredPoint[],
  triangles: readonly number[],
): TriangleMesh {
  const vertices = points.map(([position, surface]) => ({
    ...surface,
    position,
    normal: new Vector3(),
  }));
  for (let i = 0; i < triangles.length; i += 3) {
    const corners = triangles.slice(i, i + 3).flatMap((index) => vertices[index] ?? []);
    const [a, b, c] = corners.map(({ position }) => position) as [Vector3, Vector3, Vector3];
    const faceNormal = Triangle.getNormal(a, b, c, new Vector3());
    for (const { normal } of corners) normal.add(faceNormal);
  }
  for (const { normal } of vertices) normal.normalize();
  return { vertices, triangles };
}

/**
 * Triangulates a grid of points. Seen from outside, each row runs to the right and rows go upward.
 */
export function createGridMesh(
  rows: readonly (readonly ColoredPoint[])[],
  isClosed = false,
): TriangleMesh {
  const width = rows[0]?.length ?? 0;
  const triangles: number[] = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < (isClosed ? width : width - 1); column++) {
      const [a, b] = [row * width + column, row * width + ((column + 1) % width)];
      triangles.push(a, b, b + width, a, b + width, a + width);
    }
  }
  return createSmoothMesh(rows.flat(), triangles);
}

export function toTwoSided(mesh: TriangleMesh): TriangleMesh {
  const vertices = mesh.vertices.map((vertex) => ({
    ...vertex,
    normal: vertex.normal.clone().negate(),
  }));
  return mergeMeshes([mesh, { vertices, triangles: mesh.triangles.toReversed() }]);
}

/**
 * Adds a smooth tube through `points`, such as a horn, tooth or handle. A final radius of 0 makes a
 * point.
 */
export function addTube(
  joint: ModelJoint,
  material: CreatureMaterial | MaterialGradient,
  ...points: RadiusPoint[]
): void {
  const [startMaterial, endMaterial] = Array.isArray(material) ? material : [material, material];
  const path = new CatmullRomCurve3(points.map((point) => toVector3(point)));
  path.arcLengthDivisions = 12;
  const radii = points.map((point) => point[3]);
  const sideCount = MathUtils.clamp(
    Math.round(Math.sqrt(Math.max(...radii) * joint.size) * 50),
    3,
    10,
  );
  const segmentsPerSpan = MathUtils.clamp(
    Math.ceil((path.getLength() * joint.size * 20) / points.length),
    sideCount > 5 ? 2 : 1,
    4,
  );
  const segmentCount = points.length === 2 ? 1 : (points.length - 1) * segmentsPerSpan;
  const normal = new Vector3(0.1, 0.2, 1);
  const createRing = (t: number): ColoredPoint[] => {
    const tangent = path.getTangent(t);
    const pointIndex = t * (radii.length - 1);
    const radius = MathUtils.lerp(
      radii[Math.floor(pointIndex)] ?? 0,
      radii[Math.ceil(pointIndex)] ?? 0,
      pointIndex % 1,
    );
    // Parallel transport of the normal keeps the tube from twisting.
    normal.projectOnPlane(tangent).normalize();
    const surface = mixSurfaces(sampleMaterial(startMaterial), sampleMaterial(endMaterial), t);
    return createArray(sideCount, (side) => [
      normal
        .clone()
        .applyAxisAngle(tangent, (side / sideCount) * 2 * Math.PI)
        .multiplyScalar(radius)
        .add(path.getPoint(t)),
      surface,
    ]);
  };
  const { vertices, triangles } = createGridMesh(
    createArray(segmentCount + 1, (i) => createRing(i / segmentCount)),
    true,
  );
  const lastRingStart = segmentCount * sideCount;
  const caps = createArray(sideCount - 2, (i) => [
    0,
    i + 2,
    i + 1,
    lastRingStart,
    lastRingStart + i + 1,
    lastRingStart + i + 2,
  ]).flat();
  const isPointed = radii.at(-1) === 0;
  attachMesh(
    joint,
    isPointed
      ? weldTip({ vertices, triangles }, lastRingStart)
      : { vertices, triangles: [...triangles, ...caps] },
  );
}

/** Welds all vertices from `tipIndex` onward into one. */
export function weldTip({ vertices, triangles }: TriangleMesh, tipIndex: number): TriangleMesh {
  const faces = createArray(triangles.length / 3, (i) =>
    triangles.slice(i * 3, i * 3 + 3).map((corner) => Math.min(corner, tipIndex)),
  );
  const points = vertices
    .slice(0, tipIndex + 1)
    .map(
      ({ position, color, specular, emissive }): ColoredPoint => [
        position,
        { color, specular, emissive },
      ],
    );
  return createSmoothMesh(points, faces.filter((face) => new Set(face).size === 3).flat());
}

/** A point on a blade's outline, and the point where its bevel meets the flat. */
type BladePoint = readonly [x: number, y: number, flatX: number, flatY: number];

/**
 * Adds a flat shape with a beveled edge in the joint's xy plane. `outline` runs counterclockwise.
 */
export function addBlade(
  joint: ModelJoint,
  thickness: number,
  [flatMaterial, edgeMaterial]: MaterialGradient,
  outline: readonly BladePoint[],
): void {
  const inner = outline.map(([, , x, y]) => new Vector2(x, y));
  const faces = ShapeUtils.triangulateShape([...inner], []).flat();
  for (const side of [1, -1]) {
    const rim = outline.map(
      ([x, y]): ColoredPoint => [new Vector3(x, y, 0), sampleMaterial(edgeMaterial)],
    );
    const createRidge = (surface: SurfaceSample) =>
      inner.map(({ x, y }): ColoredPoint => [new Vector3(x, y, side * thickness), surface]);
    const rows = [
      rim,
      createRidge(mixSurfaces(sampleMaterial(flatMaterial), sampleMaterial(edgeMaterial), 0.5)),
    ];
    attachMesh(joint, createGridMesh(side > 0 ? rows : rows.toReversed(), true));
    attachMesh(
      joint,
      createSmoothMesh(
        createRidge(sampleMaterial(flatMaterial)),
        side > 0 ? faces : faces.toReversed(),
      ),
    );
  }
}
