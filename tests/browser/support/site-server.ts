import { MAP_PATH } from '../../../src/core/serialization/launch-protocol.ts';
import { SITE_DIRECTORY, serveDirectory } from '../../support/static-server.ts';
import { getWorkerValue } from './worker-values.ts';

const BLANK_PATH = 'blank.html';

/** The worker's static host. Its URL is constant, so the browser's caches serve every test. */
export const getSiteServer = () =>
  getWorkerValue('site server', async () => {
    const server = await serveDirectory(SITE_DIRECTORY);
    const site = {
      url: server.url,
      blankUrl: server.url + BLANK_PATH,
      files: {} as Record<string, string | undefined>,
    };
    server.intercept((path, response) => {
      if (path.startsWith('assets/'))
        response.setHeader('cache-control', 'max-age=3600, immutable');
      if (path === BLANK_PATH) return response.setHeader('content-type', 'text/html').end();
      return site.files[path] !== undefined && response.end(site.files[path]);
    });
    return site;
  });

/** Returns the URL of the site, which serves `files` by their paths until the next call. */
export async function serveFiles(files: Record<string, string | undefined>) {
  const site = await getSiteServer();
  site.files = files;
  return site.url;
}

/**
 * Returns the URL of the site, whose map is `rows`, or the default one, until the next call. A test
 * of the terminal or of a watched file needs `launchCli` instead.
 */
export const serveMap = async (rows?: string[], query = '') =>
  (await serveFiles({ [MAP_PATH]: rows?.join('\n') })) + query;
