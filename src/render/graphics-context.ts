import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from 'three';

export interface GraphicsContext {
  readonly renderer: WebGLRenderer;
  /** The GPU and its driver. WebKit reports "Apple GPU" for every renderer. */
  readonly rendererName: string;
  /** False for a software renderer, where the cost of each pixel matters. */
  readonly hasGpu: boolean;
}

const SOFTWARE_RENDERER_PATTERN = /swiftshader|llvmpipe|software|basic render/i;
const MAX_PIXEL_RATIO = 2;

export const getPixelRatio = (): number => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);

/** Creates a canvas the size of the window. Returns `undefined` if WebGL 2 is unavailable. */
export function createGraphicsContext(): GraphicsContext | undefined {
  const canvas = document.createElement('canvas');
  canvas.width = innerWidth * getPixelRatio();
  canvas.height = innerHeight * getPixelRatio();
  const context = canvas.getContext('webgl2', { antialias: false, alpha: false });
  if (!context) return undefined;
  try {
    return initializeRenderer(canvas, context);
  } catch (error) {
    // Queries return null on a lost context, which three's constructor does not expect.
    if (context.isContextLost()) return undefined;
    throw error;
  }
}

function initializeRenderer(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): GraphicsContext {
  const rendererName = getRendererName(context);
  const hasGpu = !SOFTWARE_RENDERER_PATTERN.test(rendererName);

  // Each material tone-maps its own output, so three converts no color.
  ColorManagement.enabled = false;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.sortObjects = false;
  renderer.debug.checkShaderErrors = import.meta.env.DEV;
  selectFirstProvokingVertex(context);
  canvas.addEventListener('webglcontextrestored', () => selectFirstProvokingVertex(context));
  // Cached now, because a later query would block on every shader that is compiling.
  renderer.capabilities.getMaxAnisotropy();
  return { renderer, rendererName, hasGpu };
}

/**
 * Metal and Direct3D 11 emulate OpenGL's last-vertex convention for `flat` varyings, slowly. Every
 * vertex of a sprite has the same values for them, so the convention does not affect the image.
 */
function selectFirstProvokingVertex(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

function getRendererName(gl: WebGL2RenderingContext): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
}
