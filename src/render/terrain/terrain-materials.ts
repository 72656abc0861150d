import { type IUniform, ShaderMaterial, type Texture } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { MAX_BAKED_LIGHT } from '../mesh/cell-mesh.ts';
import type { TerrainLayer } from '../mesh/patch.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { LitMaterial } from '../shaders/lit-material.ts';
import { MAX_REFLECTED_LIGHT_COUNT, type ReflectedLights } from './reflected-lights.ts';

type ReflectionUniforms = ReflectedLights['uniforms'] & {
  /** The mirrored room, upside down. Only High samples it. */
  readonly reflectionMap: IUniform<Texture>;
};

/** Returns a vertex shader that runs `body` with `fromEye` and `fogFactor` set. */
const createVertexShader = (declarations: string, body: string): string => /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  ${declarations}
  uniform vec3 fogColor;
  attribute vec4 packedNormal; // normal, depth or intensity
  attribute vec4 bakedLight;  // square root of the static light

  // Returns a smooth displacement of up to 1 on each axis.
  vec2 getSwell(float phase) {
    return sin(position.zx * vec2(2.3, 1.9) + position.xz * 1.1 + phase * vec2(1.0, 0.83));
  }

  vec3 getDiffuseLight(vec3 fromEye) {
    vec3 staticLight = bakedLight.rgb * bakedLight.rgb * ${MAX_BAKED_LIGHT}.0;
    return applyToneMapping(ambientColor + staticLight + 0.6 * handLightColor * getHandLight(fromEye).w + sumMovingLights(fromEye, packedNormal.xyz));
  }

  void main() {
    vec3 fromEye = position - cameraPosition;
    float fogFactor = getFogFactor(position, fromEye);
    gl_Position = projectToClip(fromEye);
    ${body}
  }
`;

const WATER_GLSL = /* glsl */ `
  uniform int reflectedLightCount;
  uniform vec3 reflectedLightPositions[${MAX_REFLECTED_LIGHT_COUNT}], reflectedLightColors[${MAX_REFLECTED_LIGHT_COUNT}];
  varying vec4 rippleUv;
  varying vec3 bodyColor, sheenColor;
  #ifdef PER_PIXEL
    varying vec4 eyeToSurface; // w is the fog factor
    varying vec3 clipPosition;
  #else
    varying vec3 glintColor;
  #endif

  // Returns the lights that a ray meets. The horizontal spread is less, so each is a streak.
  vec3 sumReflectedLights(vec3 fromEye, vec3 ray, vec2 sharpness) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < reflectedLightCount; i++) {
      vec3 error = normalize(reflectedLightPositions[i] - fromEye) - ray;
      float lateral = error.x * ray.z - error.z * ray.x;
      float falloff = 1.0 / (1.0 + sharpness.x * lateral * lateral + sharpness.y * dot(error, error));
      sum += reflectedLightColors[i] * falloff * falloff;
    }
    return sum;
  }
`;

const waterVertexShader = createVertexShader(
  WATER_GLSL,
  /* glsl */ `
    vec3 light = getDiffuseLight(fromEye) * fogFactor;
    vec2 surfaceUv = 0.62 * position.xz + 0.02 * getSwell(1.3 * timeSeconds);
    rippleUv = vec4(surfaceUv + fract(timeSeconds * vec2(0.021, 0.013)), 1.7 * surfaceUv.yx - fract(timeSeconds * vec2(0.034, 0.027)));
    bodyColor = light * mix(vec3(0.2, 0.28, 0.26), vec3(0.06, 0.17, 0.22), packedNormal.w) + fogColor * (exposure - fogFactor);
    // The room's mean color, for a tier that does not draw its reflection.
    sheenColor = light * vec3(0.26, 0.34, 0.4) + vec3(0.04, 0.08, 0.12) * fogFactor;
    #ifdef PER_PIXEL
      eyeToSurface = vec4(fromEye, fogFactor);
      clipPosition = gl_Position.xyw;
    #else
      vec3 ray = normalize(fromEye) * vec3(1.0, -1.0, 1.0);
      sheenColor *= 1.1 - ray.y;
      glintColor = fogFactor * min(sumReflectedLights(fromEye, ray, vec2(70.0, 9.0)), 1.0);
      rippleUv.zw = 1.5 * ray.xz;
    #endif
  `,
);

const waterFragmentShader = /* glsl */ `
  ${WATER_GLSL}
  uniform sampler2D map, reflectionMap;

  void main() {
    vec3 texel = texture(map, rippleUv.xy).rgb;
    #ifdef PER_PIXEL
      vec3 detail = texture(map, rippleUv.zw).rgb;
      vec2 slope = texel.xy + 0.6 * detail.xy - 0.8;
      vec3 ray = reflect(normalize(eyeToSurface.xyz), normalize(vec3(slope.x, 4.5, slope.y)));
      float grazing = clamp(1.0 - ray.y, 0.0, 1.0);
      float fresnel = 0.12 + 0.88 * grazing * grazing;
      #ifdef HIGH_QUALITY
        vec2 screenUv = 0.5 + vec2(0.5, -0.5) * clipPosition.xy / clipPosition.z;
        vec3 reflection = texture(reflectionMap, screenUv + slope * vec2(0.05, 0.1) / (1.0 + 0.6 * clipPosition.z)).rgb;
        reflection = reflection * vec3(1.05, 1.25, 1.35) + 0.2 * sheenColor * fresnel;
        // A flame is far brighter than its display color, so it shows at any angle.
        vec3 glints = 0.5 * max(reflection - 0.6, 0.0);
      #else
        vec3 reflection = sheenColor * (0.35 + fresnel);
        vec3 glints = eyeToSurface.w * sumReflectedLights(eyeToSurface.xyz, ray, vec2(260.0, 60.0));
      #endif
      vec3 color = mix(bodyColor * (0.8 + 0.9 * texel.z * detail.z + 0.3 * texel.z), reflection, fresnel) + glints;
    #else
      // A ripple reflects more where it tilts away from the eye, and a light only at one tilt.
      float tilt = dot(texel.xy - 0.5, rippleUv.zw);
      float glint = max(1.0 - 6.0 * abs(tilt - 0.12), 0.0);
      vec3 color = bodyColor * (0.85 + 0.3 * texel.z) + sheenColor * (0.3 + 0.42 * tilt) + glintColor * glint * glint;
    #endif
    gl_FragColor = vec4(color, 1.0);
  }
`;

const LAVA_GLSL = /* glsl */ `
  varying vec4 flowUv;
  varying vec3 heatFog; // heat factor, heat offset, fog factor
  varying vec3 vertexFog;
`;

const lavaVertexShader = createVertexShader(
  LAVA_GLSL,
  /* glsl */ `
    vec2 surfaceUv = 0.42 * position.xz + 0.016 * getSwell(0.45 * timeSeconds);
    flowUv = vec4(surfaceUv + fract(timeSeconds * vec2(0.011, 0.016)), 0.7 * surfaceUv.yx + fract(timeSeconds * vec2(0.03, 0.022)));
    vec2 pulse = getSwell(0.8 * timeSeconds + 2.0);
    // It glows through the fog, and is hottest against its banks.
    heatFog = vec3(0.92 + 0.2 * pulse.x * pulse.y, 0.04 + 0.3 * (1.0 - packedNormal.w) * (1.0 - packedNormal.w), sqrt(max(fogFactor * exposure, 0.0)));
    vertexFog = fogColor * (exposure - heatFog.z);
  `,
);

const lavaFragmentShader = /* glsl */ `
  ${LAVA_GLSL}
  uniform sampler2D map;

  void main() {
    vec2 texel = texture(map, flowUv.xy).rg;
    float heat = texel.x * heatFog.x + heatFog.y;
    #ifdef PER_PIXEL
      // The melt flows faster than the crust on it.
      heat *= 0.8 + 0.6 * texture(map, flowUv.zw, 2.0).r;
    #endif
    vec3 glow = heat * vec3(1.75, 0.06 + 0.8 * heat, 0.3 * heat * heat * heat);
    gl_FragColor = vec4(min(glow + texel.y * vec3(0.02, 0.1, 0.1), 1.0) * heatFog.z + vertexFog, 1.0);
  }
`;

/** A translucent shell around a vertical axis: falling water with `SPRAY`, or else daylight. */
const SHELL_GLSL = /* glsl */ `
  varying vec4 shellColor;
  varying vec3 streakInput; // uv, cosine to the eye
`;

const shellVertexShader = createVertexShader(
  SHELL_GLSL,
  /* glsl */ `
    float eyeDistance = max(length(fromEye.xz), 1e-4);
    streakInput.z = -dot(packedNormal.xz, fromEye.xz) / eyeDistance;
    #ifdef SPRAY
      shellColor = vec4(vec3(0.5, 0.62, 0.68) * min(getDiffuseLight(fromEye) + 0.3, 1.1), 0.85);
      streakInput.xy = vec2(3.0 * uv.x, 0.22 * uv.y + fract(0.6 * timeSeconds));
    #else
      // Daylight fades before the eye enters it.
      shellColor = vec4(0.62, 0.72, 0.8, 0.0) * smoothstep(0.0, 2.0, eyeDistance);
      streakInput.xy = vec2(uv.x, 0.012 * uv.y + fract(0.008 * timeSeconds));
    #endif
    shellColor *= packedNormal.w * fogFactor;
  `,
);

const shellFragmentShader = /* glsl */ `
  ${SHELL_GLSL}
  uniform sampler2D map;

  void main() {
    vec3 texel = texture(map, streakInput.xy).rgb;
    // The path through a cylinder of haze is shortest at its silhouette.
    float thickness = clamp(streakInput.z, 0.0, 1.0);
    #ifdef SPRAY
      gl_FragColor = shellColor * min(2.0 * thickness, 1.0) * clamp(1.3 * texel.x - 0.3 + 0.6 * texel.z, 0.0, 1.0);
    #else
      gl_FragColor = shellColor * thickness * thickness * (0.15 + 1.1 * texel.x);
    #endif
  }
`;

const SHELL_PARAMETERS = {
  vertexShader: shellVertexShader,
  fragmentShader: shellFragmentShader,
  transparent: true,
  premultipliedAlpha: true,
  depthWrite: false,
};

/** Only water and lava differ by tier. `uniforms` must have the layer's `map`. */
export function createTerrainMaterial(
  layer: TerrainLayer,
  uniforms: LightingUniforms & ReflectionUniforms & { readonly map: IUniform<Texture> },
): ShaderMaterial {
  const common = { name: layer, uniforms };
  switch (layer) {
    case 'water':
      return new LitMaterial({
        ...common,
        vertexShader: waterVertexShader,
        fragmentShader: waterFragmentShader,
      });
    case 'lava':
      return new LitMaterial({
        ...common,
        vertexShader: lavaVertexShader,
        fragmentShader: lavaFragmentShader,
      });
    default:
      return new ShaderMaterial({
        ...common,
        ...SHELL_PARAMETERS,
        defines: { SPRAY: layer === 'spray' },
      });
  }
}
