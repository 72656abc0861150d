import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * Reads the files of a `?baked` import, keyed by file name. They come from the build's cache, so
 * tests check the shipped bytes, and bake only when a source file has changed.
 */
export function readBakedFiles(urls: Record<string, string>): Record<string, Buffer> {
  return Object.fromEntries(
    Object.values(urls).map((url) => [basename(url), readFileSync(toFilePath(url))]),
  );
}

/** Vite's URLs are relative to the project root, or `/@fs/PATH` for a file outside it. */
function toFilePath(url: string): string {
  const path = decodeURI(url);
  return path.startsWith('/@fs/')
    ? path.slice('/@fs'.length)
    : join(import.meta.dirname, '../..', path);
}

export const getTotalBytes = (files: Record<string, Uint8Array>): number =>
  Object.values(files).reduce((sum, { length }) => sum + length, 0);

export const getGzippedBytes = (files: Record<string, Uint8Array>): number =>
  Object.values(files).reduce((sum, file) => sum + gzipSync(file).length, 0);
