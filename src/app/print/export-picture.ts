import { type MapPicture, writeSvg } from '../../formats/writers/svg/write-svg.ts';

/** Desktop browsers allow a canvas of 16,384 pixels a side. The area bounds it to 400 MB. */
const MAX_PNG_SIDE_PX = 16_384;
const MAX_PNG_PIXEL_COUNT = 100_000_000;

export const createSvgBlob = (svg: string): Blob => new Blob([svg], { type: 'image/svg+xml' });

/** Returns the largest size up to `squarePx` at which `picture` fits a canvas, or 0 for none. */
export function getPngSquarePx({ columnCount, rowCount }: MapPicture, squarePx: number): number {
  const sideLimit = MAX_PNG_SIDE_PX / Math.max(columnCount, rowCount);
  const areaLimit = Math.sqrt(MAX_PNG_PIXEL_COUNT / (columnCount * rowCount));
  return Math.floor(Math.min(squarePx, sideLimit, areaLimit));
}

/** Resolves to undefined if this device has a lower limit for a canvas, or too little memory. */
export async function renderPng(picture: MapPicture, squarePx: number): Promise<Blob | undefined> {
  const url = URL.createObjectURL(createSvgBlob(writeSvg(picture, squarePx)));
  const canvas = document.createElement('canvas');
  try {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    canvas.width = picture.columnCount * squarePx;
    canvas.height = picture.rowCount * squarePx;
    // The hint selects a software canvas, which no GPU's texture size limits.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.drawImage(image, 0, 0);
    // A canvas that is too large may stay transparent without any error.
    if (!context?.getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data[3]) return undefined;
    return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))) ?? undefined;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(url);
    // Frees the pixels at once.
    canvas.width = 0;
  }
}
