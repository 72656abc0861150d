import { expect, test } from 'vitest';
import { removeSecrets } from '../../../src/core/world/remove-secrets.ts';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';

function parseFloors(...floors) {
  const file = { torchstep: 'adventure', title: 'Vault', story: 'Rumor', gm: 'SECRET', floors };
  const result = parseAdventure(JSON.stringify(file));
  if (!result.ok) throw result.error;
  return result.definition;
}

const toRows = ({ grid: { width, height, cells } }) =>
  Array.from({ length: height }, (_, row) =>
    Array.from(cells.subarray((height - 1 - row) * width, (height - row) * width), (cell) =>
      cell ? '.' : '#',
    ).join(''),
  );

const START = { kind: 'start', at: [0, 0] };
const EXIT = { kind: 'exit', at: [1, 0] };

test.for([
  ['an area behind a secret door', ['..S.~S.'], ['..#####']],
  ['a long secret passage', ['..SSS..'], ['..#####']],
  [
    'only the door, if there is another way',
    ['.....', '.###.', '..S..'],
    ['.....', '.###.', '..#..'],
  ],
  ['nothing of an unreachable area without secrets', ['..#..'], ['..#..']],
  ['the smaller side of a secret door in an unreachable area', ['..#.S..'], ['..###..']],
])('the players’ copy hides %s', ([, map, expectedRows]) => {
  const { levels } = removeSecrets(parseFloors({ map, entities: [START, EXIT] }));
  expect(toRows(levels[0])).toEqual(expectedRows);
});

test('a floor is hidden if its stairs are secret, and not if a teleporter reaches them', () => {
  const stairs = { kind: 'stairs', at: [4, 0] };
  const createCopy = (...entities) =>
    removeSecrets(
      parseFloors(
        { map: ['...S..'], entities: [START, EXIT, stairs, ...entities] },
        { name: 'Crypt', map: ['......'], entities: [stairs] },
      ),
    ).levels;
  expect(createCopy()[1]).toMatchObject({ name: '', entities: [] });
  expect(createCopy().map(toRows)).toEqual([['...###'], ['######']]);
  const teleporter = { kind: 'teleporter', at: [2, 0], to: [5, 0] };
  expect(createCopy(teleporter).map(toRows)).toEqual([['...#..'], ['......']]);
  expect(createCopy({ ...teleporter, hidden: true }).map(toRows)).toEqual([['...###'], ['######']]);
});

test('no secret entity, text, lock, signal or id remains', () => {
  const entities = [
    START,
    { ...EXIT, id: 'SECRET-exit', gm: 'SECRET' },
    { kind: 'door', at: [2, 0], key: 'round', gm: 'SECRET' },
    { kind: 'spikes', at: [2, 0], name: 'SECRET' },
    { kind: 'gate', at: [3, 0], id: 'SECRET-gate' },
    { kind: 'lever', at: [4, 0], targets: ['SECRET-gate'] },
    { kind: 'button', at: [5, 0], hidden: true },
    { kind: 'monster', at: [6, 0], species: 'orc', name: 'SECRET' },
    { kind: 'chest', at: [7, 0], text: 'SECRET' },
    { kind: 'note', at: [8, 0], text: 'SECRET' },
    { kind: 'room', at: [8, 0], label: 'SECRET', name: 'SECRET', text: 'SECRET', gm: 'SECRET' },
  ];
  const copy = removeSecrets(parseFloors({ map: ['.........'], entities }));
  const kinds = copy.levels[0].entities.map(({ kind }) => kind);
  expect(kinds).toEqual(['start', 'exit', 'door', 'gate', 'lever', 'room']);
  expect(JSON.stringify(copy)).not.toMatch(/SECRET|round/);
  expect(copy).toMatchObject({ title: 'Vault', story: 'Rumor' });
});
