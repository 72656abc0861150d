import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../hud-model.ts';
import { Icon } from './icon.tsx';
import { IconButton } from './icon-button.tsx';

const BASE_DURATION_MS = 2400;
const DURATION_PER_CHARACTER_MS = 45;

interface NoticesProps {
  readonly notice: Signal<Notice | undefined>;
  /** Shown inside a `victory` notice. */
  readonly results?: ComponentChildren;
}

export function Notices({ notice, results }: NoticesProps): VNode {
  const currentNotice = notice.value;
  const onDismiss = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    if (!currentNotice || currentNotice.kind === 'error' || currentNotice.kind === 'progress')
      return undefined;
    const characterCount = [currentNotice.text, ...(currentNotice.details ?? [])].join('').length;
    const timer = setTimeout(
      // The cleanup waits for a paint, so this can fire after another notice has replaced this one.
      () => notice.peek() === currentNotice && onDismiss(),
      BASE_DURATION_MS + DURATION_PER_CHARACTER_MS * characterCount,
    );
    return () => clearTimeout(timer);
  }, [currentNotice]);

  return (
    <div id="notices" role="status">
      {currentNotice && (
        <div key={currentNotice.text} class={`panel notice ${currentNotice.kind}`}>
          <div>
            <strong>{currentNotice.text}</strong>
            {currentNotice.details?.map((line) => (
              <p key={line}>{line}</p>
            ))}
            {currentNotice.onEditLegend && (
              <button type="button" class="edit-legend" onClick={currentNotice.onEditLegend}>
                <Icon icon="map" />{' '}
                {currentNotice.kind === 'error' ? 'Open it with a legend' : 'Change the legend'}
              </button>
            )}
            {currentNotice.kind === 'victory' && results}
            {currentNotice.kind === 'progress' && (
              <div class="progress-bar" role="progressbar" aria-label="Working" />
            )}
          </div>
          {currentNotice.kind === 'error' && (
            <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
          )}
        </div>
      )}
    </div>
  );
}
