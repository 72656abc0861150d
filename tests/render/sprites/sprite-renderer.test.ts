import { ShapeUtils, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { SpriteRenderer } from '../../../src/render/sprites/sprite-renderer.ts';

/** At the default radius, every shape is one quad. */
const addSprite = (sprites, x, shape = 'glow', radius = 0.01) =>
  sprites.addSprite(shape, { x, y: 0, z: 0 }, radius, [1, 1, 1]);

/** Returns each sprite's x coordinate, in draw order. */
function getDrawOrder(sprites, batchName = 'soft') {
  sprites.flush();
  const { index, attributes, drawRange } = sprites[batchName].mesh.geometry;
  return Array.from({ length: drawRange.count / 6 }, (_, i) =>
    attributes.position.getX(index.getX(drawRange.start + 6 * i)),
  );
}

test('foreground sprites are drawn last, for one frame only', () => {
  const sprites = new SpriteRenderer();
  for (const x of [1, 2]) addSprite(sprites, x);
  sprites.markForeground();
  for (const x of [3, 4, 5]) addSprite(sprites, x);
  expect(getDrawOrder(sprites)).toEqual([3, 4, 5, 1, 2]);
  for (const x of [6, 7]) addSprite(sprites, x);
  expect(getDrawOrder(sprites)).toEqual([6, 7]);
});

test('foreground sprites are kept when the batch overflows', () => {
  const sprites = new SpriteRenderer();
  addSprite(sprites, 1);
  sprites.markForeground();
  for (let i = 0; i < 5000; i++) addSprite(sprites, 2);
  expect(getDrawOrder(sprites).slice(-2)).toEqual([2, 1]);
});

test.each([
  ['soft', [0, 2, 4]],
  ['sharp', [1, 3, 5]],
])('the %s shapes share a batch', (batchName, expected) => {
  const sprites = new SpriteRenderer();
  const shapes = ['shadow', 'flame', 'glow', 'glint', 'sheen', 'ripple'];
  for (const [x, shape] of shapes.entries()) addSprite(sprites, x, shape);
  expect(getDrawOrder(sprites, batchName)).toEqual(expected);
});

test('a large soft sprite is two front-facing quads, with less area than its square', () => {
  const sprites = new SpriteRenderer();
  addSprite(sprites, 1, 'glow', 1);
  expect(getDrawOrder(sprites)).toEqual([1, 1]);
  const { uv } = sprites.soft.mesh.geometry.attributes;
  for (const firstIndex of [0, 4]) {
    const corners = [0, 1, 2, 3].map((i) => new Vector2().fromBufferAttribute(uv, firstIndex + i));
    expect(ShapeUtils.area(corners)).toBeCloseTo(1.56, 1);
  }
});
