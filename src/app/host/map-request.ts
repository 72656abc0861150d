// `?map=`, which replaces the served map with another file of the same origin.

import { ENVIRONMENT_CHOICES_TEXT, findEnvironment } from '../../core/world/find-environment.ts';
import type { MapFile } from '../../games/game-host.ts';
import { readUrlParameter } from '../../games/read-url-parameter.ts';

/** The file to download as the served map, and how to read it. */
export interface MapRequest extends Pick<MapFile, 'name' | 'legend' | 'environment'> {
  readonly url: string;
}

/** Throws a user-facing error if a parameter in the query of `pageUrl` is invalid. */
export function parseMapRequest(pageUrl: URL): MapRequest {
  const { searchParams: query } = pageUrl;
  const isSameOriginFile = (path: string): boolean => {
    const url = path.trim() ? URL.parse(path, pageUrl) : null;
    // A prefix test also rejects credentials, and a `blob:` URL, which has its creator's origin.
    return !!url?.href.startsWith(`${pageUrl.origin}/`) && !url.pathname.endsWith('/');
  };
  const path = readUrlParameter(query, 'map', 'the path of a file on this site', isSameOriginFile);
  const environmentText = readUrlParameter(
    query,
    'environment',
    ENVIRONMENT_CHOICES_TEXT,
    (text) => findEnvironment(text) !== undefined,
  );
  const { href, pathname } = new URL(path ?? '', pageUrl);
  return {
    url: href,
    name: decodeFileName(pathname.slice(pathname.lastIndexOf('/') + 1)),
    legend: query.get('legend') || undefined,
    environment: environmentText && findEnvironment(environmentText),
  };
}

function decodeFileName(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // The name has a literal percent sign.
    return segment;
  }
}
