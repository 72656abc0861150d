// The legends that the user has chosen for served maps, by file name.
import * as v from 'valibot';
import { loadJson, saveJson, tryOrUndefined } from './web-storage.ts';

/** These field names are frozen. */
const STORED_LEGEND_SCHEMA = v.object({
  legend: v.string(),
  /** The CLI launch and the content of the file when the legend was last used. */
  launchId: v.optional(v.string()),
  mapHash: v.string(),
});
type StoredLegend = v.InferOutput<typeof STORED_LEGEND_SCHEMA>;

/** Includes the site's directory, since several copies of the site may share a host. */
const getKey = (fileName: string): string =>
  `torchstep:legend:1:${new URL('./', location.href).pathname}${fileName}`;

export function loadLegend(fileName: string): StoredLegend | undefined {
  return loadJson('localStorage', getKey(fileName), STORED_LEGEND_SCHEMA);
}

export function saveLegend(fileName: string, stored: StoredLegend): void {
  saveJson('localStorage', getKey(fileName), stored);
}

export function deleteLegend(fileName: string): void {
  tryOrUndefined(() => localStorage.removeItem(getKey(fileName)));
}
