/**
 * Focuses `element`, unless the game is in a frame that the user has not entered: that would take
 * the keys from the surrounding page, and scroll it to the frame.
 */
export function requestFocus(element: HTMLElement | null | undefined): void {
  if (self === top || document.hasFocus()) element?.focus();
}
