const ENTITIES = {
  '@': { kind: 'start', facing: 'east' },
  E: { kind: 'exit' },
  $: { kind: 'treasure' },
  B: { kind: 'block' },
  D: { kind: 'door' },
  G: { kind: 'gate', id: 'gate' },
  P: { kind: 'plate', targets: ['gate'] },
  L: { kind: 'lever', side: 'east', targets: ['gate'] },
  O: { kind: 'pit' },
  '^': { kind: 'spikes', period: 2 },
  o: { kind: 'monster', species: 'orc', facing: 'west' },
  m: { kind: 'monster', species: 'minotaur', facing: 'west' },
};

/** Returns an adventure file of one floor. `symbols` adds to the characters of `rows`. */
export function createRoomSource(rows: string[], symbols = {}, hero = {}) {
  const entityBySymbol = { ...ENTITIES, ...symbols };
  const entities = rows.flatMap((row, index) =>
    [...row].flatMap((symbol, x) =>
      [entityBySymbol[symbol] ?? []]
        .flat()
        .map((entity) => ({ ...entity, at: [x, rows.length - 1 - index] })),
    ),
  );
  const map = rows.map((row) => row.replace(/[^#S~=:]/g, '.')).join('\n');
  const floors = [{ map, entities }];
  return JSON.stringify({ torchstep: 'adventure', version: 1, title: 'Room', hero, floors });
}
