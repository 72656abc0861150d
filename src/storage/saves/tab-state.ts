// The state that a tab restores after a reload. It is in sessionStorage, so a new tab has none.
import * as v from 'valibot';
import { hashText } from '../../core/serialization/hash-bytes.ts';
import { isLink } from '../../core/serialization/link.ts';
import { createIntegerSchema } from '../../core/serialization/validation.ts';
import { loadJson, saveJson } from '../web-storage.ts';

const TAB_KEY = 'torchstep/tab';

let storageKey: string | undefined;

/**
 * The frames of a page share one sessionStorage, as do the `?map=` pages that a tab visits, so each
 * of those is keyed by the URL that it was loaded with.
 */
function getStorageKey(): string {
  storageKey ??=
    self !== top || new URLSearchParams(location.search).has('map')
      ? `${TAB_KEY} ${getUrlHash()}`
      : TAB_KEY;
  return storageKey;
}

export interface TabState {
  readonly launchId: string | undefined;
  /** The hash of the served map. */
  readonly mapHash: string;
  readonly urlHash: string;
  readonly saveId: string | undefined;
  readonly treasureTotal: number;
  readonly isOverhead: boolean;
  readonly zoom: number;
  readonly isEditing: boolean;
  readonly draftId: string | undefined;
}

/** These field names are frozen. */
const STORED_TAB_STATE_SCHEMA = v.object({
  launch: v.optional(v.string()),
  /** `mapHash` and `urlHash`, separated by a space. */
  request: v.string(),
  run: v.optional(v.string()),
  sinceStart: createIntegerSchema(0),
  isOverhead: v.boolean(),
  zoom: v.number(),
  isEditing: v.optional(v.boolean()),
  draftId: v.optional(v.string()),
});
type StoredTabState = v.InferOutput<typeof STORED_TAB_STATE_SCHEMA>;

function toStoredTabState(state: TabState): StoredTabState {
  return {
    launch: state.launchId,
    request: `${state.mapHash} ${state.urlHash}`,
    run: state.saveId,
    sinceStart: state.treasureTotal,
    isOverhead: state.isOverhead,
    zoom: state.zoom,
    isEditing: state.isEditing,
    draftId: state.draftId,
  };
}

function fromStoredTabState(stored: StoredTabState): TabState {
  const [mapHash = '', urlHash = ''] = stored.request.split(' ');
  return {
    launchId: stored.launch,
    mapHash,
    urlHash,
    saveId: stored.run,
    treasureTotal: stored.sinceStart,
    isOverhead: stored.isOverhead,
    zoom: stored.zoom,
    isEditing: stored.isEditing ?? false,
    draftId: stored.draftId,
  };
}

export function saveTabState(state: TabState): void {
  saveJson('sessionStorage', getStorageKey(), toStoredTabState(state));
}

export function loadTabState(): TabState | undefined {
  const stored = loadJson('sessionStorage', getStorageKey(), STORED_TAB_STATE_SCHEMA);
  return stored && fromStoredTabState(stored);
}

/**
 * Hashes the parts of the URL that select a game. A reload restores the run only if this is
 * unchanged.
 */
export function getUrlHash(): string {
  const gameSelector = location.search + (isLink(location.hash) ? location.hash : '');
  return hashText(gameSelector);
}
