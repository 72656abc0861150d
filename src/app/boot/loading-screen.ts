// Controls the elements of index.html that show until the first frame. boot.ts inlines this file.

import { requestFocus } from '../../platform/request-focus.ts';

const findElement = <T extends HTMLElement>(selector: string): T | null =>
  document.querySelector<T>(selector);

export function revealLoadingScreen(): void {
  findElement('#loading')?.removeAttribute('hidden');
}

/** Without `fraction`, the progress bar is indeterminate. */
export function showLoadingProgress(text: string, fraction?: number): void {
  const label = findElement('#loading p');
  if (label && label.textContent !== text) label.textContent = text;
  const bar = findElement('#loading progress');
  if (fraction) bar?.setAttribute('value', `${fraction}`);
  else bar?.removeAttribute('value');
}

export function removeLoadingScreen(): void {
  findElement('#loading')?.remove();
}

export function showStartFailure(reason: string): void {
  removeLoadingScreen();
  findElement('#failure p')?.replaceChildren(`Torchstep cannot start. ${reason}`);
  findElement('#failure')?.removeAttribute('hidden');
  requestFocus(findElement('#failure button'));
}

/** Shows a failure with a button that calls `onEditLegend`. Returns a function that hides both. */
export function showLegendFailure(reason: string, onEditLegend: () => void): () => void {
  const button = document.createElement('button');
  button.className = 'edit-legend';
  button.textContent = 'Open it with a legend';
  button.onclick = onEditLegend;
  findElement('#failure p')?.after(button, ' ');
  showStartFailure(reason);
  return () => {
    button.remove();
    findElement('#failure')?.setAttribute('hidden', '');
  };
}
