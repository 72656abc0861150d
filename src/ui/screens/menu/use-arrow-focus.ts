import { useEffect } from 'preact/hooks';
import { type FocusDirection, moveFocus } from '../../../input/focus-navigation.ts';

const DIRECTIONS_BY_KEY: Readonly<Record<string, FocusDirection>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Makes the arrow keys move the focus among the buttons of the open dialog, as a D-pad does. */
export function useArrowFocus(): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = DIRECTIONS_BY_KEY[event.key];
      const dialog = event.target instanceof HTMLButtonElement && event.target.closest(':modal');
      if (!direction || !dialog || event.altKey || event.metaKey) return;
      event.preventDefault();
      moveFocus(dialog, direction);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
