import { basename } from 'node:path';
import { Vector3 } from 'three';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createArray } from '../../../assets/math.ts';
import { IMPACT_FRACTION } from '../../../assets/models/animation/clip.ts';
import { GRIP_POSITION } from '../../../assets/models/hands/anchors.ts';
import handUrls from '../../../assets/models/hands/bake.ts?baked';
import { HAND_MODEL_URLS } from '../../../assets/theme/hands.ts';
import { CameraRig } from '../../../src/render/camera/camera-rig.ts';
import { HandRenderer } from '../../../src/render/hands/hand-renderer.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { readBakedFiles } from '../../assets/baked-files.ts';
import { createSceneState } from '../animation/animation-fixture.ts';
import { loadAnimatedModel } from '../models/load-animated-model.ts';

const files = readBakedFiles(handUrls);
beforeAll(() => {
  vi.stubGlobal('fetch', async (url) => new Response(files[basename(url)]));
});
afterAll(() => vi.unstubAllGlobals());

const LEVEL = { width: 8, height: 8, layout: 'passages', getTile: () => 'floor' };
const MODEL_NAMES = new Map(Object.entries(HAND_MODEL_URLS).map(([name, url]) => [url, name]));

/** The camera is at the origin and faces north. `drawHands` returns the placements by model name. */
function createHandFixture(view = {}, aspect = 16 / 9) {
  const pose = { x: 0, y: 0, facing: 'north' };
  const state = createSceneState({ pose, depth: 0, getLevel: () => LEVEL, ...view });
  const renderer = new HandRenderer({ exposure: { value: 1 } });
  const rig = new CameraRig();
  rig.setProjection(aspect);
  function drawHands(seconds = 0) {
    const placements = {};
    rig.setPose(state.cameraPose, 0);
    const frame = {
      ...{ state, seconds },
      models: {
        drawModel: (url, placement) =>
          Object.assign(placements, { [MODEL_NAMES.get(url)]: placement }),
      },
      sprites: { addSprite() {}, addStreak() {} },
      lights: { setHandLightOffset() {} },
    };
    renderer.drawHands(frame, rig.camera, undefined);
    return placements;
  }
  /** Returns the vertices of the model `name` that are in view, in normalized device coordinates. */
  async function projectModel(name, minGripDistance = 0) {
    const { x, y, z, scale, viewState } = drawHands()[name];
    const url = HAND_MODEL_URLS[name];
    const { near, animator } = await (viewState.clipState ? loadAnimatedModel : loadModel)(url);
    const getVertex = (index) =>
      new Vector3().fromBufferAttribute(near.getAttribute('position'), index);
    const indices = [...new Set(near.index.array)].filter(
      (index) => getVertex(index).distanceTo(new Vector3(...GRIP_POSITION)) >= minGripDistance,
    );
    animator?.(0, viewState.clipState);
    return indices
      .map(getVertex)
      .map((point) => point.multiplyScalar(scale).add({ x, y: z, z: -y }).project(rig.camera))
      .filter((point) => [...point].every((component) => Math.abs(component) < 1));
  }
  return { state, drawHands, projectModel };
}

test.each(Object.entries(HAND_MODEL_URLS))('%s has at most 1200 triangles', async (_, url) => {
  expect((await loadModel(url)).near.index.count / 3).toBeLessThanOrEqual(1200);
});

test.each([
  [{}, ['torchHand']],
  [{ weapon: 'fist' }, ['torchHand', 'weaponHand']],
  [{ weapon: 'mace' }, ['mace', 'torchHand', 'weaponHand']],
  [{ belt: {} }, ['torchHand', 'weaponHand']],
  [{ belt: { sword: 1, shield: 1 } }, ['shield', 'sword', 'torchHand', 'weaponHand']],
])('a view with %j draws %j', (view, expectedNames) => {
  expect(Object.keys(createHandFixture(view).drawHands()).sort()).toEqual(expectedNames);
});

describe.each([
  ['wide', 16 / 9],
  ['tall', 1 / 2],
])('in a %s view', (_, aspect) => {
  test.each(['torchHand', 'weaponHand', 'sword'])('%s leaves the center clear', async (name) => {
    const points = await createHandFixture({ weapon: 'sword' }, aspect).projectModel(name);
    expect(points.length).toBeGreaterThan(100);
    expect(Math.min(...points.map(({ x }) => Math.abs(x)))).toBeGreaterThan(0.36);
  });

  test.each(['attack', 'lunge', 'reach', 'dodge', 'hurt'])(
    'the end of the sleeve stays out of view in %s',
    async (clipName) => {
      const { state, projectModel } = createHandFixture({ weapon: 'sword' }, aspect);
      for (const progress of createArray(10, (index) => index / 10)) {
        state.handClips.right = { clipName, progress };
        expect(await projectModel('weaponHand', 0.7), `progress ${progress}`).toEqual([]);
      }
    },
  );

  test('the sword crosses the center at the impact, and the hand follows it', async () => {
    const { state, projectModel } = createHandFixture({ weapon: 'sword' }, aspect);
    const getMinX = async (name) => Math.min(...(await projectModel(name)).map(({ x }) => x));
    const restX = await getMinX('weaponHand');
    state.handClips.right = { clipName: 'attack', progress: IMPACT_FRACTION };
    expect(await getMinX('sword')).toBeLessThan(0);
    expect(await getMinX('weaponHand')).toBeLessThan(restX - 0.15);
  });
});

test.each([
  ['sways during a step', 1, 3],
  ['is still under reduced motion', 0, 1],
])('the torch hand %s', (_, seconds, expectedHeightCount) => {
  const { state, drawHands } = createHandFixture();
  const heights = createArray(3, (index) => {
    state.cameraPose.y = index / 4;
    return drawHands(seconds).torchHand.z;
  });
  expect(new Set(heights).size).toBe(expectedHeightCount);
});
