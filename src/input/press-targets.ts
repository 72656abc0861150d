const CONTROL_SELECTOR = 'button, a, label, input, textarea, [role=application]';

/** Returns the text that labels `dialog`. A game may reuse one element for successive prompts. */
export function getDialogTitle(dialog: Element | null | undefined): string {
  const id = dialog?.getAttribute('aria-labelledby');
  return (id && document.getElementById(id)?.textContent) || '';
}

/** Identifies the control that contains `element`. A button that changes meaning is another target. */
export function getControlTarget(element: Element): unknown[] {
  const control = element.closest(CONTROL_SELECTOR) ?? element;
  const name =
    control instanceof HTMLButtonElement &&
    (control.dataset.command ?? control.ariaLabel ?? control.textContent);
  return [control, name, getDialogTitle(control.closest('[aria-labelledby]'))];
}

/** Starts recording insertions. The returned getter gives the time of an element's latest one. */
export function trackInsertions(): (element: Element | null) => number {
  const insertionTimes = new WeakMap<Node, number>();
  new MutationObserver((records) => {
    const timeMs = performance.now();
    for (const { addedNodes } of records)
      for (const node of addedNodes) insertionTimes.set(node, timeMs);
  }).observe(document.body, { childList: true, subtree: true });

  return (element) => {
    let timeMs = Number.NEGATIVE_INFINITY;
    let node = element?.closest(CONTROL_SELECTOR) ?? element;
    for (; node; node = node.parentElement)
      timeMs = Math.max(timeMs, insertionTimes.get(node) ?? timeMs);
    return timeMs;
  };
}
