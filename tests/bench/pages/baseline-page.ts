import { DataTexture, LinearFilter, SRGBColorSpace, WebGLRenderer } from 'three';

/** Creates a 512² texture with no download and no mipmaps, the cheapest kind to sample. */
export function createPlainTexture() {
  const texels = new Uint8Array(512 * 512 * 4).map((_, i) => (i * 37) ^ (i >> 11));
  const texture = new DataTexture(texels, 512, 512);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.colorSpace = SRGBColorSpace;
  texture.needsUpdate = true;
  return texture;
}

export function createRenderer() {
  const renderer = new WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  return renderer;
}

export function startRenderLoop(renderer: WebGLRenderer, renderFrame: (time: number) => void) {
  renderFrame(0);
  renderer.setAnimationLoop(renderFrame);
}
