import { effect } from '@preact/signals';
import { loadModule } from '../../platform/retry.ts';
import { settings } from '../../storage/settings/settings.ts';
import { GM_PARAMETER, PLAYERS_PARAMETER } from '../../table/table-urls.ts';
import gmStyles from '../../table/ui/gm/gm-screen.css?inline';
import playersStyles from '../../table/ui/players/players-screen.css?inline';
import tableStyles from '../../table/ui/table.css?inline';

/** Makes this page one of a table's windows. It has no session, and never loads the served map. */
export async function startTable(query: URLSearchParams): Promise<void> {
  const textContent = tableStyles + gmStyles + playersStyles;
  document.head.append(Object.assign(document.createElement('style'), { textContent }));
  effect(() => {
    document.documentElement.dataset.text = settings.value.textSize;
  });
  // A page that Back restores from the cache has missed the other window's messages.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  const root = document.getElementById('hud') as HTMLElement;
  const playersTableId = query.get(PLAYERS_PARAMETER);
  if (playersTableId === null) {
    const { startGmWindow } = await loadModule('the table', () => import('./gm-window.tsx'));
    await startGmWindow(query.get(GM_PARAMETER) ?? '', root);
  } else {
    const { startPlayersWindow } = await loadModule(
      'the table',
      () => import('./players-window.tsx'),
    );
    await startPlayersWindow(playersTableId, root);
  }
}
