import { expect, test } from 'vitest';
import { PreviewCamera } from '../../src/editor/preview/preview-camera.ts';
import { parseDraft } from './editor-fixture.ts';
import { createPictureDraft } from './picture-draft.ts';

function showSquare(draft, x: number, y: number, camera = new PreviewCamera()) {
  camera.showSquare(draft, { x, y, depth: 0 });
  return camera;
}

function formatPose({ frame }: PreviewCamera) {
  const pose = frame.value?.pose;
  return pose && `${pose.x},${pose.y} ${pose.facing}`;
}

test.each([
  ['along a corridor', '>...X', {}, '0,0 east'],
  ['at the front of a monster', '>.o.X', { o: { facing: 'east' } }, '4,0 west'],
  ['past no block', 'B..>X', {}, '1,0 east'],
  ['at the wall of a lever, from its square', '>.l.X', { l: { side: 'south' } }, '2,0 south'],
  ['at the face of a wall', '>.#X.', {}, '0,0 east'],
  ['from the start, as the player will', '..<.X', {}, '2,0 west'],
  ['at a draft that has no start or goal', '.....', {}, '0,0 east'],
])('looks %s', (_, picture, legend, expectedPose) => {
  expect(formatPose(showSquare(createPictureDraft(picture, { legend }), 2, 0))).toBe(expectedPose);
});

test('has no frame inside solid rock', () => {
  expect(showSquare(createPictureDraft('>###X'), 2, 0).frame.value).toBeUndefined();
});

test('a turn skips the sides that have no room, and survives an edit', () => {
  const draft = createPictureDraft('>.B.X');
  const camera = showSquare(draft, 2, 0);
  camera.turnCamera(1);
  expect(formatPose(camera)).toBe('4,0 west');
  expect(formatPose(showSquare({ ...draft }, 2, 0, camera))).toBe('4,0 west');
});

test('the frame changes only with the draft or the target, and is a copy of the cells', () => {
  const draft = parseDraft(['*****', '*   *', '*****']);
  const camera = showSquare(draft, 2, 1);
  const frame = camera.frame.value;
  expect(showSquare(draft, 2, 1, camera).frame.value).toBe(frame);
  expect(showSquare(draft, 3, 1, camera).frame.value.world).toBe(frame.world);
  draft.grid.cells.fill(0);
  expect(frame.world.getLevel(0).getTile(2, 1)).toBe('floor');
});

test('a gate is open if its lever starts on', () => {
  const { frame } = showSquare(createPictureDraft('>lHX', { legend: { l: { on: true } } }), 2, 0);
  expect(frame.value.world.getLevel(0).getObjects(2, 0)).toMatchObject([
    { kind: 'gate', isActive: true },
  ]);
});
