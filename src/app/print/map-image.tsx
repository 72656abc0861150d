import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type MapPicture, writeSvg } from '../../formats/writers/svg/write-svg.ts';
import { createSvgBlob } from './export-picture.ts';

/** CSS scales the image, so this sets only its intrinsic size. */
const SQUARE_PX = 48;

/** Shows `picture` as an image, which cannot affect the page whatever its text is. */
export function MapImage({
  picture,
  alt,
}: {
  readonly picture: MapPicture;
  readonly alt: string;
}): VNode {
  const url = useMemo(
    () => URL.createObjectURL(createSvgBlob(writeSvg(picture, SQUARE_PX))),
    [picture],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  // A new element, because an image shows its previous source until the next has loaded.
  return <img key={url} src={url} alt={alt} />;
}
