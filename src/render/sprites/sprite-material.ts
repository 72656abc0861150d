import { type IUniform, ShaderMaterial } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { SPRITE_SHAPES } from './sprite-renderer.ts';

const SHAPE_DEFINES = Object.fromEntries(
  SPRITE_SHAPES.map((shape, i) => [shape.toUpperCase(), `${i}.0`]),
);

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  attribute vec4 colorStrength;
  attribute vec2 radiusShape;
  attribute vec3 shapeData;
  varying vec2 coord;
  flat varying vec4 colorShape;
  flat varying vec2 params; // age or density, strength

  void main() {
    float shape = radiusShape.y;
    vec3 fromEye = position - cameraPosition;
    vec2 extent = uv * radiusShape.x;
    if (shape == FLAME) extent.x *= 0.5;
    vec3 offset = shape <= RIPPLE ? vec3(extent.x, 0.0, -extent.y) : vec3(extent, 0.0) * mat3(viewMatrix);
    if (shape == STREAK) {
      // Zero for a streak that has no length or points at the eye, where normalize() is undefined.
      vec3 side = cross(shapeData, fromEye);
      offset = shapeData * uv.x + side * (extent.y * inversesqrt(max(dot(side, side), 1e-20)));
    }
    // A glow is moved toward the eye, so that the wall behind it does not clip it.
    float depthScale = shape == GLOW ? max(0.4, 1.0 - radiusShape.x / length(fromEye)) : 1.0;

    float strength = colorStrength.a * getFogFactor(position, fromEye);
    float age = timeSeconds + 7.0 * fract(position.x * 0.37 + position.z * 0.71);
    coord = shape == ATLAS ? shapeData.xy : uv;
    colorShape = vec4(colorStrength.rgb * strength, shape);
    params = vec2(shape == ATLAS ? shapeData.z : age, strength);
    gl_Position = projectToClip((fromEye + offset) * depthScale);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D spriteAtlas;
  varying vec2 coord;
  flat varying vec4 colorShape;
  flat varying vec2 params;

  float getSmoothWave(float phase) {
    float triangleWave = abs(fract(phase) - 0.5) * 2.0;
    return triangleWave * triangleWave * (3.0 - 2.0 * triangleWave) - 0.5;
  }

  vec4 shadeFlame() {
    float age = params.x;
    float height = coord.y * 0.5 + 0.5;
    float x = coord.x + height * (0.6 * getSmoothWave(height * 1.1 - age * 1.9) + 0.34 * getSmoothWave(height * 2.7 - age * 3.7));
    float tip = 0.82 + 0.34 * getSmoothWave(age * 2.3 + x * 1.7);
    // MSAA extrapolates the height past the quad's edge.
    float width = 2.15 * sqrt(max(height, 0.0)) * max(tip - height, 0.0) / tip + 0.001;
    float heat = max(1.0 - x * x / (width * width), 0.0) * max(1.05 - height, 0.0);
    float maxChannel = max(colorShape.r, colorShape.b);
    // The edge is saturated and opaque, or the lit wall behind would wash it out.
    vec3 flameColor = colorShape.rgb * mix(colorShape.rgb / (maxChannel + 0.001), vec3(1.0), 0.55 + 0.45 * heat);
    vec3 core = vec3(0.8, 0.9, 0.62) * maxChannel * heat * (0.3 + heat);
    return vec4(flameColor + core, 0.95 * maxChannel) * min(heat * 6.0, 1.0);
  }

  vec4 shadeAtlasSprite() {
    float texel = texture(spriteAtlas, coord).r, heat = texel * params.y;
    vec3 glow = colorShape.rgb * texel;
    return vec4(glow * (0.4 + 1.2 * glow) + vec3(0.6, 0.6, 0.5) * heat * heat * heat * heat, min(heat * params.x, 1.0));
  }

  vec4 shadeDisc() {
    float disc = max(1.0 - dot(coord, coord), 0.0);
    float edge = colorShape.a == SHADOW ? 2.0 - disc : disc;
    #ifndef SOFT
      if (colorShape.a == GLINT) edge = 1.6 / (1.0 + 260.0 * abs(coord.x * coord.y));
      if (colorShape.a == RIPPLE) edge = 110.0 * max(0.4 - disc, 0.0);
    #endif
    return vec4(colorShape.rgb, colorShape.a == SHADOW ? params.y : 0.0) * (disc * disc * edge);
  }

  void main() {
    gl_FragColor = shadeDisc();
    #ifndef SOFT
      if (colorShape.a == ATLAS) gl_FragColor = shadeAtlasSprite();
      if (colorShape.a == FLAME) gl_FragColor = shadeFlame();
    #endif
  }
`;

/** With premultiplied alpha, one blend mode handles both additive light and shadows. */
export function createSpriteMaterial(
  lightingUniforms: LightingUniforms,
  spriteAtlas: IUniform,
  isSoft: boolean,
): ShaderMaterial {
  return new ShaderMaterial({
    name: isSoft ? 'soft_sprite' : 'sharp_sprite',
    vertexShader,
    fragmentShader,
    defines: { ...SHAPE_DEFINES, SOFT: isSoft },
    uniforms: { ...lightingUniforms, spriteAtlas },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
}
