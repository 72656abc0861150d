/** An image's rectangle in an atlas, in pixels. */
export type AtlasRect = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

const ATLAS_WIDTH_PX = 1024;
/** Empty border around each image, which prevents bleeding when the texture is filtered. */
const PADDING_PX = 4;

/** Shelf-packs images into rows, in the key order of `sizes`. */
export function packAtlas<Name extends string>(
  sizes: Record<Name, readonly [width: number, height: number]>,
) {
  let [left, top, bottom] = [0, 0, 0];
  const rects = {} as Record<Name, AtlasRect>;
  for (const name in sizes) {
    const [width, height] = sizes[name];
    if (left + width + 2 * PADDING_PX > ATLAS_WIDTH_PX) [left, top] = [0, bottom];
    rects[name] = { left: left + PADDING_PX, top: top + PADDING_PX, width, height };
    left += width + 2 * PADDING_PX;
    bottom = Math.max(bottom, top + height + 2 * PADDING_PX);
  }
  return { width: ATLAS_WIDTH_PX, height: bottom, rects };
}
