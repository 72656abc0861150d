import { expect, test } from 'vitest';
import { KEY_BINDINGS } from '../../assets/theme/keys.ts';
import { findCommand } from '../../src/input/keyboard.ts';

test.each([
  ['the keypad with NumLock on', '8', 'Numpad8', 'forward'],
  ['the keypad with NumLock off', 'ArrowUp', 'Numpad8', 'forward'],
  ['the keypad with NumLock off', 'ArrowLeft', 'Numpad4', 'turn-left'],
  ['the digit row', '2', 'Digit2', 'back'],
  ['an uppercase letter', 'Q', 'KeyQ', 'quit'],
  ['an uppercase letter', 'R', 'KeyR', 'reset'],
  ['AZERTY, with Q at the position of A', 'q', 'KeyA', 'quit'],
  ['AZERTY, with the hinted A at the position of Q', 'a', 'KeyQ', 'step-left'],
  ['AZERTY, with Z at the position of W', 'z', 'KeyW', 'forward'],
  ['Dvorak, with P at the position of R', 'p', 'KeyR', undefined],
  ['a Thai layout, where H types a combining mark', '\u0e49', 'KeyH', 'help'],
  ['a Russian layout', 'й', 'KeyQ', 'quit'],
])('%s: %s at %s is %s', (_, key, code, command) => {
  expect(findCommand(KEY_BINDINGS.walk, { key, code })).toBe(command);
});

test.each([
  ['first person', [...KEY_BINDINGS.walk, ...KEY_BINDINGS.game]],
  ['the overhead view', [...KEY_BINDINGS.overhead, ...KEY_BINDINGS.game]],
])('no key is bound twice in %s', (_, table) => {
  const keys = table.flatMap((binding) => binding.keys);
  expect(keys).toEqual([...new Set(keys)]);
});
