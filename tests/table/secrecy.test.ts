// Non-interference: two adventures that differ only in their secrets send the same messages.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { AdventureDefinition } from '../../src/core/world/adventure-definition.ts';
import { ENTITY_FIELDS, getSecrecy } from '../../src/core/world/adventure-schema.ts';
import { getX, toSquare } from '../../src/games/adventure/rules/square.ts';
import { listEntityActions } from '../../src/table/rules/entity-actions.ts';
import type { TableCommand } from '../../src/table/rules/table.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';
import { getRunCount } from '../support/sweep.ts';
import { createSymbolsArbitrary, partyActionArbitrary, SIDE, toRows } from './table-arbitraries.ts';
import { startTable, toActions } from './table-fixture.ts';

const PUBLIC_SYMBOLS = '.......####++oHlB_0C$?W';
/** What may replace a wall: a secret door, alone or with something in it. */
const WALL_SECRETS = '#S12';
/** What may replace a floor. Letters that the legend does not list are the usual traps. */
const FLOOR_SECRETS = '.!T}345678r';
const LEGEND = {
  1: 'S+',
  2: 'Sk$',
  3: { kind: 'monster', species: 'dragon', hidden: true },
  4: { kind: 'chest', hidden: true },
  5: { kind: 'pit', hidden: true },
  6: { kind: 'plate', targets: '', hidden: true },
  7: { kind: 'note', text: 'Hidden note', hidden: true },
  8: { kind: 'treasure', hidden: true },
  r: { kind: 'room', label: '13', name: 'Secret name', east: 2, north: 1 },
  // Only the gates, because the hidden trapdoors differ.
  l: { targets: 'H', side: 'north' },
  _: { targets: 'H' },
};

const secretsArbitrary = fc.record({
  choices: fc.array(fc.nat(100), { minLength: SIDE ** 2, maxLength: SIDE ** 2 }),
  /** A wing behind a solid wall, and a floor below it. */
  wing: createSymbolsArbitrary(PUBLIC_SYMBOLS),
  wingWidth: fc.nat(SIDE),
  hasSecondFloor: fc.boolean(),
  text: fc.string({ minLength: 1 }),
  isOrderReversed: fc.boolean(),
});
type Secrets = typeof secretsArbitrary extends fc.Arbitrary<infer Value> ? Value : never;

function createAdventure(symbols: string[], secrets: Secrets): AdventureDefinition {
  const { choices, wing, wingWidth, hasSecondFloor, text } = secrets;
  const withSecrets = symbols.map((symbol, index) => {
    const options = { '#': WALL_SECRETS, '.': FLOOR_SECRETS }[symbol] ?? symbol;
    return options[choices[index] % options.length];
  });
  const rows = toRows(withSecrets).map((row, y) => {
    // A switch in the wing would visibly work the gates.
    const wingRow = wing
      .slice(y * SIDE, y * SIDE + wingWidth)
      .join('')
      .replaceAll(/[l_]/g, 'o');
    return `${row}#${wingRow}${hasSecondFloor ? ` | .${wingRow}` : ''}`;
  });
  const definition = parsePicture(rows.join('\n'), { legend: LEGEND });
  const toSecretId = (id: string) => `${text}${id}`;
  const levels = definition.levels.map((floor) => {
    const entities = floor.entities.map((entity) => ({
      ...entity,
      id: toSecretId(entity.id),
      gm: text,
      ...('targets' in entity && { targets: entity.targets.map(toSecretId) }),
      ...(entity.kind === 'monster' && { holds: Array(wingWidth).fill('potion') }),
    }));
    return { ...floor, entities: secrets.isOrderReversed ? entities.toReversed() : entities };
  });
  return { ...definition, gm: text, levels };
}

/** Returns every message to the players' window, with a snapshot at each end. */
function recordMessages(
  definition: AdventureDefinition,
  commands: TableCommand[],
  noise: number[],
) {
  const { table, updates, applyCommands } = startTable(definition);
  const { world } = table;
  const secretEntities = world.model.entities.filter(
    (entity) =>
      entity.home >= 0 &&
      entity.kind !== 'plate' &&
      (world.isHidden(entity) || getX(entity.home) > SIDE),
  );
  for (const [index, command] of commands.entries()) {
    // Between the public commands, the game master changes something secret without revealing it.
    const entity = secretEntities[noise[index % noise.length] % secretEntities.length];
    const actions = entity ? listEntityActions(world, entity).filter((it) => it !== 'reveal') : [];
    const action = actions[index % actions.length];
    if (action) applyCommands({ type: 'change-entity', entity, action });
    applyCommands(command);
  }
  return [...updates, table.createSnapshot()];
}

const publicCommandArbitrary = fc.oneof(
  { weight: 8, arbitrary: partyActionArbitrary },
  fc
    .tuple(fc.constantFrom('place-party', 'reveal-area'), fc.nat(SIDE - 1), fc.nat(SIDE - 1))
    .map(([type, x, y]) => ({ type, square: toSquare(x, y, 0) }) as TableCommand),
);

test('changing any secret changes no message to the players’ window', async () => {
  const property = fc.property(
    createSymbolsArbitrary(PUBLIC_SYMBOLS),
    fc.tuple(secretsArbitrary, secretsArbitrary),
    fc.array(publicCommandArbitrary, { minLength: 30, maxLength: 30 }),
    (symbols, variants, commands) => {
      const [first, second] = variants.map((secrets) =>
        JSON.stringify(
          recordMessages(createAdventure(symbols, secrets), commands, secrets.choices),
        ),
      );
      expect(first).toBe(second);
    },
  );
  await fc.assert(property, { seed: 23, numRuns: getRunCount(15, 50), endOnFailure: true });
});

test('a lock is not sent until the party tries the door', () => {
  const [unlocked, locked] = [undefined, 'square'].map((key) => {
    const { updates, applyCommands } = startTable('>..+', { legend: { '+': { key } } });
    applyCommands(...toActions('>>lr'));
    return updates;
  });
  expect(locked).toEqual(unlocked);
});

test('the property covers every field that the schema marks as the game master’s', () => {
  const names = Object.values(ENTITY_FIELDS).flatMap((fields) =>
    Object.entries(fields).flatMap(([name, schema]) =>
      getSecrecy(schema) === 'always' ? name : [],
    ),
  );
  expect(new Set(names)).toEqual(new Set(['gm', 'hidden']));
});
