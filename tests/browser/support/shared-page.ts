import type { Page } from 'playwright-core';
import { afterAll, afterEach } from 'vitest';
import { DEFAULT_VIEWPORT } from './context-pool.ts';
import { startDroppedGame } from './file-transfer.ts';
import { createPage, loadPage, type PageOptions } from './page.ts';
import { setSettings } from './settings.ts';
import { serveMap } from './site-server.ts';

interface SharedPageOptions extends PageOptions {
  /** Places the items of each key dungeon. */
  seed?: number;
}

/** Undoes what a new game does not. */
function resetScreen() {
  document.querySelector<HTMLElement>('#editor:not([hidden]) header [data-command=close]')?.click();
  if (document.querySelector('#overhead'))
    document.querySelector<HTMLElement>('[aria-label="Switch view"]').click();
  // Those of `addStyleTag`.
  for (const style of document.querySelectorAll('style[type]')) style.remove();
  // The next press is then no repeat of the last test's.
  dispatchEvent(new PointerEvent('pointercancel'));
}

/**
 * Returns a function that starts the map or save of `rows` in a page that consecutive tests share,
 * at a tenth of the cost of a page load. It resets the viewport, the settings and the view, but not
 * the saves or the treasure count since start. A test that fails leaves the next a new page.
 */
export function useSharedPage(
  { seed = 1, ...options }: SharedPageOptions = {},
  beforeLoad?: (page: Page) => unknown,
) {
  let shared: Awaited<ReturnType<typeof createPage>> | undefined;
  let isUsedByTest = false;

  async function closePage() {
    const { close } = shared ?? {};
    shared = undefined;
    await close?.();
  }

  afterAll(closePage);
  afterEach(async ({ task }) => {
    const isKept = isUsedByTest && task.result?.state !== 'fail' && shared?.errors.length === 0;
    isUsedByTest = false;
    if (!isKept) await closePage();
  });

  return async (rows: string[]) => {
    isUsedByTest = true;
    if (shared) {
      await shared.page.setViewportSize(options.viewport ?? DEFAULT_VIEWPORT);
      await shared.page.emulateMedia({
        reducedMotion: options.hasMotion ? 'no-preference' : 'reduce',
      });
      await shared.page.evaluate(resetScreen);
      await setSettings(shared.page, options.settings ?? {}, true);
    } else {
      shared = await createPage(options);
      await loadPage(
        shared.page,
        await serveMap(['****', '*$ *', '****'], `?seed=${seed}`),
        beforeLoad,
      );
    }
    await startDroppedGame(shared.page, rows.join('\n'));
    return shared.page;
  };
}
