import { type FocusDirection, findControls, moveFocus } from './focus-navigation.ts';
import { createGamepadReader, type GamepadState } from './gamepad-reader.ts';
import type { CommandSink, KeyBinding } from './keyboard.ts';
import type { PressGuard } from './press-guard.ts';

/**
 * A button of the standard mapping. It runs the first of `commands` that is in the active key
 * table.
 */
interface GamepadBinding {
  readonly button: number;
  readonly commands: readonly string[];
}

interface GamepadPollerOptions {
  readonly buttons: readonly GamepadBinding[];
  readonly controls: CommandSink<string>;
  readonly guard: Pick<PressGuard, 'acceptButton'>;
  getKeyTable(): readonly KeyBinding<string>[];
  /** Returns the dialog or panel that has the input, if any. */
  getFocusScope(): Element | null;
}

const SELECT_BUTTON = 0;
const CLOSE_BUTTON_SELECTOR = '.dismiss, [data-command=close]';
/** The D-pad buttons, each with its direction and the equivalent left-stick axis and sign. */
const DPAD_BUTTONS: Readonly<Record<number, readonly [FocusDirection, number, number]>> = {
  12: ['up', 1, -1],
  13: ['down', 1, 1],
  14: ['left', 0, -1],
  15: ['right', 0, 1],
};
/** Hysteresis, so that a stick near the threshold does not toggle repeatedly. */
const STICK_PRESS_THRESHOLD = 0.6;
const STICK_RELEASE_THRESHOLD = 0.4;

/**
 * Returns a poller to call on every frame, because browsers fire no events for gamepad buttons.
 */
export function createGamepadPoller({
  buttons,
  controls,
  guard,
  getKeyTable,
  getFocusScope,
}: GamepadPollerOptions): () => void {
  const pressedButtons = new Set<number>();
  const readGamepads = createGamepadReader();

  function isButtonDown(pad: GamepadState, button: number): boolean {
    const [, axis = 0, sign = 0] = DPAD_BUTTONS[button] ?? [];
    const deflection = sign * (pad.axes[axis] ?? 0);
    const isDominantAxis = deflection >= Math.abs(pad.axes[1 - axis] ?? 0);
    return (
      pad.buttons[button] ||
      (pressedButtons.has(button)
        ? deflection > STICK_RELEASE_THRESHOLD
        : deflection > STICK_PRESS_THRESHOLD && isDominantAxis)
    );
  }

  function handleButtonPress({ button, commands }: GamepadBinding): void {
    const focusScope = getFocusScope();
    const direction = DPAD_BUTTONS[button]?.[0];
    const source = `pad ${button}`;
    const command = commands.find((name) =>
      getKeyTable().some((binding) => binding.command === name),
    );
    const control =
      focusScope && button === SELECT_BUTTON ? findSelectedControl(focusScope) : undefined;
    if (!guard.acceptButton({ source, timeMs: performance.now(), command, control })) return;

    if (focusScope && direction) moveFocus(focusScope, direction);
    else if (focusScope && button === SELECT_BUTTON) {
      // The first press only focuses a control, so that the player sees what the second will
      // activate.
      if (control === document.activeElement) control?.click();
      else control?.focus({ focusVisible: true });
    } else if (command) controls.pressCommand(command, source);
    // The editor has its own key table, so `close` is not in the active one.
    else if (commands.includes('close'))
      focusScope?.querySelector<HTMLElement>(CLOSE_BUTTON_SELECTOR)?.click();
  }

  return () => {
    const pads = readGamepads(navigator.getGamepads(), performance.now());
    for (const binding of buttons) {
      const { button } = binding;
      if (!pads.some((pad) => isButtonDown(pad, button))) {
        if (pressedButtons.delete(button)) controls.releaseInput(`pad ${button}`);
      } else if (!pressedButtons.has(button)) {
        pressedButtons.add(button);
        handleButtonPress(binding);
      }
    }
  };
}

/** Returns the focused control in `scope`, or else its first control. */
function findSelectedControl(scope: Element): HTMLElement | undefined {
  const controls = findControls(scope);
  return controls.find((control) => control === document.activeElement) ?? controls[0];
}
