import { MathUtils, Vector3 } from 'three';
import type { LightingPreset, Rgb } from '../../../assets/lighting-presets.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import { TORCH_HEIGHT } from '../layout/dimensions.ts';
import { getPointInFront, type Torch } from '../layout/torch-placement.ts';
import { BOUNCE_FRACTION } from '../shaders/lighting-glsl.ts';

/** The range of a torch in cells, which no other light exceeds. */
export const MAX_LIGHT_RANGE = 3;
/** The light is further from the wall than the flame, or it would only graze that wall. */
const LIGHT_WALL_OFFSET = 0.26;
/** Offsets of a cell's 3×3 shadow probes on each axis. Visibility is interpolated between them. */
const SHADOW_PROBE_OFFSETS = [-0.49, 0, 0.49];

/** A point light that is baked into vertices. `x` and `y` are in cells, and `z` is its height. */
export interface StaticLight extends Point {
  readonly z: number;
  readonly color: Rgb;
  readonly range: number;
}

export function createTorchLight(torch: Torch, preset: LightingPreset): StaticLight {
  const [r, g, b] = preset.fires[torch.flameKind];
  const color = [r * torch.intensity, g * torch.intensity, b * torch.intensity] as const;
  const range = MAX_LIGHT_RANGE * Math.min(torch.intensity, 1);
  return { ...getPointInFront(torch, LIGHT_WALL_OFFSET), z: TORCH_HEIGHT + 0.08, color, range };
}

export function createFireLight({ x, y }: Point, preset: LightingPreset): StaticLight {
  const [r, g, b] = preset.fires.warm;
  return { x, y, z: 0.8, color: [2.4 * r, 2.4 * g, 2.4 * b], range: MAX_LIGHT_RANGE };
}

/**
 * A light that reaches a cell: `position` from the cell's center, and `visibility` for each probe.
 */
export interface CellLight extends Pick<StaticLight, 'color' | 'range'> {
  readonly position: Vector3;
  readonly visibility: readonly number[];
}

export function findCellLights(
  layout: CellLayout,
  cell: Point,
  lights: readonly StaticLight[],
): CellLight[] {
  const isOpaque = layout.isOpaque(cell.x, cell.y);
  return lights.flatMap((light) => {
    const { color, range } = light;
    const position = new Vector3(light.x - cell.x, light.y - cell.y, light.z);
    if (Math.hypot(position.x, position.y) > range + 0.5) return [];
    const visibility = SHADOW_PROBE_OFFSETS.flatMap((y) =>
      SHADOW_PROBE_OFFSETS.map((x) => {
        const isBehindDoor = isOpaque && x * position.x + y * position.y < 0;
        return Number(
          !isBehindDoor && hasLineOfSight(layout, light, { x: cell.x + x, y: cell.y + y }),
        );
      }),
    );
    return visibility.includes(1) ? [{ position, color, range, visibility }] : [];
  });
}

/** Linear RGB, and the mean direction of the light in tangent space, from -1 to 1. */
export interface VertexLight {
  r: number;
  g: number;
  b: number;
  tangentBias: number;
  bitangentBias: number;
}

interface SurfacePoint extends Point {
  readonly z: number;
  readonly normal: Vector3;
  readonly tangent: Vector3;
}

/** Uses scalar arithmetic: three's vector methods are megamorphic here, and box every number. */
export function computeVertexLight(
  { x, y, z, normal, tangent }: SurfacePoint,
  lights: readonly CellLight[],
): VertexLight {
  const result = { r: 0, g: 0, b: 0, tangentBias: 0, bitangentBias: 0 };
  const bitangentX = normal.y * tangent.z - normal.z * tangent.y;
  const bitangentY = normal.z * tangent.x - normal.x * tangent.z;
  const bitangentZ = normal.x * tangent.y - normal.y * tangent.x;
  let totalIntensity = 1e-6;
  for (const { position, color, range, visibility } of lights) {
    const dx = position.x - x;
    const dy = position.y - y;
    const dz = position.z - z;
    const distanceSquared = dx * dx + dy * dy + dz * dz;
    const attenuation =
      Math.max(0, 1 - distanceSquared / range ** 2) ** 2 / (1 + 8 * distanceSquared);
    if (attenuation === 0) continue;
    const distance = Math.sqrt(distanceSquared);
    const normalDot = (dx * normal.x + dy * normal.y + dz * normal.z) / distance;
    const tangentDot = (dx * tangent.x + dy * tangent.y + dz * tangent.z) / distance;
    const bitangentDot = (dx * bitangentX + dy * bitangentY + dz * bitangentZ) / distance;
    const intensity =
      attenuation *
      (BOUNCE_FRACTION + (1 - BOUNCE_FRACTION) * Math.max(0, normalDot)) *
      interpolateVisibility(visibility, x, y);
    result.r += color[0] * intensity;
    result.g += color[1] * intensity;
    result.b += color[2] * intensity;
    result.tangentBias += tangentDot * intensity;
    result.bitangentBias += bitangentDot * intensity;
    totalIntensity += intensity;
  }
  result.tangentBias /= totalIntensity;
  result.bitangentBias /= totalIntensity;
  return result;
}

function interpolateVisibility(visibility: readonly number[], x: number, y: number): number {
  const gridX = MathUtils.clamp(2 * x + 1, 0, 1.999);
  const gridY = MathUtils.clamp(2 * y + 1, 0, 1.999);
  const index = Math.floor(gridY) * SHADOW_PROBE_OFFSETS.length + Math.floor(gridX);
  const south = MathUtils.lerp(visibility[index] ?? 0, visibility[index + 1] ?? 0, gridX % 1);
  const north = MathUtils.lerp(visibility[index + 3] ?? 0, visibility[index + 4] ?? 0, gridX % 1);
  return MathUtils.lerp(south, north, gridY % 1);
}

/** Grid traversal from `from` to `to`. The cells of the two endpoints are not tested. */
function hasLineOfSight(layout: CellLayout, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let x = Math.round(from.x);
  let y = Math.round(from.y);
  const stepCount = Math.abs(Math.round(to.x) - x) + Math.abs(Math.round(to.y) - y);
  for (let step = 1; step < stepCount; step++) {
    const tMaxX = Math.abs((x + Math.sign(dx) / 2 - from.x) / dx);
    const tMaxY = Math.abs((y + Math.sign(dy) / 2 - from.y) / dy);
    if (dy === 0 || tMaxX < tMaxY) x += Math.sign(dx);
    else y += Math.sign(dy);
    if (layout.isOpaque(x, y)) return false;
  }
  return true;
}
