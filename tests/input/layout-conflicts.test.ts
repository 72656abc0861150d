import { describe, expect, test } from 'vitest';
import { KEY_BINDINGS, KEY_PRESETS } from '../../assets/theme/keys.ts';
import { findCommand } from '../../src/input/keyboard.ts';
import {
  findLayoutConflict,
  resolveAsCommand,
  resolveAsMove,
} from '../../src/input/layout-conflicts.ts';
import { applyKeyOverrides } from '../../src/input/rebindings.ts';

const BINDINGS = [...KEY_BINDINGS.walk, ...KEY_BINDINGS.overhead];

describe.each([
  ['AZERTY', 'q', 'KeyA', 'quit', ['step-left', 'west']],
  ['Colemak', 'r', 'KeyS', 'reset', ['back', 'south']],
])('on %s, %s at %s', (_, key, code, command, moves) => {
  const conflict = findLayoutConflict(KEY_BINDINGS.walk, key, code);

  function expectResolved(rebindings, expectedCommands) {
    const tables = [
      applyKeyOverrides(KEY_BINDINGS.walk, rebindings),
      applyKeyOverrides(KEY_BINDINGS.overhead, rebindings),
    ];
    expect(tables.map((table) => findCommand(table, { key, code }))).toEqual(expectedCommands);
    for (const table of tables) expect(findLayoutConflict(table, key, code)).toBeUndefined();
  }

  test('can be assigned to the move in both views, and the command gets another key', () => {
    const rebindings = resolveAsMove(BINDINGS, conflict, ['x', 'm']);
    expectResolved(rebindings, moves);
    expect(rebindings[command]).toEqual(['x']);
  });

  test('can be assigned to the command in both views', () => {
    expectResolved(resolveAsCommand(BINDINGS, conflict), [command, command]);
  });
});

test.each([
  ['Q on QWERTY', {}, 'q', 'KeyQ'],
  ['a move on a move’s position, on Colemak', {}, 's', 'KeyD'],
  ['Q on AZERTY, once a preset has moved quit', KEY_PRESETS['Q and E turn'], 'q', 'KeyA'],
])('%s is no conflict', (_, rebindings, key, code) => {
  expect(
    findLayoutConflict(applyKeyOverrides(KEY_BINDINGS.walk, rebindings), key, code),
  ).toBeUndefined();
});
