import type { Texture } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { MAX_BAKED_LIGHT } from '../mesh/cell-mesh.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { LitMaterial } from '../shaders/lit-material.ts';

const VARYINGS_GLSL = /* glsl */ `
  varying vec4 vertexColor;
  #ifdef BLENDED
    varying vec2 atlasUv;
    #ifdef HIGH_QUALITY
      varying vec3 eyeToSurface, worldNormal, shadowRatio; // the color in shadow over the color in light
    #endif
  #elif defined(HIGH_QUALITY)
    varying vec3 eyeToSurface, worldNormal, staticColor;
    varying vec4 baseColor; // color, emissive fraction
    varying vec4 grainInput; // position, shine
  #endif
`;

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  ${VARYINGS_GLSL}
  uniform vec3 fogColor;
  attribute vec4 packedNormal; // normal, opacity
  attribute vec4 packedData;  // color, emissive fraction
  attribute vec4 bakedLight;  // square root of the static light

  void main() {
    vec3 fromEye = position - cameraPosition;
    vec4 handLight = getHandLight(fromEye);
    float flicker = getFlicker(position);
    vec3 staticLight = bakedLight.rgb * bakedLight.rgb * (${MAX_BAKED_LIGHT}.0 * flicker);
    staticLight += sumMovingLights(fromEye, packedNormal.xyz);
    vec3 otherLight = ambientColor + staticLight;
    vec3 handDiffuse = handLightColor * (handLight.w * getDiffuseFactor(dot(handLight.xyz, packedNormal.xyz)));
    vec3 shade = mix(applyToneMapping(otherLight + handDiffuse), vec3(flicker), packedData.w);
    vec3 color = packedData.rgb * shade;
    float fogFactor = getFogFactor(position, fromEye);
    gl_Position = projectToClip(fromEye);

    #ifdef BLENDED
      // A light shaft fades out at grazing angles and near the camera, and is then clipped.
      if (packedNormal.w == 0.0 && packedNormal.y == 0.0) {
        float planeDistance = -dot(packedNormal.xyz, fromEye);
        fogFactor *= smoothstep(0.4, 1.1, planeDistance) * planeDistance / max(length(fromEye.xz), 1e-4);
        if (planeDistance < 0.4) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
      }
      // Water reflects more at grazing angles, in streaks that move with the camera.
      if (packedNormal.w > 0.0 && packedNormal.w < 1.0) {
        vec3 viewDirection = normalize(fromEye);
        // atan(0, 0), directly below the eye, is undefined.
        float azimuth = viewDirection.xz == vec2(0.0) ? 0.0 : atan(viewDirection.x, viewDirection.z);
        float streak = 0.5 + 0.5 * cos(17.0 * azimuth + position.x + position.z);
        color *= (1.0 + viewDirection.y) * (0.15 + 1.25 * streak * streak);
      }
      vertexColor = vec4(color, packedNormal.w) * fogFactor;
      atlasUv = uv;
      #ifdef HIGH_QUALITY
        eyeToSurface = fromEye;
        worldNormal = packedNormal.xyz;
        shadowRatio = mix(applyToneMapping(otherLight), vec3(flicker), packedData.w) / max(shade, 1e-3);
      #endif
    #else
      float occlusion = mix(min(0.62 + 3.0 * position.y, 1.0) * (0.86 + 0.14 * packedNormal.y), 1.0, packedData.w);
      vertexColor = vec4(fogColor * (exposure - fogFactor), occlusion * fogFactor);
      #ifdef HIGH_QUALITY
        eyeToSurface = fromEye;
        worldNormal = packedNormal.xyz;
        staticColor = staticLight;
        baseColor = vec4(packedData.rgb * mix(1.0, flicker, packedData.w), packedData.w);
        grainInput = vec4(position, uv.x);
      #else
        vertexColor = vec4(vertexColor.rgb + color * vertexColor.a, 1.0);
      #endif
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  ${VARYINGS_GLSL}
  uniform sampler2D atlas;

  void main() {
    gl_FragColor = vertexColor;
    #ifdef BLENDED
      gl_FragColor *= texture(atlas, atlasUv);
      #ifdef HIGH_QUALITY
        gl_FragColor.rgb *= mix(shadowRatio, vec3(1.0), sqrt(max(getTorchVisibility(eyeToSurface, worldNormal), 0.0)));
      #endif
    #elif defined(HIGH_QUALITY)
      // MSAA extrapolates varyings past the edge of a thin triangle.
      vec4 base = clamp(baseColor, 0.0, 1.0);
      float shine = clamp(grainInput.w, 0.0, 1.0);
      vec4 grain = sampleGrain(grainInput.xyz, shine) * (1.0 - base.a);
      vec3 smoothNormal = normalize(worldNormal), color = base.rgb * (1.0 + grain.w);
      Surface surface = Surface(eyeToSurface, normalize(smoothNormal + grain.xyz), color * color, 0.7 - 0.35 * shine, 0.7 * shine * shine, ambientColor, staticColor, normalize(smoothNormal + vec3(0.0, 0.6, 0.0)));
      color = mix(toDisplayColor(shadeSurface(surface, getTorchVisibility(eyeToSurface, smoothNormal))), color, base.a);
      gl_FragColor = vec4(vertexColor.rgb + color * min(vertexColor.a, 1.0), 1.0);
    #endif
  }
`;

/** At High it has the same grain as the models. */
export const createSolidDecorMaterial = (lighting: LightingUniforms): LitMaterial =>
  new LitMaterial({
    name: 'solid_decor',
    vertexShader,
    fragmentShader,
    uniforms: { ...lighting },
    castsShadow: true,
  });

/** `atlas` has premultiplied alpha, so one blend mode draws cloth, shadows and additive light. */
export const createTransparentDecorMaterial = (
  lighting: LightingUniforms,
  atlas: Texture,
): LitMaterial =>
  new LitMaterial({
    name: 'transparent_decor',
    vertexShader,
    fragmentShader,
    defines: { BLENDED: true },
    uniforms: { ...lighting, atlas: { value: atlas } },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
