import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { retryFailedLoads } from '../../platform/retry.ts';
import { failedLabels, restoreLoadFailure } from '../screens/load-failure.tsx';
import { preloadComponents } from './lazy-component.tsx';

/**
 * Render it directly after a lazy screen. It starts the load at once, and is visible until the
 * screen is.
 */
export function LoadingPlaceholder({ onCancel }: { onCancel(): void }): VNode {
  const elementRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    preloadComponents();
    // CSS hides the placeholder once the screen has rendered.
    if (failedLabels.peek().length === 0 || !elementRef.current?.clientWidth) return;
    restoreLoadFailure();
    retryFailedLoads();
  }, []);
  return (
    <div ref={elementRef} class="panel notice loading-placeholder" role="status">
      <strong>{failedLabels.value.length > 0 ? 'Not loaded yet' : 'Loading…'}</strong>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
