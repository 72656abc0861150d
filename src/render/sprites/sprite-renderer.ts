import type { Rgb } from '../../../assets/lighting-presets.ts';
import { QuadBatch, type QuadVertex, SHARED_FLOAT_COUNT } from './quad-batch.ts';

export const SPRITE_SHAPES = [
  // Horizontal.
  'shadow',
  'sheen',
  'ripple',
  // Billboards.
  'glow',
  'glint',
  'flame',
  'atlas',
  // Stretched between two points.
  'streak',
] as const;
type SpriteShape = (typeof SPRITE_SHAPES)[number];

const SOFT_SHAPES: readonly SpriteShape[] = ['shadow', 'sheen', 'glow'];

/** In cells: x east, y north, z up. */
export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const createQuadVertices = (x: number, y: number, z: number): QuadVertex[] => [
  [-1, -1, x, y, z],
  [1, -1, x, y, z],
  [1, 1, x, y, z],
  [-1, 1, x, y, z],
];
const UNIT_QUAD = createQuadVertices(0, 0, 0);

/** A soft shape is transparent beyond this fraction of its radius. */
const SOFT_EXTENT = 0.95;
/** Two trapezoids around a soft shape, with 22% fewer pixels to blend than its square. */
const HEXAGON_QUADS = [1, -1].map((sign) =>
  [0, 1, 2, 3].map((corner): QuadVertex => {
    const radius = (sign * SOFT_EXTENT) / Math.cos(Math.PI / 6);
    const angle = (corner * Math.PI) / 3;
    return [radius * Math.cos(angle), radius * Math.sin(angle), 0, 0, 0];
  }),
);
/** In cells. A smaller sprite saves too few pixels to pay for a second quad. */
const MIN_HEXAGON_RADIUS = 0.03;

const sharedValues = new Float32Array(SHARED_FLOAT_COUNT);

/**
 * Draws flames, glows, glints, atlas sprites and shadows. A software renderer runs every shader
 * branch for each pixel, so the soft shapes, which cover the most pixels, have a simpler shader and
 * are drawn first.
 */
export class SpriteRenderer {
  readonly soft = new QuadBatch();
  readonly sharp = new QuadBatch();

  addSprite(shape: SpriteShape, position: Vec3, radius: number, color: Rgb, strength = 1): void {
    const isHexagon = radius > MIN_HEXAGON_RADIUS && SOFT_SHAPES.includes(shape);
    for (const vertices of isHexagon ? HEXAGON_QUADS : [UNIT_QUAD])
      this.addQuad(shape, position, vertices, radius, color, strength);
  }

  /** Adds a streak of light that tapers toward `from` and `to`. */
  addStreak(from: Vec3, to: Vec3, radius: number, color: Rgb, strength: number): void {
    const [x, y, z] = [(to.x - from.x) / 2, (to.y - from.y) / 2, (to.z - from.z) / 2];
    const vertices = createQuadVertices(x, z, -y);
    const center = { x: from.x + x, y: from.y + y, z: from.z + z };
    this.addQuad('streak', center, vertices, radius, color, strength);
  }

  addQuad(
    shape: SpriteShape,
    { x, y, z }: Vec3,
    vertices: readonly QuadVertex[],
    radius: number,
    color: Rgb,
    strength: number,
  ): void {
    if (strength <= 0) return;
    sharedValues[0] = x;
    sharedValues[1] = z;
    sharedValues[2] = -y;
    sharedValues.set(color, 3);
    sharedValues[6] = strength;
    sharedValues[7] = radius;
    sharedValues[8] = SPRITE_SHAPES.indexOf(shape);
    (SOFT_SHAPES.includes(shape) ? this.soft : this.sharp).addQuad(sharedValues, vertices);
  }

  markForeground(): void {
    this.soft.markForeground();
    this.sharp.markForeground();
  }

  flush(): void {
    this.soft.flush();
    this.sharp.flush();
  }
}
