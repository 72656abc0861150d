import { expect, test } from 'vitest';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { PLAYER } from '../../../src/core/world/entity.ts';
import { EventAnimator } from '../../../src/render/animation/event-animator.ts';
import { Timeline } from '../../../src/render/animation/timeline.ts';
import { getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { EffectPlayer } from '../../../src/render/effects/effect-player.ts';
import { drawCellEntities } from '../../../src/render/entities/cell-entities.ts';
import { createSceneState } from '../animation/animation-fixture.ts';

const appearances = {
  gold: { modelUrl: 'gold', orientationMode: 'facing', shadowRadius: 0 },
  key: {
    modelUrl: 'key',
    orientationMode: 'facing',
    shadowRadius: 0,
    supportUrl: 'stand',
    restHeight: 0.3,
  },
  entrance: { modelUrl: 'rose', orientationMode: 'still', shadowRadius: 0, northGateUrl: 'gate' },
};
const ORIGIN = { x: 0, y: 0 };

/**
 * Plays `requests` in a castle with one entity at the origin. Returns the model placements of each
 * frame.
 */
function recordFrames({
  entityKind,
  pose = { ...ORIGIN, facing: 'north' },
  requests = [],
  isReducedMotion = false,
}) {
  const level = {
    ...{ width: 8, height: 8, isWrapping: true, layout: 'chambers', getTile: () => 'floor' },
    getEntity: (x, y) =>
      x === 0 && y === 0 && entityKind ? { id: entityKind, kind: entityKind } : undefined,
  };
  const state = createSceneState({ pose, depth: 0, getLevel: () => level });
  const effectPlayer = new EffectPlayer();
  const animator = new EventAnimator(state, {
    effectPlayer,
    isReducedMotion: () => isReducedMotion,
  });
  const timeline = new Timeline();
  timeline.add(
    0,
    animator.createTweens(requests.map((request) => ({ request, onStart() {} }))),
    false,
  );
  return Array.from({ length: 600 }, (_, i) => {
    const now = 8 * i;
    timeline.advanceTo(now);
    const placements = {};
    const frame = {
      state,
      assets: { lighting: DUNGEON_LIGHTING, appearances },
      models: {
        drawModel: (model, placement) => Object.assign(placements, { [model]: placement }),
      },
      sprites: { addSprite() {}, addStreak() {} },
      eye: getEyePosition(state.cameraPose),
      seconds: now / 1000,
    };
    effectPlayer.drawEffects(frame, now);
    for (const y of [0, 2]) drawCellEntities(frame, state.cells.getCell({ x: 0, y }));
    return { ...placements, y: state.cameraPose.y, yaw: state.cameraPose.yaw };
  });
}

const COLLECTED = { type: 'collected', entity: { id: 'gold', kind: 'gold' }, position: ORIGIN };

test.each([false, true])(
  'a pickup effect ends before the archway (reduced motion: %s)',
  (isReducedMotion) => {
    const requests = [COLLECTED, { type: 'stepped', entity: PLAYER, heading: 'north' }];
    const visibleFrames = recordFrames({ requests, isReducedMotion }).filter(({ gold }) => gold);
    expect(visibleFrames.at(-1).y).toBeGreaterThan(0);
    expect(visibleFrames.at(-1).y).toBeLessThanOrEqual(2);
  },
);

test('a pickup effect plays in full if the player stays in the chamber', () => {
  const countPickupFrames = (requests) =>
    recordFrames({ requests }).filter(({ gold }) => gold?.scale).length;
  expect(
    countPickupFrames([COLLECTED, { type: 'turned', entity: PLAYER, quarterTurns: 1 }]),
  ).toBeGreaterThan(70);
});

test.each(['north', 'east'])(
  'the gate grows smoothly behind a player who enters from the north, facing %s',
  (facing) => {
    const requests = [{ type: 'stepped', entity: PLAYER, heading: 'south' }];
    const scales = recordFrames({
      entityKind: 'entrance',
      pose: { x: 0, y: 1, facing },
      requests,
    }).map(({ gate }) => gate?.scale ?? 0);
    expect([scales[0], scales.at(-1)]).toEqual([0, 1]);
    expect(Math.max(...scales.slice(1).map((scale, i) => scale - scales[i]))).toBeLessThan(0.15);
  },
);

test.each(['north', 'east'])(
  'a key rests on its support, face-on to a camera facing %s',
  (facing) => {
    const frames = recordFrames({ entityKind: 'key', pose: { ...ORIGIN, facing } });
    const poses = frames.map(
      ({ key, stand, yaw }) => `${key.z} ${stand.z} ${Math.cos(key.facing - yaw)}`,
    );
    expect([...new Set(poses)]).toEqual(['0.3 0 -1']);
  },
);
