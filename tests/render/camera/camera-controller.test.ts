import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { DIRECTION_OFFSETS } from '../../../src/core/grid/direction.ts';
import { createCastleRules } from '../../../src/games/castle/rules/castle-rules.ts';
import { getEyePosition } from '../../../src/render/camera/camera-rig.ts';
import { getRunCount } from '../../support/sweep.ts';
import { createAnimationFixture, createGameFromMap } from '../animation/animation-fixture.ts';

const MOVES = ['forward', 'back', 'step-left', 'step-right', 'turn-left', 'turn-right'];
const CORRIDOR = ['***', ...Array(20).fill('* *'), '***'].join('\n');
const DUNGEON = `7 6
  2 0
  1 1
  W W W W W W W
  W - S - - - W
  W - W D W - W
  W - - - O - W
  W - - W S - W
  W W W W W W W`;

const createTimeRange = (from, to, interval = 4) =>
  Array.from({ length: (to - from) / interval + 1 }, (_, i) => from + i * interval);

describe('a single key press', () => {
  test('moves the camera on the next frame, and completes in 180 ms', () => {
    const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
    fixture.applyMove('forward', 1000);
    expect(fixture.getCameraPose(1016).y).toBeGreaterThan(1.07);
    expect(fixture.getCameraPose(1160).y).toBeLessThan(2);
    expect(fixture.getCameraPose(1180)).toMatchObject({ x: 1, y: 2, heightOffset: 0 });
  });

  test.each([0, 60, 120])('takes the same time when the key is down for %i ms', (holdMs) => {
    const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
    fixture.applyMove('forward', 1000, true);
    fixture.timeline.easeToStop(1000 + holdMs);
    expect(fixture.getCameraPose(1170).y).toBeLessThan(2);
    expect(fixture.getCameraPose(1200).y).toBe(2);
  });

  test('turns 90 degrees in 180 ms', () => {
    const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
    fixture.applyMove('turn-left', 0);
    expect(fixture.getCameraPose(90).yaw).toBeLessThan(-0.5);
    expect(fixture.getCameraPose(180).yaw).toBe(-Math.PI / 2);
  });

  test('into a wall ends at the initial pose', () => {
    const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
    const initialPose = fixture.getCameraPose(0);
    fixture.applyMove('step-left', 0);
    expect(fixture.getCameraPose(40).x).toBeLessThan(1);
    expect(fixture.getCameraPose(500)).toEqual(initialPose);
  });
});

test('a held key moves at constant speed, regardless of frame timing', () => {
  const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
  fixture.applyMove('forward', 0, true);
  const positions = createTimeRange(0, 1700, 17).map((now) => {
    if (!fixture.timeline.isPlaying(now)) fixture.applyMove('forward', now, true);
    return fixture.getCameraPose(now).y;
  });
  for (const [i, y] of positions.slice(1).entries())
    expect(y - positions[i]).toBeCloseTo(17 / 200, 3);
});

test('ten rapid steps all complete within 450 ms of the last press', () => {
  const fixture = createAnimationFixture(createGameFromMap(CORRIDOR));
  for (const now of createTimeRange(0, 180, 20)) fixture.applyMove('forward', now);
  expect(fixture.getCameraPose(180 + 450).y).toBe(11);
  expect(fixture.startedEvents).toEqual(Array(10).fill('stepped'));
});

/**
 * Applies `presses`, and checks every 4 ms that the eye is at least 0.1 cells from any solid cell.
 */
function checkRapidInput(game, presses) {
  const fixture = createAnimationFixture(game);
  let now = 0;
  for (const [move, gapMs] of [...presses, ['turn-left', 20_000]]) {
    fixture.applyMove(move, now);
    for (const end = now + gapMs; now < end && fixture.timeline.isPlaying(now); now += 4) {
      const cameraPose = fixture.getCameraPose(now);
      const eye = getEyePosition(cameraPose);
      const isSolid = ([x, y]) =>
        fixture.state.layout.isOpaque(Math.round(eye.x + x), Math.round(eye.y + y));
      const probeOffsets = [
        [-0.1, -0.1],
        [-0.1, 0.1],
        [0.1, -0.1],
        [0.1, 0.1],
      ];
      if (probeOffsets.some(isSolid))
        expect.fail(`the eye is within 0.1 cells of a wall: ${JSON.stringify(cameraPose)}`);
      // The eye leaves the grid lines only to avoid the entity in a chamber.
      const { stepMotion, stride, getEntity } = fixture.state.layout;
      const room = [eye.x, eye.y].map((cell) => stride * Math.round(cell / stride));
      const isOffLine = cameraPose.x % 1 !== 0 && cameraPose.y % 1 !== 0;
      if (isOffLine && !(stepMotion === 'glide' && getEntity(...room)))
        expect.fail('a corner was cut');
    }
  }
  const { x, y, yaw } = fixture.getCameraPose(now + 20_000);
  const { pose } = game.getView();
  const { stride, getCanonicalCell } = fixture.state.layout;
  expect(getCanonicalCell(x, y)).toEqual({ x: pose.x * stride, y: pose.y * stride });
  expect(Math.sin(yaw)).toBeCloseTo(DIRECTION_OFFSETS[pose.facing].x);
  expect(Math.cos(yaw)).toBeCloseTo(DIRECTION_OFFSETS[pose.facing].y);
}

const createPressArbitrary = (moves) =>
  fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(300)), { minLength: 20, maxLength: 50 });

test('under random input, the camera stays on the path and out of walls', async () => {
  await fc.assert(
    fc.property(createPressArbitrary(MOVES), fc.nat(), (presses, seed) =>
      checkRapidInput(createGameFromMap(DUNGEON, seed), presses),
    ),
    { seed: 1, numRuns: getRunCount(20, 80) },
  );
});

test('in the castle, the camera follows through archways, wrapped edges and falls', async () => {
  const actions = [...MOVES, 'attack', 'ignore', 'no', 'up', 'down'];
  await fc.assert(
    fc.property(createPressArbitrary(actions), fc.nat(), (presses, seed) => {
      checkRapidInput(createDriver(createCastleRules({ seed })), [['ready-made', 0], ...presses]);
    }),
    { seed: 1, numRuns: getRunCount(15, 60) },
  );
});
