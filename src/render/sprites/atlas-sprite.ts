import type { Rgb } from '../../../assets/lighting-presets.ts';
import { type AtlasSpriteName, SPRITE_ATLAS } from '../../../assets/sprites/atlas.ts';
import type { Vec2 } from '../effects/effect-function.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import type { QuadVertex } from './quad-batch.ts';
import type { Vec3 } from './sprite-renderer.ts';

export interface SpriteStyle {
  readonly color: Rgb;
  /** Above 1 the sprite saturates to white. Toward 0 it fades through `color` to smoke. */
  readonly heat: number;
  /** Opacity gain for the faint texels. At 0 the sprite is purely additive. */
  readonly density: number;
}

/** Maps sprite coordinates, from -1 to 1, to offsets from the sprite's position. */
export type SpriteTransform = (point: Vec2) => Vec2;

/** Returns the region between two x coordinates. */
export const createVerticalSlice = (left: number, right: number): Vec2[] => [
  [left, -1],
  [right, -1],
  [right, 1],
  [left, 1],
];

const FULL_QUAD = createVerticalSlice(-1, 1);

/** Scales by `radius` and rotates counterclockwise by `angle`. */
export function createSpriteTransform(radius: number, angle = 0): SpriteTransform {
  const [sin, cos] = [radius * Math.sin(angle), radius * Math.cos(angle)];
  return ([x, y]) => [x * cos - y * sin, x * sin + y * cos];
}

/** Draws an atlas sprite, or a four-point `region` of it, facing the camera. */
export function drawAtlasSprite(
  { sprites }: FrameContext,
  spriteName: AtlasSpriteName,
  position: Vec3,
  transform: SpriteTransform,
  { color, heat, density }: SpriteStyle,
  region: readonly Vec2[] = FULL_QUAD,
): void {
  const { left, top, width, height } = SPRITE_ATLAS.rects[spriteName];
  const vertices = region.map(
    ([x, y]): QuadVertex => [
      ...transform([x, y]),
      (left + (width * (1 + x)) / 2) / SPRITE_ATLAS.width,
      (top + (height * (1 - y)) / 2) / SPRITE_ATLAS.height,
      density,
    ],
  );
  sprites.addQuad('atlas', position, vertices, 1, color, heat);
}
