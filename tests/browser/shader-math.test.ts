import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUMP_GLSL } from '../../src/render/shaders/bump-glsl.ts';
import { LIGHTING_GLSL } from '../../src/render/shaders/lighting-glsl.ts';
import { createPage } from './support/page.ts';

const SAMPLE_COUNT = 1100;

let shared: Awaited<ReturnType<typeof createPage>>;
beforeAll(async () => {
  shared = await createPage({ hasRealWebgl: true });
});
afterAll(() => shared.close());

/** Evaluates a GLSL float `expression` in a fragment shader, for each `index` below SAMPLE_COUNT. */
async function evaluateGlsl(declarations: string, expression: string): Promise<number[]> {
  const vertexSource = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;
  const fragmentSource = `#version 300 es
    precision highp float;
    precision highp int;
    out float result;
    ${declarations}
    void main() {
      float index = floor(gl_FragCoord.x);
      result = ${expression};
    }`;
  return shared.page.evaluate(
    ([sources, width]) => {
      const gl = new OffscreenCanvas(width, 1).getContext('webgl2');
      gl.getExtension('EXT_color_buffer_float');
      const program = gl.createProgram();
      for (const [index, type] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, sources[index]);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
          throw new Error(gl.getShaderInfoLog(shader));
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.R32F, width, 1);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, buffer);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const pixels = new Float32Array(4 * width);
      gl.readPixels(0, 0, width, 1, gl.RGBA, gl.FLOAT, pixels);
      return [...pixels].filter((_, index) => index % 4 === 0);
    },
    [[vertexSource, fragmentSource], SAMPLE_COUNT],
  );
}

const LIGHTING_SOURCE = LIGHTING_GLSL.replace(
  'uniform float brightness, saturation;',
  'float brightness = 1.0, saturation = 1.1;',
);

test('tone mapping gives black, not NaN, for light that is extrapolated below zero', async () => {
  const values = await evaluateGlsl(
    LIGHTING_SOURCE,
    'applyToneMapping(vec3(0.001 * (1.0 - index))).r',
  );
  expect(values[0]).toBeGreaterThan(0);
  expect(new Set(values.slice(2))).toEqual(new Set([0]));
});

test('the tone curve rises with the light, and reaches white', async () => {
  const values = await evaluateGlsl(LIGHTING_SOURCE, 'toDisplayColor(vec3(0.004 * index)).g');
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.at(-1)).toBeCloseTo(1, 0.5);
});

test('reflectance is finite for opposed directions and for a normal that is too long', async () => {
  const direction = 'vec3(sin(0.01 * index), 0.0, cos(0.01 * index))';
  const values = await evaluateGlsl(
    LIGHTING_SOURCE,
    `getReflectance(vec3(0.0, 0.0, 1.5), vec3(0.0, 0.0, -1.0), 0.2, ${direction}).y +
      getReflectance(vec3(0.0, 0.0, 1.5), ${direction}, 0.2, ${direction}).y`,
  );
  expect(values.filter((value) => !(value >= 0 && value < 1000))).toEqual([]);
  expect(values[0]).toBeGreaterThan(1);
});

test('a bump follows a mirrored texture, and leaves the normal of a degenerate one', async () => {
  const evaluateTilt = (uv: string) =>
    evaluateGlsl(
      BUMP_GLSL,
      `applyBump(vec3(0.0, 0.0, 1.0), vec3(0.001 * gl_FragCoord.xy, -1.0), ${uv}, vec2(1.0, 0.0)).x`,
    );
  expect((await evaluateTilt('0.001 * gl_FragCoord.xy'))[0]).toBeCloseTo(Math.SQRT1_2);
  expect((await evaluateTilt('-0.001 * gl_FragCoord.xy'))[0]).toBeCloseTo(-Math.SQRT1_2);
  expect((await evaluateTilt('vec2(0.5)')).every((tilt) => tilt === 0)).toBe(true);
});
