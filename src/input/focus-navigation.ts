export type FocusDirection = 'up' | 'down' | 'left' | 'right';

const FOCUSABLE_SELECTOR = 'button:enabled, input:enabled:not([hidden]), textarea, a[href]';
/** The cost of a cross-axis pixel relative to a main-axis pixel, so that focus stays in its row. */
const CROSS_AXIS_WEIGHT = 3;
const SCROLL_STEP_PX = 120;

export function findControls(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE_SELECTOR)].filter((control) =>
    control.checkVisibility(),
  );
}

/** Focuses the nearest control in `direction`, or scrolls `scope` if there is none. */
export function moveFocus(scope: Element, direction: FocusDirection): void {
  const controls = findControls(scope);
  const focused = controls.find((control) => control === document.activeElement);
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const isHorizontal = direction === 'left' || direction === 'right';
  if (
    focused instanceof HTMLInputElement &&
    isHorizontal &&
    ['range', 'number'].includes(focused.type)
  ) {
    focused.stepUp(sign);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }

  const costs = controls.map((candidate) =>
    focused ? getMoveCost(focused, candidate, isHorizontal, sign) : 0,
  );
  const minCost = Math.min(...costs);
  if (Number.isFinite(minCost)) controls[costs.indexOf(minCost)]?.focus({ focusVisible: true });
  else if (!isHorizontal) scope.scrollBy(0, sign * SCROLL_STEP_PX);
}

function getMoveCost(from: Element, to: Element, isHorizontal: boolean, sign: number): number {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const deltaX = b.x + b.width / 2 - (a.x + a.width / 2);
  const deltaY = b.y + b.height / 2 - (a.y + a.height / 2);
  const mainAxisDistance = sign * (isHorizontal ? deltaX : deltaY);
  const crossAxisGap = isHorizontal
    ? Math.max(a.top - b.bottom, b.top - a.bottom)
    : Math.max(a.left - b.right, b.left - a.right);
  // A taller control beside `from` has a higher or lower center, but is neither above nor below it.
  const isSpanning = b.top <= a.top && b.bottom >= a.bottom;
  const isInDirection = isHorizontal
    ? mainAxisDistance > a.width / 2 && crossAxisGap < 0
    : mainAxisDistance > a.height / 2 && !isSpanning;
  return isInDirection
    ? mainAxisDistance + CROSS_AXIS_WEIGHT * Math.max(0, crossAxisGap)
    : Number.POSITIVE_INFINITY;
}
