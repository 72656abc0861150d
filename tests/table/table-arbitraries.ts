import * as fc from 'fast-check';
import { MOVES } from '../../src/core/engine/moves.ts';
import { toSquare } from '../../src/games/adventure/rules/square.ts';
import { listEntityActions } from '../../src/table/rules/entity-actions.ts';
import type { Table, TableCommand } from '../../src/table/rules/table.ts';

export const SIDE = 6;

export const createSymbolsArbitrary = (symbols: string) =>
  fc.array(fc.constantFrom(...symbols), { minLength: SIDE ** 2, maxLength: SIDE ** 2 });

/** Compass moves and steps forward are the likeliest, so that the party gets somewhere. */
export const partyActionArbitrary = fc
  .constantFrom(...MOVES, 'forward', 'forward', 'north', 'east', 'use')
  .map((action) => ({ type: 'act', action }) as TableCommand);

/** Each is a function of the table, because a command names one of its entities. */
export const commandFactoryArbitrary = fc.oneof(
  { weight: 5, arbitrary: partyActionArbitrary.map((command) => () => command) },
  fc.constant(() => ({ type: 'undo' })),
  fc.tuple(fc.nat(), fc.nat()).map(([entityIndex, actionIndex]) => ({ world }: Table) => {
    const entities = world.model.entities.filter(({ home }) => home >= 0).slice(1);
    const entity = entities[entityIndex % entities.length] ?? world.model.player;
    const actions = entities.length > 0 ? listEntityActions(world, entity) : [];
    return { type: 'change-entity', entity, action: actions[actionIndex % actions.length] };
  }),
  fc
    .tuple(fc.constantFrom('place-party', 'reveal-area'), fc.nat(SIDE), fc.nat(SIDE))
    .map(([type, x, y]) => () => ({ type, square: toSquare(x, y, 0) })),
) as fc.Arbitrary<(table: Table) => TableCommand>;

/** Returns rows of SIDE symbols, with the start in the middle. */
export function toRows(symbols: readonly string[]) {
  const withStart = symbols.with((SIDE / 2) * (SIDE + 1), '^');
  return Array.from({ length: SIDE }, (_, y) => withStart.slice(y * SIDE, (y + 1) * SIDE).join(''));
}
