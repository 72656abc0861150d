import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { createLightingUniforms } from '../../../src/render/lighting/lighting-uniforms.ts';
import { MovingLights } from '../../../src/render/lighting/moving-lights.ts';
import { MAX_MOVING_LIGHT_COUNT } from '../../../src/render/shaders/lighting-glsl.ts';

/** The eye is at (10, 20), and faces north. */
function createFixture() {
  const uniforms = createLightingUniforms(DUNGEON_LIGHTING);
  const lights = new MovingLights(uniforms);
  const camera = new PerspectiveCamera();
  camera.position.set(10, 0.5, -20);
  const flush = (isOpaque = (_x: number) => false, hasArchways = false) =>
    lights.flush(camera, { isOpaque, hasArchways } as never, DUNGEON_LIGHTING.playerTorch, 0);
  return { uniforms, lights, flush };
}

test('a light is placed relative to the eye, and lasts one frame', () => {
  const { uniforms, lights, flush } = createFixture();
  lights.addLight({ x: 11, y: 22, z: 1, color: [40, 20, 10], range: 2 });
  flush();
  expect([...uniforms.movingLightPositions.value.slice(0, 4)]).toEqual([1, 0.5, -2, 0.25]);
  expect([...uniforms.movingLightColors.value.slice(0, 3)]).toEqual([40, 20, 10]);
  const lightCount = uniforms.movingLightCount.value;
  flush();
  expect(uniforms.movingLightCount.value).toBe(lightCount - 1);
});

test('of too many lights the nearest are kept, and the last fades before it is replaced', () => {
  const { uniforms, lights, flush } = createFixture();
  for (const distance of [5.01, 5, 4, 3, 2, 1, 0])
    lights.addLight({ x: 10 + distance, y: 20, z: 0, color: [100, 0, 0], range: 3 });
  flush();
  expect(uniforms.movingLightCount.value).toBe(MAX_MOVING_LIGHT_COUNT);
  expect([...uniforms.movingLightPositions.value].filter((_, i) => i % 4 === 0)).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(uniforms.movingLightColors.value[0]).toBe(100);
  expect(uniforms.movingLightColors.value.at(-3)).toBeLessThan(2);
});

test('in a corridor the held torch dims, and its light stays clear of the wall', () => {
  const { uniforms, lights, flush } = createFixture();
  lights.setHandLightOffset({ x: -0.3, y: 0, z: -0.2 });
  flush(() => false, true);
  const openIntensity = uniforms.handLightColor.value.x;
  expect(uniforms.handLightOffset.value.x).toBeLessThan(-0.5);
  flush((x) => x !== 10, true);
  expect(uniforms.handLightColor.value.x).toBeLessThan(0.7 * openIntensity);
  expect(uniforms.handLightOffset.value.x).toBeGreaterThan(-0.3);
});
