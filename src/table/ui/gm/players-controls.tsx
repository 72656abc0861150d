import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/components/icon.tsx';
import type { GmModel } from '../../gm-model.ts';
import type { DisplayOptions } from '../../rules/table-state.ts';
import { getPlayersUrl } from '../../table-urls.ts';

/**
 * `noopener` withholds this window and its session storage, and lets the browser give the players'
 * window its own process. It also hides whether the pop-up was blocked.
 */
const WINDOW_FEATURES = 'noopener,popup,width=1280,height=720';

/** Opens the players' window, and sets what it shows. */
export function PlayersControls({ model }: { readonly model: GmModel }): VNode {
  const { host } = model;
  host.revision.value;
  const { display, handout } = host.table;
  const windowIds = host.playersWindowIds.value;
  /** The value of `windowIds` when the button was pressed. Any new window replaces that object. */
  const requestedAt = useSignal<unknown>(undefined);
  const url = getPlayersUrl(host.id);
  const onOpen = (): void => {
    window.open(url, '_blank', WINDOW_FEATURES);
    requestedAt.value = windowIds;
  };
  const renderToggle = (label: string, option: keyof DisplayOptions): VNode => (
    <button
      type="button"
      aria-pressed={display[option]}
      onClick={() =>
        model.applyCommand({ type: 'set-display', display: { [option]: !display[option] } })
      }
    >
      {label}
    </button>
  );
  const onCompose = (): void => {
    model.dialog.value = 'handout';
  };
  return (
    <section id="players-controls" aria-label="The players’ window">
      <div role="status">
        {requestedAt.value === windowIds ? (
          <p>
            Opening… If no window appears, the browser has blocked it.{' '}
            <a href={url} target="_blank" rel="noopener">
              Open it in a tab
            </a>
            , and drag that to the television.
          </p>
        ) : windowIds.size > 0 ? (
          <header>
            <h2>The players’ window is open</h2>
            <button type="button" onClick={onOpen}>
              Open another
            </button>
          </header>
        ) : (
          <button type="button" class="primary" onClick={onOpen}>
            <Icon icon="first-person" /> Open the players’ window
          </button>
        )}
      </div>
      <div class="actions">
        {renderToggle('Show their map', 'isMapShown')}
        {renderToggle('Hide HUD', 'isHudHidden')}
        <button type="button" onClick={onCompose}>
          Show a note…
        </button>
      </div>
      {handout && (
        <header class="handout-status">
          <p>
            <span class="muted">Showing</span> {handout.title || handout.text}
          </p>
          <button
            type="button"
            onClick={() => model.applyCommand({ type: 'set-handout', handout: undefined })}
          >
            Take down
          </button>
        </header>
      )}
    </section>
  );
}
