// What the build, the client and the service worker share.

export const WORKER_PATH = 'worker.js';
export const MANIFEST_PATH = 'manifest.json';
/** The `rel` of the page's link to a list of its build's files. */
export const FILE_LIST_REL = 'torchstep-files';
/** Set on the `<html>` element of the cached copy of the page. */
export const CACHED_PAGE_ATTRIBUTE = 'data-stored';

/** Some hosts respond to a missing file with their home page and status 200. */
export const isAssetResponse = ({ ok, headers }: Response): boolean =>
  ok && !headers.get('content-type')?.includes('html');
