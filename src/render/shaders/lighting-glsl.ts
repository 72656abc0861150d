import { ROOM_STRIDE } from '../layout/room-layout.ts';

/** Width and height of the `regionLight` texture, which has one texel for each room of a level. */
export const REGION_GRID_SIZE = 8;
export const MAX_MOVING_LIGHT_COUNT = 6;
/** The fraction of a light that reaches a face turned away from it. It approximates bounce light. */
export const BOUNCE_FRACTION = 0.14;

/** Lighting functions for both vertex and fragment shaders. Vectors are in world space. */
export const LIGHTING_GLSL = /* glsl */ `
  uniform float brightness, saturation;
  uniform vec3 ambientColor, handLightColor, handLightOffset, viewForward, shadowTint;
  // At least 1, for the held flame. The loops test it last, because a software renderer runs the
  // body of a for loop once more, masked, after the condition fails.
  uniform int movingLightCount;
  uniform vec4 movingLightPositions[${MAX_MOVING_LIGHT_COUNT}];
  uniform vec3 movingLightColors[${MAX_MOVING_LIGHT_COUNT}];

  // Returns the direction (xyz) and intensity (w) of the held torch. It is biased forward, or the
  // adjacent walls would be brighter than the passage ahead.
  vec4 getHandLight(vec3 fromEye) {
    vec3 toTorch = handLightOffset - fromEye;
    float distanceSquared = dot(toTorch, toTorch);
    vec3 direction = toTorch * inversesqrt(max(distanceSquared, 1e-8));
    float forward = dot(direction, viewForward);
    forward *= forward;
    return vec4(direction, (0.1 + 0.9 * forward * forward) / (1.0 + (0.4 + 0.03 * distanceSquared) * distanceSquared));
  }

  vec4 getMovingLight(int index, vec3 fromEye) {
    vec3 toLight = movingLightPositions[index].xyz - fromEye;
    float distanceSquared = dot(toLight, toLight);
    float window = max(1.0 - distanceSquared * movingLightPositions[index].w, 0.0);
    return vec4(toLight * inversesqrt(max(distanceSquared, 1e-8)), window * window / (1.0 + 4.0 * distanceSquared));
  }

  float getDiffuseFactor(float cosine) {
    return ${BOUNCE_FRACTION} + ${1 - BOUNCE_FRACTION} * max(cosine, 0.0);
  }

  // The sum of several lights, as one that comes from their mean direction.
  struct DominantLight {
    vec3 color, direction;
  };

  // Weights a light's direction in the mean.
  float getLightWeight(vec3 irradiance) {
    return irradiance.r + irradiance.b + 1e-3;
  }

  // Adds the moving lights to irradiance, which comes from direction. Call it for each vertex.
  DominantLight addMovingLights(vec3 fromEye, vec3 normal, vec3 irradiance, vec3 direction) {
    direction *= getLightWeight(irradiance);
    int i = 0;
    do {
      vec4 light = getMovingLight(i, fromEye);
      vec3 color = movingLightColors[i] * (light.w * getDiffuseFactor(dot(light.xyz, normal)));
      irradiance += color;
      direction += light.xyz * getLightWeight(color);
    } while (++i < movingLightCount);
    direction *= inversesqrt(max(dot(direction, direction), 1e-12));
    return DominantLight(irradiance / getDiffuseFactor(dot(direction, normal)), direction);
  }

  // Returns the diffuse light from all moving lights.
  vec3 sumMovingLights(vec3 fromEye, vec3 normal) {
    vec3 sum = vec3(0.0);
    int i = 0;
    do {
      vec4 light = getMovingLight(i, fromEye);
      sum += movingLightColors[i] * (light.w * getDiffuseFactor(dot(light.xyz, normal)));
    } while (++i < movingLightCount);
    return sum;
  }

  // Converts linear radiance to a display color: the environment's grade, a filmic curve, gamma 2.
  vec3 toDisplayColor(vec3 radiance) {
    vec3 x = max(mix(vec3(dot(radiance, vec3(0.3, 0.55, 0.15))), radiance, saturation), 0.0) * (brightness * brightness);
    // The brightest channel compresses the others in part, or firelit stone would fade to beige.
    vec3 level = 0.55 * x + 0.45 * max(x.r, max(x.g, x.b));
    vec3 color = sqrt(max(x * (level + 0.03) / (level * (0.85 * level + 0.3) + 0.064), 0.0));
    return color + shadowTint * (1.0 - color);
  }

  // Maps linear light to a multiplier for a display-space albedo. It is exact for mid-gray.
  vec3 applyToneMapping(vec3 light) {
    return 2.0 * toDisplayColor(0.25 * light);
  }

  struct Surface {
    vec3 fromEye, normal, albedo;
    float roughness, metalness;
    vec3 ambientLight, staticLight, staticDirection;
  };

  // Returns the diffuse (x) and GGX specular (y) response to a light in the given direction.
  vec2 getReflectance(vec3 normal, vec3 toEye, float roughness, vec3 direction) {
    vec3 halfway = direction + toEye;
    float lengthSquared = max(dot(halfway, halfway), 0.25);
    float alignment = dot(halfway, normal), cosine = dot(direction, normal);
    float alphaSquared = roughness * roughness * roughness * roughness;
    float lobe = 1.0 + min(alignment * alignment / lengthSquared, 1.0) * (alphaSquared - 1.0);
    return vec2(getDiffuseFactor(cosine), max(cosine, 0.0) * alphaSquared / (lobe * lobe * lengthSquared * (roughness + 0.5)));
  }

  // Returns the linear radiance of a surface, whose roughness must be at least 0.1. The torch's
  // shadow also dims the other light, or it would vanish in every room that has a sconce.
  vec3 shadeSurface(Surface surface, float torchVisibility) {
    vec3 toEye = -surface.fromEye * inversesqrt(max(dot(surface.fromEye, surface.fromEye), 1e-8));
    vec2 other = getReflectance(surface.normal, toEye, surface.roughness, surface.staticDirection) * (0.45 + 0.55 * torchVisibility);
    vec3 diffuse = surface.ambientLight + surface.staticLight * other.x, specular = surface.staticLight * other.y;
    #ifndef TORCH_IS_MERGED
      vec4 light = getHandLight(surface.fromEye);
      vec2 hand = getReflectance(surface.normal, toEye, surface.roughness, light.xyz) * (light.w * torchVisibility);
      diffuse += handLightColor * hand.x;
      specular += handLightColor * hand.y;
    #endif
    // A crevice has a dark albedo, which also masks its highlight.
    return surface.albedo * (1.0 - 0.7 * surface.metalness) * diffuse + mix(vec3(min(0.015 + 0.25 * surface.albedo.g, 0.07)), surface.albedo, surface.metalness) * specular;
  }
`;

/** `LIGHTING_GLSL` plus projection, flicker and fog, for vertex shaders only. */
export const LIGHTING_VERTEX_GLSL = /* glsl */ `
  ${LIGHTING_GLSL}
  uniform float timeSeconds, viewDistance, exposure;
  uniform bool hasRegions;
  uniform sampler2D regionLight;

  // Takes a camera-relative position, since world coordinates lose precision on a large map.
  vec4 projectToClip(vec3 fromEye) {
    return projectionMatrix * vec4(mat3(viewMatrix) * fromEye, 1.0);
  }

  float getFlicker(vec3 worldPosition) {
    float phase = timeSeconds * 1.3 + (worldPosition.x + worldPosition.z) * 0.3927;
    float slowWave = abs(fract(phase) - 0.5), fastWave = abs(fract(phase * 3.0 + timeSeconds * 0.9) - 0.5);
    return 0.9 + 0.22 * slowWave + 0.16 * fastWave;
  }

  // Returns the visibility through the fog and the darkness of the region: 1 is fully visible.
  float getFogFactor(vec3 worldPosition, vec3 fromEye) {
    float fogDepth = min(dot(fromEye.xz, fromEye.xz) / (viewDistance * viewDistance), 1.0);
    float fogFactor = exposure * (1.0 - fogDepth * fogDepth) / (1.0 + 1.1 * fogDepth);
    if (!hasRegions) return fogFactor;
    vec2 region = vec2(worldPosition.x, -worldPosition.z) / ${ROOM_STRIDE}.0;
    vec2 smoothedRegion = floor(region) + smoothstep(0.38, 0.62, fract(region));
    return fogFactor * texture(regionLight, (smoothedRegion + 0.5) / ${REGION_GRID_SIZE}.0).r;
  }
`;
