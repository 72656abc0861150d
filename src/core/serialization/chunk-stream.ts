export function createChunkStream(
  bytes: Uint8Array,
  chunkBytes: number,
): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.slice(offset, offset + chunkBytes));
      else controller.close();
      offset += chunkBytes;
    },
  });
}
