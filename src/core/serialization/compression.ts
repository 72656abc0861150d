import { base64url, base64urlnopad } from '@scure/base';
import { zlibSync } from 'fflate';
import { createChunkStream } from './chunk-stream.ts';
import { parseSaveJson, SaveFormatError } from './validation.ts';

/** Deflate can expand data 1,000 times, so the inflater receives input in chunks of this size. */
const CHUNK_BYTES = 1024;

/** On the largest maze, level 1 is six times as fast as the default, and its output 11% larger. */
const FAST_LEVEL_MIN_BYTES = 2 ** 20;

/**
 * Encodes `bytes` as zlib (its checksum detects corruption) in base64url. CompressionStream is
 * unsuitable: it is asynchronous, and a move must reach the write-ahead log within its task.
 */
export function compressToBase64(bytes: Uint8Array): string {
  const level = bytes.length < FAST_LEVEL_MIN_BYTES ? 6 : 1;
  // Only the padded encoder uses the browser's native implementation, which is much faster.
  return base64url.encode(zlibSync(bytes, { level })).replaceAll('=', '');
}

/**
 * Throws a SaveFormatError as soon as the output exceeds `maxBytes`. fflate's inflater is
 * unsuitable: it ignores the checksum.
 */
export async function decompressFromBase64(text: string, maxBytes: number): Promise<Uint8Array> {
  let byteCount = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const source = createChunkStream(base64urlnopad.decode(text), CHUNK_BYTES);
    const inflated = source.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limiter);
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch {
    if (byteCount > maxBytes)
      throw new SaveFormatError('too-large', `it unpacks to more than ${maxBytes} bytes`);
    throw new SaveFormatError('damaged', 'its packed data is cut off or altered');
  }
}

export const decompressJson = async (text: string, maxBytes: number): Promise<unknown> =>
  parseSaveJson(new TextDecoder().decode(await decompressFromBase64(text, maxBytes)));
