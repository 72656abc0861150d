import { render } from 'preact';

/** Creates a root outside the HUD, for a dialog that can open over any screen. */
export const createDialogRoot = (): HTMLElement =>
  document.body.appendChild(document.createElement('div'));

export function removeDialogRoot(root: HTMLElement): void {
  // Unlike removal, this restores the focus.
  root.querySelector('dialog')?.close();
  render(null, root);
  root.remove();
}
