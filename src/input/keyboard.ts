/** One row of a key table. assets/theme/keys.ts holds the default tables. */
export interface KeyBinding<Command> {
  readonly command: Command;
  readonly keys: readonly string[];
}

/** Receives commands from an input device. `inputId` pairs a press with its release. */
export interface CommandSink<Command> {
  pressCommand(command: Command, inputId: string): void;
  releaseInput(inputId: string): void;
  releaseAllInputs(): void;
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code'>;

/** Returns the command bound to `press`. Its character takes precedence over its `code`. */
export function findCommand<Command>(
  table: readonly KeyBinding<Command>[],
  press: KeyPress,
): Command | undefined {
  const findByKeyName = (name: string): Command | undefined =>
    table.find(({ keys }) => keys.includes(name))?.command;
  return findByKeyName(getKeyName(press)) ?? findByKeyName(press.code);
}

/**
 * Returns the key's name in a key table. A non-Latin letter maps to the Latin letter of its `code`,
 * because a Cyrillic layout has no Q or R.
 */
export function getKeyName({ key, code }: KeyPress): string {
  if (key === ' ' || key === 'Dead') return code;
  if (key.length > 1) return key;
  const isNonLatinLetter = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isNonLatinLetter ? code.replace('Key', '') : key).toLowerCase();
}

/** Whether the focused element handles this key itself. */
function isHandledByTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches('textarea, input:not([type=range], [type=radio])')) return true;
  return target.matches('button') && (key === 'Enter' || key === ' ');
}

/** `interceptPress` returns true if it has handled a key, whose command is then not run. */
export function listenToKeyboard<Command>(
  getKeyTable: () => readonly KeyBinding<Command>[],
  controls: CommandSink<Command>,
  interceptPress: (command: Command, press: KeyPress) => boolean,
): void {
  addEventListener('keydown', (event) => {
    // macOS sends no keyup for other keys while Cmd is down.
    if (event.metaKey) controls.releaseAllInputs();
    // Shortcuts such as Ctrl+R belong to the browser.
    if (event.ctrlKey || event.metaKey || event.altKey || isHandledByTarget(event)) return;
    const command = findCommand(getKeyTable(), event);
    if (command === undefined) return;
    event.preventDefault();
    // `MovementInput` does its own key repeat, and other commands must not repeat.
    if (!event.repeat && !interceptPress(command, event))
      controls.pressCommand(command, event.code);
  });
  addEventListener('keyup', (event) => controls.releaseInput(event.code));
  addEventListener('contextmenu', (event) => {
    // An open context menu receives the keyup. The on-screen buttons prevent it on a long press.
    if (!event.defaultPrevented) controls.releaseAllInputs();
  });
  addEventListener('blur', () => controls.releaseAllInputs());
}
