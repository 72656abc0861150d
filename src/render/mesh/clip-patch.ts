import { MathUtils } from 'three';
import type { Patch, PatchVertex } from './patch.ts';

/** A convex polygon, counterclockwise from the front. */
export type Polygon = readonly PatchVertex[];

/** Returns the triangles of `patch`. */
export function toPolygons({ vertices, columnCount, indices }: Patch): Polygon[] {
  const getTriangle = (...corners: number[]): Polygon =>
    corners.map((index) => vertices[index] as PatchVertex);
  if (indices)
    return Array.from({ length: indices.length / 3 }, (_, i) =>
      getTriangle(...[0, 1, 2].map((corner) => indices[3 * i + corner] as number)),
    );
  return vertices.flatMap((_, i) => {
    const below = i - columnCount;
    if (below < 0 || i % columnCount === 0) return [];
    return [getTriangle(below - 1, below, i), getTriangle(below - 1, i, i - 1)];
  });
}

/** Triangulates `polygons`, and shares the vertices that are the same object. */
export function fromPolygons(layer: Patch['layer'], polygons: readonly Polygon[]): Patch {
  const vertices = [...new Set(polygons.flat())];
  const indices = polygons.flatMap((polygon) =>
    polygon
      .slice(2)
      .flatMap((vertex, i) => [polygon[0], polygon[i + 1], vertex])
      .map((vertex) => vertices.indexOf(vertex as PatchVertex)),
  );
  return { layer, columnCount: 0, vertices, indices };
}

/** Splits `polygon` where `getDistance` is zero. A part that is empty has no vertices. */
export function splitPolygon(
  polygon: Polygon,
  getDistance: (vertex: PatchVertex) => number,
): [positive: Polygon, negative: Polygon] {
  const positive: PatchVertex[] = [];
  const negative: PatchVertex[] = [];
  polygon.forEach((vertex, i) => {
    const next = polygon[(i + 1) % polygon.length] as PatchVertex;
    const [distance, nextDistance] = [getDistance(vertex), getDistance(next)];
    (distance > 0 ? positive : negative).push(vertex);
    if (distance > 0 === nextDistance > 0) return;
    const crossing = interpolateVertex(vertex, next, distance / (distance - nextDistance));
    positive.push(crossing);
    negative.push(crossing);
  });
  return [positive, negative];
}

function interpolateVertex(from: PatchVertex, to: PatchVertex, t: number): PatchVertex {
  const lerp = (start = 0, end = 0): number => MathUtils.lerp(start, end, t);
  return {
    ...from,
    x: lerp(from.x, to.x),
    y: lerp(from.y, to.y),
    z: lerp(from.z, to.z),
    u: from.u === undefined ? undefined : lerp(from.u, to.u),
    v: from.v === undefined ? undefined : lerp(from.v, to.v),
    uvOffset: from.uvOffset && {
      x: lerp(from.uvOffset.x, to.uvOffset?.x),
      y: lerp(from.uvOffset.y, to.uvOffset?.y),
    },
    ambientOcclusion: lerp(from.ambientOcclusion, to.ambientOcclusion),
    normal: from.normal.clone().lerp(to.normal, t).normalize(),
  };
}
