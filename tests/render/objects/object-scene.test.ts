import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DECOR_SETS } from '../../../assets/decor/decor-sets.ts';
import { EPITAPH } from '../../../assets/decor/wall-decorations.ts';
import { ADVENTURE_ACTIONS } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { toYaw } from '../../../src/render/animation/scene-state.ts';
import { selectOrnaments } from '../../../src/render/decor/select-ornaments.ts';
import { hashCell } from '../../../src/render/layout/cell-layout.ts';
import { findTorch } from '../../../src/render/layout/torch-placement.ts';
import { LevelSnapshot } from '../../../src/render/objects/state/level-snapshot.ts';
import { SPIKE_WARNING_ACTIVATION } from '../../../src/render/objects/state/presented-object.ts';
import { JUMP_DURATION_MS } from '../../../src/render/objects/turn-animator.ts';
import { ROOT } from '../../support/files.ts';
import { getRunCount } from '../../support/sweep.ts';
import {
  createAdventureText,
  createEntity,
  createMonster,
  createRoomRows,
} from './adventure-text.ts';
import { createPlaybackFixture } from './playback-fixture.ts';

const ITEMS = ['sword', 'stone', 'stone', 'fire-flask', 'web-scroll', 'hook', 'runestaff'];

const createCorridorFixture = (entities, hero = {}) =>
  createPlaybackFixture(
    createAdventureText(createRoomRows(1, 8), [createEntity('start', 1, 1), ...entities], hero),
  );

/** Asserts that the view shows exactly the rules' state. */
function expectRulesState({ playback: { scene, state }, driver }) {
  const { squares, pose, depth } = new LevelSnapshot(driver.getView());
  const expected = squares.flatMap(({ x, y, objects }) =>
    objects.map((object) => [object.id, JSON.stringify([x, y, object])]),
  );
  const actual = [...scene.objects].map(([id, { x, y, state }]) => [
    id,
    JSON.stringify([x, y, state]),
  ]);
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
  expect(scene.markedSquares).toEqual(
    squares.filter(({ marker, destinationLabel }) => marker || destinationLabel),
  );
  expect(squares.filter(({ x, y, tile }) => state.layout.getTile(x, y) !== tile)).toEqual([]);
  expect(scene.flights.size).toBe(0);
  expect(state.depth).toBe(depth);
  expect(state.cameraPose).toMatchObject({ x: expect.closeTo(pose.x), y: expect.closeTo(pose.y) });
  expect(Math.cos(state.cameraPose.yaw - toYaw(pose.facing))).toBeCloseTo(1);
}

const CROWDED_ROOM = createAdventureText(
  createRoomRows(7, 7),
  [
    createEntity('start', 4, 2),
    ...['minotaur', 'wolf', 'goblin', 'troll', 'balrog', 'gargoyle', 'dragon'].map((species, i) =>
      createMonster(species, i + 1, 7, { holds: ['stone'] }),
    ),
    createEntity('block', 4, 3),
    createEntity('pit', 4, 4),
    createEntity('plate', 3, 2, { targets: ['trapdoor', 'gate'] }),
    createEntity('trapdoor', 2, 5, { id: 'trapdoor' }),
    createEntity('gate', 6, 5, { id: 'gate' }),
    createEntity('teleporter', 5, 2, { to: [1, 3] }),
    createEntity('spikes', 3, 4),
    createEntity('launcher', 7, 3, { side: 'east' }),
    createEntity('cracked-wall', 5, 4),
    createEntity('brazier', 2, 2),
    createEntity('door', 4, 1),
  ],
  { health: 60, items: ITEMS },
);

test.each([
  ['a crowded room', CROWDED_ROOM, 1],
  ['a crowded room', CROWDED_ROOM, Number.POSITIVE_INFINITY],
  ['chapter 2', readFileSync(join(ROOT, 'dungeons/campaign/02-the-oubliettes.yaml'), 'utf8'), 1],
])(
  'random play of %s ends each burst of input in the state of the rules (%#)',
  (_, text, speed) => {
    const fixture = createPlaybackFixture(text, { speed });
    const actions = [...ADVENTURE_ACTIONS, ...Array(5).fill('undo'), ...Array(5).fill('forward')];
    for (let burst = 0; burst < getRunCount(16, 40); burst++) {
      for (let i = 0; i <= burst % 4; i++) {
        const random = hashCell({ x: burst, y: i }, 1);
        fixture.applyAction(actions[Math.floor(random * actions.length)]);
        fixture.advanceBy(70 * i, 35);
      }
      fixture.finishAnimations();
      expectRulesState(fixture);
      expect(fixture.playback.scene.exitingObjects.size).toBe(0);
    }
  },
);

test('an undo during a death restores the monster at once, and the view after a brief ease', () => {
  const fixture = createCorridorFixture([createMonster('goblin', 1, 2, { awake: false })]);
  fixture.applyAction('forward');
  fixture.advanceBy(200);
  expect([...fixture.playback.scene.exitingObjects][0].clipState.clipName).toBe('die');
  fixture.applyAction('forward');
  fixture.applyAction('undo');
  fixture.applyAction('undo');
  expect(fixture.playback.scene.exitingObjects.size).toBe(0);
  expect(fixture.getObject('goblin').state.creature.health).toBe(2);
  fixture.advanceBy(JUMP_DURATION_MS);
  expect(fixture.isPlaying()).toBe(false);
  expectRulesState(fixture);
});

test('death dims the view, and an undo restores it at once', () => {
  const fixture = createCorridorFixture([createMonster('orc', 1, 2)], { health: 2 });
  fixture.applyAction('wait');
  fixture.finishAnimations();
  expect(fixture.playback.state.exposure).toBeLessThan(0.5);
  fixture.applyAction('undo');
  fixture.advanceBy(1);
  expect(fixture.playback.state.exposure).toBe(1);
});

test.each([
  ['a cracked wall', createEntity('cracked-wall', 1, 4), 'throw-flask', 3],
  ['a door', createEntity('door', 1, 2), 'forward', 1],
  ['a brazier', createEntity('brazier', 1, 2), 'forward', 1],
])('the cell beside %s is rebuilt when it changes, and again on undo', (_, entity, action, y) => {
  const fixture = createCorridorFixture([entity], { items: ITEMS });
  const getCell = () => fixture.playback.state.cells.getCell({ x: 1, y });
  const original = getCell();
  fixture.applyAction('wait');
  fixture.finishAnimations();
  expect(getCell()).toBe(original);
  fixture.applyAction(action);
  fixture.finishAnimations();
  const changed = getCell();
  expect(changed).not.toBe(original);
  fixture.applyAction('undo');
  expect(getCell()).not.toBe(changed);
  expect(getCell().meshes).toEqual(original.meshes);
});

test('a lit brazier brightens the next square', () => {
  const fixture = createCorridorFixture([createEntity('brazier', 1, 2)]);
  const getLight = () => fixture.playback.state.cells.getCell({ x: 1, y: 1 }).centerLight.r;
  const unlitLight = getLight();
  fixture.applyAction('forward');
  expect(getLight()).toBeGreaterThan(unlitLight + 0.5);
});

test('spikes show their tips before a strike, and retract after it', () => {
  const fixture = createCorridorFixture([
    createEntity('spikes', 1, 3, { id: 'spikes', period: 3 }),
  ]);
  const activations = Array.from({ length: 3 }, () => {
    fixture.applyAction('wait');
    const { activation } = fixture.getObject('spikes');
    fixture.advanceBy(250);
    const duringTurn = activation.value;
    fixture.advanceBy(1000);
    return [duringTurn, activation.value];
  });
  expect(activations).toEqual([
    [0, 0],
    [SPIKE_WARNING_ACTIVATION, SPIKE_WARNING_ACTIVATION],
    [1, 0],
  ]);
});

test('no torch or decoration shares a square with a wall mechanism, or imitates one', () => {
  const rows = Array.from({ length: 14 }, (_, index) => index + 1);
  const getFurnishings = (entities) => {
    const text = createAdventureText(createRoomRows(1, 14), [
      createEntity('start', 1, 1),
      ...entities,
    ]);
    const { layout } = createPlaybackFixture(text).playback.state;
    return rows.flatMap((y) => [
      ...(findTorch(layout, 1, y) ? ['torch'] : []),
      ...[0, 1, 2, 3].flatMap((depth) =>
        selectOrnaments(layout, { x: 1, y }, undefined, DECOR_SETS.crypt, depth).map(
          ({ ornament }) => ornament,
        ),
      ),
    ]);
  };
  const plainFurnishings = getFurnishings([]);
  expect(plainFurnishings).toContain('torch');
  expect(plainFurnishings.length).toBeGreaterThan(40);
  expect(plainFurnishings).not.toContain(EPITAPH);
  expect(getFurnishings(rows.map((y) => createEntity('lever', 1, y, { side: 'west' })))).toEqual(
    [],
  );
});

test('a snapshot reads the same number of squares on a level of any size', () => {
  const countReads = (size) => {
    let readCount = 0;
    const level = { width: size, height: size, getTile: () => 'floor' };
    const getObjects = () => {
      readCount++;
      return [];
    };
    new LevelSnapshot({
      pose: { x: 20, y: 20 },
      depth: 0,
      getLevel: () => ({ ...level, getObjects }),
    });
    return readCount;
  };
  expect(countReads(4096)).toBe(countReads(40));
});
