import { signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { formatList } from '../../core/text/format-list.ts';
import { retryFailedLoads, watchFailedLoads } from '../../platform/retry.ts';
import '../styles/load-failure.css';

export const DUNGEON_LIST_LABEL = 'the dungeon list';

/** The labels of the loads that are failing, such as "the editor". */
export const failedLabels = signal<readonly string[]>([]);
const dismissedLabels = signal<readonly string[]>([]);

/** Shows the banner again after Dismiss, when the player asks for something that it lists. */
export function restoreLoadFailure(): void {
  dismissedLabels.value = [];
}

/** Mounts the banner outside the HUD, so that it also shows before the first game and over the editor. */
export function mountLoadFailure(): void {
  const container = Object.assign(document.createElement('div'), { id: 'load-failure' });
  // A modal dialog makes everything outside it inert.
  const attachContainer = (): void => {
    const parent = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
    if (container.parentNode !== parent) parent.append(container);
  };
  const observer = new MutationObserver(attachContainer);
  // A click must not leave the focus on a button, where Enter or Space would press it again.
  container.addEventListener('mousedown', (event) => event.preventDefault());

  watchFailedLoads((labels) => {
    failedLabels.value = labels;
    dismissedLabels.value = dismissedLabels.value.filter((label) => labels.includes(label));
    if (labels.length > 0) {
      render(<LoadFailureBanner />, container);
      attachContainer();
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ['open'],
      });
    } else {
      observer.disconnect();
      render(null, container);
      container.remove();
    }
  });
}

function LoadFailureBanner(): VNode | null {
  const state = useSignal<keyof typeof MESSAGE_BY_STATE>('failed');
  const labels = failedLabels.value;
  if (labels.every((label) => dismissedLabels.value.includes(label))) return null;

  const onRetry = async (): Promise<void> => {
    state.value = 'retrying';
    if (await retryFailedLoads()) state.value = 'failed';
    // Some browsers cache a failed import() until a reload, and a new release deletes old files.
    else state.value = (await isServerReachable()) ? 'needsReload' : 'unreachable';
  };
  const onDismiss = (): void => {
    dismissedLabels.value = labels;
  };
  return (
    <div class="panel error">
      <p role="alert">
        Could not load {formatList(labels)}. {MESSAGE_BY_STATE[state.value]}
      </p>
      <div>
        <button type="button" onClick={onRetry}>
          Retry
        </button>
        {state.value === 'needsReload' && (
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        )}
        <button type="button" onClick={onDismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

/** Without the server, a reload would lose the page. */
function isServerReachable(): Promise<boolean> {
  return fetch('./', { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}

const MESSAGE_BY_STATE = {
  failed: 'Check the connection.',
  retrying: 'Retrying…',
  unreachable: 'The server does not answer.',
  needsReload: 'Reloading the page may help.',
};
