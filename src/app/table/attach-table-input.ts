import { startFrameLoop } from '../../platform/frame-loop.ts';
import {
  attachGamepadListener,
  attachInputListeners,
  type InputTarget,
} from '../input-listeners.ts';

/** Attaches the game's input devices to one window of a table. */
export function attachTableInput(target: InputTarget): void {
  attachInputListeners(target);
  // Every visible window can read a gamepad, so only the focused one may act on it.
  attachGamepadListener({
    ...target,
    getActiveBindings: () => (document.hasFocus() ? target.getActiveBindings() : []),
  });
  startFrameLoop(() => target.controls.update(performance.now()));
}
