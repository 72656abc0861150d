import { batch, effect, type Signal, untracked } from '@preact/signals';
import type { MovementInput } from '../../input/movement-input.ts';
import type { FirstPersonView } from '../../render/first-person-view.ts';
import type { GraphicsFailure } from '../../render/quality/graphics-monitor.ts';
import type { HudModel, Notice } from '../../ui/hud-model.ts';

export type ViewFailure = GraphicsFailure | 'no-webgl';

interface FallbackTarget extends Pick<HudModel, 'isOverhead' | 'notice'> {
  readonly viewFailure: Signal<ViewFailure | undefined>;
  readonly controls: MovementInput;
  switchView(): void;
}

const FAILURE_NOTICES: Record<ViewFailure, Notice> = {
  'no-webgl': {
    kind: 'error',
    text: 'This browser could not start WebGL',
    details: ['The first-person view needs it, so you are playing in the overhead view.'],
  },
  'context-lost': {
    kind: 'error',
    text: 'The browser has stopped WebGL',
    details: [
      'You are playing in the overhead view until it returns. Reloading the page may help.',
    ],
  },
  'link-failed': {
    kind: 'error',
    text: 'This device could not compile a shader',
    details: ['You are playing in the overhead view. Another Quality, in Settings, may work.'],
  },
};

const RECOVERY_NOTICE: Notice = {
  kind: 'info',
  text: 'The first-person view is available again',
  details: ['Switch view to return to it.'],
};

function mergeNotices(first: Notice, { text, details = [] }: Notice): Notice {
  return { ...first, details: [...(first.details ?? []), `${text}: ${details.join(' ')}`] };
}

/** Forces the overhead view while `view` is undefined or cannot render, and shows the reason. */
export function attachViewFallback(
  session: FallbackTarget,
  view: FirstPersonView | undefined,
): void {
  const { isOverhead, notice, viewFailure } = session;

  function showFallback(failure: ViewFailure): void {
    if (!isOverhead.value) {
      // A held key has another meaning in the overhead view.
      session.controls.releaseAllInputs();
      session.switchView();
    }
    notice.value = FAILURE_NOTICES[failure];
  }

  function setFailure(failure: ViewFailure | undefined): void {
    batch(() => {
      if (failure) showFallback(failure);
      // The view does not switch back automatically, because the movement keys differ between
      // views.
      else if (viewFailure.value) notice.value = RECOVERY_NOTICE;
      viewFailure.value = failure;
    });
  }

  if (view) view.setFailureListener(setFailure);
  else {
    const startupNotice = notice.value;
    setFailure('no-webgl');
    if (startupNotice) notice.value = mergeNotices(FAILURE_NOTICES['no-webgl'], startupNotice);
  }
  // The view key, a restored tab and the editor can each select the first-person view.
  effect(() => {
    if (isOverhead.value) return;
    untracked(() => {
      if (viewFailure.value) showFallback(viewFailure.value);
      else if (notice.value === RECOVERY_NOTICE) notice.value = undefined;
    });
  });
}
