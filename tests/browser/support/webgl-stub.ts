/**
 * Replaces WebGL 2 with a context that accepts every call and draws nothing. The game and three
 * still build and submit each frame, but no shader is compiled and no pixel is rasterized, which in
 * software takes most of a page's CPU time. It runs in the page, so it refers to nothing outside itself.
 */
export function installWebglStub(): void {
  const { prototype } = WebGL2RenderingContext;
  /** The value of every `MAX_*` parameter. */
  const LIMIT = 4096;
  const parameters = {
    [prototype.VERSION]: 'WebGL 2.0',
    // The game then takes the same code paths as with the real software renderer.
    [prototype.RENDERER]: 'software',
    [prototype.SCISSOR_BOX]: [0, 0, 1, 1],
    [prototype.VIEWPORT]: [0, 0, 1, 1],
  };

  function createContext(canvas: HTMLCanvasElement, attributes: WebGLContextAttributes) {
    const context = { canvas };
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value === 'number') context[name] = value;
      if (typeof value === 'function')
        context[name] = name.startsWith('create') ? () => ({}) : () => null;
    }
    return Object.assign(context, {
      getContextAttributes: () => attributes,
      getParameter: (name: GLenum) => parameters[name] ?? LIMIT,
      // Every program links, and has no active uniforms or attributes.
      getProgramParameter: (_: WebGLProgram, name: GLenum) => name === prototype.LINK_STATUS || 0,
      getShaderPrecisionFormat: () => ({ precision: 23 }),
      isContextLost: () => false,
    });
  }

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, attributes) {
    if (type === 'webgl2') return createContext(this, attributes);
    return getContext.call(this, type, attributes);
  };
}

/** Runs in the page. `webglCounts` counts the frames drawn, and the live GPU buffers and textures. */
export function countWebglCalls() {
  const counts = { frames: 0, resources: 0 };
  const changes = {
    flush: ['frames', 1],
    createBuffer: ['resources', 1],
    deleteBuffer: ['resources', -1],
    createTexture: ['resources', 1],
    deleteTexture: ['resources', -1],
  } as const;
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, attributes) {
    const context = getContext.call(this, type, attributes);
    for (const [name, [field, change]] of type === 'webgl2' ? Object.entries(changes) : []) {
      const callOriginal = context[name].bind(context);
      context[name] = (...args) => {
        counts[field] += change;
        return callOriginal(...args);
      };
    }
    return context;
  };
  Object.assign(window, { webglCounts: counts });
}
