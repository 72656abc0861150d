import type { Plugin } from 'vite';

/** The one shader chunk that three adds to a `ShaderMaterial`. */
const REQUIRED_SHADER_CHUNK = /colorspace_pars_fragment\.glsl\.js$/;

/**
 * Bundles three.js from its source modules. Its own build is one module, which a bundler cannot
 * split, so every class that lazily loaded code imports would be in the first download.
 */
export function splitThree(): Plugin {
  return {
    name: 'torchstep:split-three',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_, importer) {
        return this.resolve('three/src/Three.js', importer);
      },
    },
    // The game draws none of three's built-in materials, but `WebGLRenderer` imports all their GLSL.
    load: {
      filter: { id: { include: /three\/src\/.+\.glsl\.js$/, exclude: REQUIRED_SHADER_CHUNK } },
      handler: () => `export default ''; export const vertex = '', fragment = '';`,
    },
  };
}
