import { isMove } from '../core/engine/moves.ts';
import type { KeyBinding } from './keyboard.ts';
import type { Rebindings } from './rebindings.ts';

/** A key whose character is bound to `command`, and whose position `code` is bound to `move`. */
export interface LayoutConflict {
  readonly command: string;
  readonly move: string;
  readonly character: string;
  readonly code: string;
}

/** Commands that lose progress: AZERTY has Q on `KeyA`, and Colemak has R on `KeyS`. */
const DESTRUCTIVE_COMMANDS = ['quit', 'reset'];

export function findLayoutConflict(
  table: readonly KeyBinding<string>[],
  character: string,
  code: string,
): LayoutConflict | undefined {
  const findBoundCommand = (name: string): string =>
    table.find(({ keys }) => keys.includes(name))?.command ?? '';
  const [command, move] = [findBoundCommand(character), findBoundCommand(code)];
  const isConflict = DESTRUCTIVE_COMMANDS.includes(command) && isMove(move);
  return isConflict ? { command, move, character, code } : undefined;
}

/**
 * Returns the rebindings that assign the key to its command. `bindings` holds the rows of every
 * table.
 */
export function resolveAsCommand(
  bindings: readonly KeyBinding<string>[],
  { code }: LayoutConflict,
): Rebindings {
  return Object.fromEntries(
    bindings
      .filter(({ keys }) => keys.includes(code))
      .map(({ command, keys }) => [command, keys.filter((key) => key !== code)]),
  );
}

/**
 * Returns the rebindings that assign the key to its move. The command gets any unbound
 * `fallbackKeys`.
 */
export function resolveAsMove(
  bindings: readonly KeyBinding<string>[],
  { command, character }: LayoutConflict,
  fallbackKeys: readonly string[],
): Rebindings {
  const keys = bindings.find((binding) => binding.command === command)?.keys ?? [];
  const unboundKeys = fallbackKeys.filter(
    (key) => !bindings.some((binding) => binding.keys.includes(key)),
  );
  return { [command]: [...keys.filter((key) => key !== character), ...unboundKeys] };
}
