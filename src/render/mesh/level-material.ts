import type { IUniform, Texture } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { LitMaterial } from '../shaders/lit-material.ts';
import { MAX_BAKED_LIGHT } from './cell-mesh.ts';

const VARYINGS_GLSL = /* glsl */ `
  varying vec3 uvFog; // uv, fog
  // Per vertex: the light's color and the bump strength.
  // Per pixel: the surface's tint and the factor for its roughness.
  varying vec4 vertexLight;
  #ifdef PER_PIXEL
    varying vec3 eyeToSurface, worldNormal, staticColor, staticDirection;
  #endif
`;

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  ${VARYINGS_GLSL}
  uniform vec3 floorTint;
  uniform float wetness;
  attribute vec4 packedNormal; // normal, ambient occlusion
  attribute vec4 packedData;  // tangent, tangent component of the static light
  attribute vec4 bakedLight;  // square root of the static light, its bitangent component

  void main() {
    vec3 worldPosition = position + modelMatrix[3].xyz;
    vec3 fromEye = worldPosition - cameraPosition;
    gl_Position = projectToClip(fromEye);
    #ifndef SHADOW_PASS
      vec3 normal = packedNormal.xyz, tangent = packedData.xyz;
      vec3 staticLight = bakedLight.rgb * bakedLight.rgb * (${MAX_BAKED_LIGHT}.0 * getFlicker(worldPosition));
      float fogFactor = getFogFactor(worldPosition, fromEye);
      float dryness = clamp(2.2 * worldPosition.y, 0.0, 1.0);
      uvFog = vec3(uv.x, 1.0 - uv.y, exposure - fogFactor);
      // Broad stains hide the texture's repetition, and soot darkens the vaults.
      vec3 waves = abs(fract(worldPosition.xzx * vec3(0.31, 0.37, 0.17) + worldPosition.yyz * vec3(0.43, -0.29, 0.23)) - 0.5);
      float stain = (0.8 + 0.3 * (waves.x + waves.y + waves.z)) * (1.0 - 0.16 * clamp(worldPosition.y - 0.8, 0.0, 1.0));
      vertexLight = vec4(mix(floorTint, vec3(1.0), dryness) * (packedNormal.w * stain * fogFactor), 1.0);

      vec4 handLight = getHandLight(fromEye);
      vec3 handDiffuse = handLightColor * (handLight.w * getDiffuseFactor(dot(handLight.xyz, normal)));
      #ifdef PER_PIXEL
        float cosine = sqrt(max(1.0 - packedData.w * packedData.w - bakedLight.w * bakedLight.w, 0.0));
        vec3 direction = tangent * packedData.w + cross(normal, tangent) * bakedLight.w + normal * cosine;
        #ifndef HIGH_QUALITY
          direction = mix(direction, handLight.xyz, getLightWeight(handDiffuse) / getLightWeight(handDiffuse + staticLight));
          staticLight += handDiffuse;
        #endif
        DominantLight light = addMovingLights(fromEye, normal, staticLight, direction);
        eyeToSurface = fromEye;
        worldNormal = normal;
        staticColor = light.color;
        staticDirection = light.direction;
        vertexLight.a = 1.0 - wetness * (1.0 - 0.4 * dryness);
      #else
        vec3 light = ambientColor * (1.0 + 0.35 * normal.y) + staticLight + handDiffuse + sumMovingLights(fromEye, normal);
        float tangentBias = (staticLight.g * packedData.w + handDiffuse.g * dot(handLight.xyz, tangent)) / light.g;
        vertexLight *= vec4(applyToneMapping(light), 3.4 * tangentBias);
      #endif
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  ${VARYINGS_GLSL}
  uniform sampler2D map, normalMap, detailMap;
  uniform vec3 fogColor;

  void main() {
    vec4 texel = texture(map, uvFog.xy);
    #ifdef PER_PIXEL
      vec3 relief = texture(normalMap, uvFog.xy).rgb;
      float torchVisibility = 1.0;
      #ifdef HIGH_QUALITY
        torchVisibility = getTorchVisibility(eyeToSurface, worldNormal);
        vec3 detail = texture(detailMap, uvFog.xy * vec2(textureSize(map, 0)) / 64.0).rgb - 0.5;
        relief.xy += 0.1 * detail.xy;
        texel.rgb *= 1.0 + 0.3 * detail.z;
      #endif
      vec3 normal = applyBump(worldNormal, eyeToSurface, uvFog.xy, 4.4 * relief.xy - 2.2);
      // Water pools on smooth stone, and leaves moss and mortar matt.
      float roughness = max(relief.z * mix(vertexLight.a, 1.0, relief.z * relief.z * relief.z), 0.22);
      vec3 ambient = ambientColor * (1.0 + 0.85 * normal.y - 0.5 * worldNormal.y);
      Surface surface = Surface(eyeToSurface, normal, texel.rgb * texel.rgb, min(roughness, 1.0), 2.0 - 2.0 * texel.a, ambient, staticColor, staticDirection);
      vec3 color = toDisplayColor(shadeSurface(surface, torchVisibility));
      // MSAA extrapolates varyings past a triangle's edge.
      color *= min(vertexLight.rgb, 1.2);
    #else
      vec3 color = texel.rgb * vertexLight.rgb * (1.0 + vertexLight.a * (texel.a - 0.75));
    #endif
    gl_FragColor = vec4(color + fogColor * uvFog.z, 1.0);
  }
`;

/** At Low, `map` has light baked in and `normalMap` is unused. */
export type SurfaceMapUniforms = Record<'map' | 'normalMap', IUniform<Texture | null>>;

export const createLevelMaterial = (
  lighting: LightingUniforms,
  maps: SurfaceMapUniforms,
  castsShadow: boolean,
): LitMaterial =>
  new LitMaterial({
    name: 'stone',
    vertexShader,
    fragmentShader,
    uniforms: { ...lighting, ...maps },
    castsShadow,
  });
