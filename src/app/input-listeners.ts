import { effect, signal } from '@preact/signals';
import type { CommandBinding } from '../../assets/theme/keys.ts';
import { theme } from '../../assets/theme.ts';
import { getKeyName, listenToKeyboard } from '../input/keyboard.ts';
import { findLayoutConflict } from '../input/layout-conflicts.ts';
import type { MovementInput } from '../input/movement-input.ts';
import { PressGuard } from '../input/press-guard.ts';
import { listenForSwipes } from '../input/swipes.ts';
import { startFrameLoop } from '../platform/frame-loop.ts';
import { loadInBackground } from '../platform/retry.ts';
import { settings } from '../storage/settings/settings.ts';
import { detectKeyboardLayout, keyTables } from '../ui/key-tables.ts';
import { layoutConflict } from '../ui/screens/settings/layout-conflict-dialog.tsx';
import type { Session } from './session.ts';

/** What the input devices control. */
export interface InputTarget {
  readonly controls: MovementInput;
  readonly getActiveBindings: () => readonly CommandBinding[];
  /** Whether the result of the last press is still animating. */
  readonly isAnimating: boolean;
}

let pressGuard: PressGuard | undefined;

/** All devices share one guard, so that a press on one device ends a repeat sequence on another. */
function getPressGuard(target: InputTarget): PressGuard {
  pressGuard ??= new PressGuard({
    getKeyTable: target.getActiveBindings,
    getScope: getInputScope,
    isAnimating: () => target.isAnimating,
  });
  return pressGuard;
}

export function attachSessionInput(session: Session): void {
  attachInputListeners(session, (command, event) =>
    promptOnLayoutConflict(session, command, getKeyName(event), event.code),
  );
}

/** Attaches the keyboard, swipe and on-screen button listeners. */
export function attachInputListeners(
  target: InputTarget,
  interceptPress: Parameters<typeof listenToKeyboard<string>>[2] = () => false,
): void {
  const { controls, getActiveBindings } = target;
  getPressGuard(target);
  listenToKeyboard(getActiveBindings, controls, interceptPress);
  detectKeyboardLayout();
  listenForSwipes('#scene', controls, (move) =>
    getActiveBindings().some(({ command }) => command === move),
  );
  bindButtonVisibility();
}

/**
 * Opens the `layout` dialog and returns true if the key for `command` is physically a movement key.
 */
function promptOnLayoutConflict(
  session: Session,
  command: string,
  character: string,
  code: string,
): boolean {
  // Not the active bindings: those of a prompt omit the movement keys but still include quit.
  const { walk, overhead } = keyTables.value;
  const conflict = findLayoutConflict(session.isOverhead.value ? overhead : walk, character, code);
  if (conflict?.command !== command) return false;
  session.controls.releaseAllInputs();
  layoutConflict.value = conflict;
  session.dialog.value = 'layout';
  return true;
}

/**
 * Attached after startup: the first gamepad listener makes the browser enumerate devices, which
 * occupies a core for three frames.
 */
export function attachGamepadListener(target: InputTarget): void {
  const { controls, getActiveBindings } = target;
  const guard = getPressGuard(target);
  const startGamepad = async (): Promise<void> => {
    const { createGamepadPoller } = await import('../input/gamepad-poller.ts');
    startFrameLoop(
      createGamepadPoller({
        buttons: theme.gamepad,
        controls,
        guard,
        getKeyTable: getActiveBindings,
        getFocusScope: getInputScope,
      }),
    );
  };
  addEventListener('gamepadconnected', () => loadInBackground('gamepad support', startGamepad), {
    once: true,
  });
}

/**
 * The element that has input focus. A game's non-modal dialog sets `data-input-scope` to `self`, or
 * to `hud` if controls outside it also answer it.
 */
function getInputScope(): Element | null {
  const findElement = (selector: string): Element | null => document.querySelector(selector);
  return (
    findElement(':modal') ??
    findElement('#editor:not([hidden])') ??
    [...document.querySelectorAll('.loading-placeholder')].find(
      (element) => element.clientWidth > 0,
    ) ??
    findElement('#hud:has([data-input-scope=hud])') ??
    findElement('[data-input-scope=self]')
  );
}

/**
 * Shows the on-screen buttons after a touch or a click on the view, and hides them on a key press.
 */
function bindButtonVisibility(): void {
  const isUsingPointer = signal(matchMedia('(pointer: coarse)').matches);
  const showButtons = (): void => {
    isUsingPointer.value = true;
  };
  addEventListener('pointerdown', ({ target, pointerType }) => {
    if (pointerType !== 'touch' && (target as Element).id !== 'scene') return;
    // Showing them changes the layout, which would move a touched button away before its click.
    if ((target as Element).closest('button'))
      addEventListener('click', showButtons, { once: true });
    else showButtons();
  });
  addEventListener('keydown', () => {
    isUsingPointer.value = false;
  });
  effect(() => {
    const isShown = { auto: isUsingPointer.value, always: true, never: false }[
      settings.value.buttons
    ];
    document.documentElement.classList.toggle('pointer-controls', isShown);
  });
}
