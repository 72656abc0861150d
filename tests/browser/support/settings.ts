import type { Page } from 'playwright-core';

/** Values by their stored names. */
export type StoredSettings = Record<string, unknown>;

const KEY_PREFIX = 'torchstep:settings:1:';

/** An init script that stores each of `settings`, unless an earlier page has stored another value. */
export const createSettingsScript = (settings: StoredSettings) =>
  Object.entries(settings)
    .map(([name, value]) => `localStorage['${KEY_PREFIX}${name}'] ??= '${JSON.stringify(value)}'`)
    .join(';');

/** Changes `settings` as another tab would. With `resetsOthers`, the others get their defaults. */
export const setSettings = (page: Page, settings: StoredSettings, resetsOthers = false) =>
  page.evaluate(
    ({ prefix, settings, resetsOthers }) => {
      for (const key of Object.keys(localStorage))
        if (resetsOthers && key.startsWith(prefix)) localStorage.removeItem(key);
      for (const [name, value] of Object.entries(settings))
        localStorage.setItem(prefix + name, JSON.stringify(value));
      dispatchEvent(new StorageEvent('storage', { key: prefix }));
    },
    { prefix: KEY_PREFIX, settings, resetsOthers },
  );

export const setQuality = (page: Page, quality: string) => setSettings(page, { quality });
