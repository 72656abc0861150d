import { Box3, type Matrix4, type Sphere, Vector3 } from 'three';

/** Signed distance to a surface: negative inside. */
type DistanceFunction = (x: number, y: number, z: number) => number;

export interface SdfShape {
  readonly distance: DistanceFunction;
  readonly bounds: Box3;
}

/** A constructive solid geometry step. */
export interface SdfOperation extends SdfShape {
  readonly operator: 'union' | 'subtract' | 'intersect';
  /** Radius of the smooth blend with the preceding result. */
  readonly blend: number;
}

/** A capsule that tapers from sphere `from` to sphere `to`. */
export function createCapsuleSdf(from: Sphere, to: Sphere): SdfShape {
  const { x: fromX, y: fromY, z: fromZ } = from.center;
  const axis = to.center.clone().sub(from.center);
  const { x: axisX, y: axisY, z: axisZ } = axis;
  const inverseLengthSq = 1 / axis.lengthSq();
  const radius = from.radius;
  const taper = to.radius - radius;
  return {
    bounds: from.getBoundingBox(new Box3()).union(to.getBoundingBox(new Box3())),
    distance(x, y, z) {
      const projection = (x - fromX) * axisX + (y - fromY) * axisY + (z - fromZ) * axisZ;
      const t = Math.max(0, Math.min(1, projection * inverseLengthSq));
      const distanceToAxis = getLength(
        x - fromX - axisX * t,
        y - fromY - axisY * t,
        z - fromZ - axisZ * t,
      );
      return distanceToAxis - radius - taper * t;
    },
  };
}

/** `matrix` can translate, rotate and mirror, but must not scale. */
export function createEllipsoidSdf(matrix: Matrix4, radii: Vector3): SdfShape {
  const { x: a, y: b, z: c } = radii;
  const minDistance = -Math.min(a, b, c);
  return transformSdf(matrix, radii, (x, y, z) => {
    const level = getLength(x / a, y / b, z / c);
    const gradient = getLength(x / (a * a), y / (b * b), z / (c * c));
    // The approximation overestimates depth inside a flat ellipsoid, and is undefined at the
    // center.
    return gradient > 0 ? Math.max((level * (level - 1)) / gradient, minDistance) : minDistance;
  });
}

export function createBoxSdf(matrix: Matrix4, radii: Vector3): SdfShape {
  const { x: a, y: b, z: c } = radii;
  return transformSdf(matrix, radii, (x, y, z) =>
    Math.max(Math.abs(x) - a, Math.abs(y) - b, Math.abs(z) - c),
  );
}

function transformSdf(
  matrix: Matrix4,
  radii: Vector3,
  getLocalDistance: DistanceFunction,
): SdfShape {
  const [xAxis, yAxis, zAxis] = [new Vector3(), new Vector3(), new Vector3()];
  matrix.extractBasis(xAxis, yAxis, zAxis);
  const center = new Vector3().setFromMatrixPosition(matrix);
  const offset = new Vector3();
  return {
    bounds: new Box3(radii.clone().negate(), radii.clone()).applyMatrix4(matrix),
    distance(x, y, z) {
      offset.set(x, y, z).sub(center);
      return getLocalDistance(offset.dot(xAxis), offset.dot(yAxis), offset.dot(zAxis));
    },
  };
}

/** Several times faster than Math.hypot, which guards against overflow. */
const getLength = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

/** Returns the signed distance from a point to the result of applying `operations` in order. */
export function evaluateSdf(operations: readonly SdfOperation[], { x, y, z }: Vector3): number {
  let result = 1000;
  for (const { operator, blend, distance } of operations) {
    const shapeDistance = distance(x, y, z);
    if (operator === 'union') result = smoothMin(result, shapeDistance, blend);
    else
      result = -smoothMin(-result, operator === 'subtract' ? shapeDistance : -shapeDistance, blend);
  }
  return result;
}

function smoothMin(a: number, b: number, blend: number): number {
  const overlap = Math.max(blend - Math.abs(a - b), 0) / blend;
  return Math.min(a, b) - (overlap * overlap * blend) / 4;
}

/** Estimates the normal from four samples on a tetrahedron of size `epsilon`. */
export function getSdfNormal(
  operations: readonly SdfOperation[],
  point: Vector3,
  epsilon: number,
): Vector3 {
  const normal = new Vector3();
  const probe = new Vector3();
  for (const corner of TETRAHEDRON) {
    normal.addScaledVector(
      corner,
      evaluateSdf(operations, probe.copy(point).addScaledVector(corner, epsilon)),
    );
  }
  return normal.normalize();
}

const TETRAHEDRON = [
  new Vector3(1, -1, -1),
  new Vector3(-1, -1, 1),
  new Vector3(-1, 1, -1),
  new Vector3(1, 1, 1),
];

/**
 * Returns the last point at which a ray from `origin` leaves the surface, by sphere tracing
 * backward from `maxDistance`.
 */
export function findExitPoint(
  operations: readonly SdfOperation[],
  origin: Vector3,
  direction: Vector3,
  maxDistance: number,
): Vector3 {
  const point = origin.clone().addScaledVector(direction, maxDistance);
  for (let i = 0; i < 24; i++) point.addScaledVector(direction, -evaluateSdf(operations, point));
  return point;
}
