import { findCommand, type KeyBinding } from './keyboard.ts';
import { getControlTarget, getDialogTitle, trackInsertions } from './press-targets.ts';
import { type InputPress, isSameTarget, RepeatFilter } from './repeat-filter.ts';

/** A press of a key or a gamepad button. */
export interface ButtonPress {
  readonly source: string;
  readonly timeMs: number;
  readonly command: string | undefined;
  /** The control that it would activate. */
  readonly control?: Element;
  readonly isAutoRepeat?: boolean;
}

interface PressGuardOptions {
  getKeyTable(): readonly KeyBinding<string>[];
  /** The dialog or panel that has the input, if any. */
  getScope(): Element | null;
  /** Whether the result of the last press is still animating. */
  isAnimating(): boolean;
}

/** A pointer press whose click has not arrived yet. */
interface PendingPress {
  readonly press: InputPress;
  readonly isAccepted: boolean;
  readonly handledAtMs: number;
}

const ACTIVATION_KEYS = ['Enter', ' '];

/**
 * Stops a repeated press from acting on whatever has replaced its target, anywhere in the page.
 * Key and pointer events are filtered on the window in the capture phase, so create it before other
 * listeners are added there. A gamepad has no events: its poller calls `acceptButton`.
 */
export class PressGuard {
  private readonly options: PressGuardOptions;
  private readonly filter: RepeatFilter;
  private readonly getInsertionTime = trackInsertions();
  private pending: PendingPress | undefined;

  constructor(options: PressGuardOptions) {
    this.options = options;
    this.filter = new RepeatFilter(options.isAnimating);
    addEventListener('keydown', this.onKeyDown, true);
    addEventListener('pointerdown', this.onPointerDown, true);
    addEventListener('mousedown', this.onMouseDown, true);
    addEventListener('touchstart', this.onTouchStart, { capture: true, passive: false });
    addEventListener('click', this.onClick, true);
    // The press became a scroll, and activated nothing.
    addEventListener('pointercancel', () => this.filter.clear(), true);
  }

  /** Records `press`, and returns whether it should take effect. */
  acceptButton({ command, control, ...press }: ButtonPress): boolean {
    // Closing a dialog loses nothing, so the key that opened it can close it at once.
    if (command === 'close' && !press.isAutoRepeat) this.filter.clear();
    const scope = this.options.getScope();
    return this.filter.acceptPress({
      ...press,
      command: control ? undefined : command,
      target: [command, getDialogTitle(scope), ...(control ? getControlTarget(control) : [])],
      targetShownAtMs: this.getInsertionTime(control ?? scope),
    });
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, code, target } = event;
    const isActivation = ACTIVATION_KEYS.includes(key) && target instanceof HTMLButtonElement;
    const isAccepted = this.acceptButton({
      source: code || key,
      timeMs: event.timeStamp,
      command: findCommand(this.options.getKeyTable(), event),
      control: isActivation ? target : undefined,
      isAutoRepeat: event.repeat,
    });
    if (!isAccepted) cancelEvent(event);
  };

  private readonly onPointerDown = (event: PointerEvent): void => {
    const { x, y, target: element } = event;
    if (!(element instanceof Element)) return;
    const target = getControlTarget(element);
    const press: InputPress = {
      source: `pointer ${event.button}`,
      timeMs: event.timeStamp,
      position: { x, y },
      target,
      targetShownAtMs: this.getInsertionTime(element),
      isTargetInPlace() {
        const current = document.elementFromPoint(x, y);
        return current !== null && isSameTarget(getControlTarget(current), target);
      },
    };
    const isAccepted = this.filter.acceptPress(press);
    this.pending = { press, isAccepted, handledAtMs: performance.now() };
    if (!isAccepted) cancelEvent(event);
  };

  /** Sliders and the focus respond to `mousedown`. */
  private readonly onMouseDown = (event: MouseEvent): void => {
    if (this.isFromRejectedPress(event)) cancelEvent(event);
  };

  /** A slider follows a touch from `touchstart`, before any mouse event. */
  private readonly onTouchStart = (event: TouchEvent): void => {
    if (event.target instanceof HTMLInputElement && this.isFromRejectedPress(event))
      cancelEvent(event);
  };

  private readonly onClick = (event: MouseEvent): void => {
    // A click by a key or a gamepad has no `detail`, and has been filtered already.
    if (event.detail === 0) return;
    if (this.isFromRejectedPress(event)) cancelEvent(event);
    this.pending = undefined;
    this.filter.recordRelease(event.timeStamp);
  };

  /** A touch's mouse events go to what is under it when it lifts, which may have changed since. */
  private isFromRejectedPress({ target }: Event): boolean {
    const { pending } = this;
    if (!pending || !(target instanceof Element)) return false;
    const { press, isAccepted, handledAtMs } = pending;
    if (!isAccepted) return true;
    if (isSameTarget(getControlTarget(target), press.target)) return false;
    return this.getInsertionTime(target) > handledAtMs || !press.isTargetInPlace?.();
  }
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
