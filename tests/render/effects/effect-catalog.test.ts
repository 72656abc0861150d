import { ShapeUtils } from 'three';
import { describe, expect, it } from 'vitest';
import { IMPACT_FRACTION } from '../../../assets/models/animation/clip.ts';
import { PLAYER } from '../../../src/core/world/entity.ts';
import { EventAnimator } from '../../../src/render/animation/event-animator.ts';
import { DEFAULT_FOV_DEGREES, getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { EFFECTS } from '../../../src/render/effects/effect-catalog.ts';
import { createSceneState } from '../animation/animation-fixture.ts';

const PROGRESS_SAMPLES = Array.from({ length: 51 }, (_, i) => i / 50);
const createEffectRequest = (name) => ({ type: 'effect', effect: EFFECTS[name] });

/** Creates a castle level with an ogre in every chamber. */
function createEffectFixture(isReducedMotion = false) {
  const level = {
    ...{ width: 8, height: 8, isWrapping: true, layout: 'chambers' },
    ...{
      getTile: () => 'floor',
      getEntity: () => ({ id: 'ogre', kind: 'ogre' }),
      isKnown: () => true,
    },
  };
  const state = createSceneState({
    pose: { x: 0, y: 0, facing: 'north' },
    depth: 0,
    getLevel: () => level,
  });
  const layers = [];
  const lights = [];
  const effectPlayer = {
    playEffect: (_seconds, layer) => layers.push(layer),
    createFastForward: () => () => {},
  };
  const animator = new EventAnimator(state, {
    effectPlayer,
    isReducedMotion: () => isReducedMotion,
  });
  return {
    state,
    /** Plays `request`, and returns the result of `sample` at each progress value. */
    playRequest: (request, sample = () => {}) =>
      animator.createTweens([{ request, onStart() {} }]).flatMap((tween) => {
        tween.onStart?.();
        return PROGRESS_SAMPLES.map((progress) => {
          tween.onUpdate?.(progress);
          return sample();
        });
      }),
    lights,
    getSprites(progress) {
      const calls = [];
      const createRecorder =
        (method) =>
        (...sprite) =>
          calls.push([method, ...sprite]);
      const frame = {
        state,
        assets: { appearances: { ogre: { centerHeight: 0.62 } } },
        sprites: {
          addSprite: createRecorder('addSprite'),
          addStreak: createRecorder('addStreak'),
          addQuad: createRecorder('addQuad'),
        },
        lights: { addLight: (light) => lights.push(light) },
        eye: getEyePosition(state.cameraPose),
        seconds: 0,
      };
      for (const layer of layers) layer(frame, progress);
      return calls;
    },
  };
}

/**
 * A sprite's projected area at unit distance, by the method that added it. Negative if it is
 * back-facing.
 */
const AREA_BY_METHOD = {
  addSprite: (eye, _shape, position, radius) => (2 * radius) ** 2 / (position.y - eye.y) ** 2,
  addStreak: (eye, from, to, radius) =>
    (2 * radius * Math.hypot(to.x - from.x, to.z - from.z)) / (from.y - eye.y) ** 2,
  addQuad: (eye, _shape, position, vertices) =>
    ShapeUtils.area(vertices.map(([x, y]) => ({ x, y }))) / (position.y - eye.y) ** 2,
};
const VIEW_AREA = (16 / 9) * (2 * Math.tan((DEFAULT_FOV_DEGREES * Math.PI) / 360)) ** 2;

/** Returns the fraction of the view that each sprite covers, at each progress value. */
function measureCoverage(name) {
  const { state, playRequest, getSprites } = createEffectFixture();
  playRequest(createEffectRequest(name));
  return PROGRESS_SAMPLES.map((progress) =>
    getSprites(progress).map(
      ([method, ...sprite]) =>
        AREA_BY_METHOD[method](getEyePosition(state.cameraPose), ...sprite) / VIEW_AREA,
    ),
  );
}

const getMaxCoverage = (samples) =>
  Math.max(...samples.map((areas) => areas.reduce((a, b) => a + b, 0)));

describe.each(Object.keys(EFFECTS))('the effect %s', (name) => {
  it('flashes at most once, and restores the scene state', () => {
    const { state, playRequest } = createEffectFixture();
    const intensities = playRequest(createEffectRequest(name), () => Math.max(...state.flash));
    expect(
      intensities.filter(
        (intensity, i) => intensity > intensities[i - 1] && intensity > intensities[i + 1],
      ).length,
    ).toBeLessThanOrEqual(1);
    const { tint, sinkProgress, knockback } = state.entities.get('ogre');
    expect(
      [...state.flash, ...tint, sinkProgress, knockback, state.cameraPose.heightOffset].filter(
        (value) => value !== 0,
      ),
    ).toEqual([]);
    expect(state.cameraPose.backOffset).toBe(state.layout.cameraBackOffset);
    expect(state.handClips).toEqual({});
  });

  it('has front-facing sprites that together cover under 55% of the view', () => {
    const samples = measureCoverage(name);
    expect(samples.flat().filter((area) => area < -1e-6)).toEqual([]);
    expect(getMaxCoverage(samples)).toBeLessThan(0.55);
  });

  it('moves neither the camera nor a sprite with reduced motion', () => {
    const { state, playRequest, getSprites } = createEffectFixture(true);
    expect(
      new Set(playRequest(createEffectRequest(name), () => state.cameraPose.heightOffset)),
    ).toEqual(new Set([0]));
    const backOffsets = playRequest(createEffectRequest(name), () => state.cameraPose.backOffset);
    expect(new Set(backOffsets)).toEqual(new Set([state.layout.cameraBackOffset]));
    expect(getSprites(0.1)).toEqual(getSprites(0.9));
  });
});

it.each(['hit', 'miss', 'evaded', 'wound', 'parry', 'web'])(
  '%s, which repeats during a fight, covers under 10% of the view',
  (name) => expect(getMaxCoverage(measureCoverage(name))).toBeLessThan(0.1),
);

it.each(['hit', 'web', 'fireball', 'scorch', 'deathspell', 'backfire', 'blast', 'flare', 'lamp'])(
  '%s adds a light',
  (name) => {
    const { playRequest, getSprites, lights } = createEffectFixture();
    playRequest(createEffectRequest(name));
    getSprites(0.2);
    expect(Math.max(...lights.flatMap(({ color }) => color))).toBeGreaterThan(2);
  },
);

it.each([
  ['hit', true],
  ['miss', false],
])('%s swings the weapon through the impact (hit-stop: %s)', (name, hasHitStop) => {
  const { state, playRequest } = createEffectFixture();
  const samples = playRequest(
    createEffectRequest(name),
    () => state.handClips.right?.progress ?? 1,
  );
  expect(samples).toEqual(samples.toSorted((a, b) => a - b));
  const effectSamples = samples.slice(-PROGRESS_SAMPLES.length);
  expect(effectSamples[0]).toBe(IMPACT_FRACTION);
  expect(effectSamples[5] === IMPACT_FRACTION).toBe(hasHitStop);
});

it('draws every effect differently', () => {
  const signatures = Object.keys(EFFECTS).map((name) => {
    const { state, playRequest, getSprites } = createEffectFixture();
    return JSON.stringify([
      playRequest(createEffectRequest(name), () => [
        state.entities.get('ogre').clipState,
        state.flash,
      ]),
      getSprites(0.6),
    ]);
  });
  expect(new Set(signatures).size).toBe(signatures.length);
});

it.each([
  ['it breaks', createEffectRequest('web-broke')],
  ['its target dies', createEffectRequest('death')],
  ['the player leaves', { type: 'stepped', entity: PLAYER, heading: 'east' }],
])('a web persists through hits until %s', (_, request) => {
  const { state, playRequest } = createEffectFixture();
  for (const name of ['web', 'hit']) playRequest(createEffectRequest(name));
  expect(state.persistentLayer).toBeDefined();
  playRequest(request);
  expect(state.persistentLayer).toBeUndefined();
});

it.each([
  ['north', 0, 4],
  ['south', 0, -4],
  ['east', 4, 0],
])('gliding %s, the camera avoids the entity in each chamber', (heading, x, y) => {
  const { state, playRequest } = createEffectFixture();
  const eyes = playRequest({ type: 'stepped', entity: PLAYER, heading }, () =>
    getEyePosition(state.cameraPose),
  );
  const distances = eyes.flatMap((eye) => [
    Math.hypot(eye.x, eye.y),
    Math.hypot(eye.x - x, eye.y - y),
  ]);
  expect(Math.min(...distances)).toBeGreaterThan(0.6);
  expect(state.cameraPose).toMatchObject({ x, y });
});
