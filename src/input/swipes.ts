import type { Move } from '../core/engine/moves.ts';
import type { CommandSink } from './keyboard.ts';

const MIN_SWIPE_DISTANCE_PX = 32;

function getSwipeMove(deltaX: number, deltaY: number): Move | undefined {
  if (Math.hypot(deltaX, deltaY) < MIN_SWIPE_DISTANCE_PX) return undefined;
  if (Math.abs(deltaY) > Math.abs(deltaX)) return deltaY < 0 ? 'forward' : 'back';
  return deltaX < 0 ? 'turn-left' : 'turn-right';
}

/**
 * Makes one move per swipe on `selector`, as soon as its direction is known, if `isAllowed` permits
 * it.
 */
export function listenForSwipes(
  selector: string,
  controls: CommandSink<string>,
  isAllowed: (move: Move) => boolean,
): void {
  let startEvent: PointerEvent | undefined;
  addEventListener('pointerdown', (event) => {
    const isOnView = event.target instanceof Element && event.target.matches(selector);
    startEvent = isOnView && event.button === 0 ? event : undefined;
  });
  // A context menu receives the pointerup, and the next mouse movement would complete a swipe.
  for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
    addEventListener(type, () => {
      startEvent = undefined;
    });
  }
  addEventListener('pointermove', ({ x, y, pointerId }) => {
    const move =
      startEvent?.pointerId === pointerId && getSwipeMove(x - startEvent.x, y - startEvent.y);
    if (!move) return;
    startEvent = undefined;
    if (!isAllowed(move)) return;
    controls.pressCommand(move, 'swipe');
    controls.releaseInput('swipe');
  });
}
