import memoize from 'p-memoize';
import {
  ImageBitmapLoader,
  LinearMipmapNearestFilter,
  Texture,
  type TextureParameters,
  type WebGLRenderer,
} from 'three';

/** Memoized by `url`, so that retrying a texture set does not upload its other textures again. */
export const loadTexture = memoize(fetchAndUploadTexture, { cacheKey: ([, url]) => url });

/** Decodes the image off the main thread, and uploads it with its top row at v = 0. */
async function fetchAndUploadTexture(
  renderer: WebGLRenderer,
  url: string,
  parameters: TextureParameters & { premultiplyAlpha?: boolean },
): Promise<Texture> {
  const premultiplyAlpha = parameters.premultiplyAlpha ? 'premultiply' : 'none';
  const bitmap = await new ImageBitmapLoader().setOptions({ premultiplyAlpha }).loadAsync(url);
  const texture = new Texture(bitmap);
  texture.setValues({ minFilter: LinearMipmapNearestFilter, flipY: false, ...parameters });
  texture.needsUpdate = true;
  renderer.initTexture(texture);
  return texture;
}
