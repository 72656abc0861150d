import { MAX_FINISH_LEVEL } from '../../../assets/models/format.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { LitMaterial } from '../shaders/lit-material.ts';

/** A model whose origin is horizontally closer than this to the torch casts no shadow. */
const HELD_DISTANCE = 0.6;

/** Runs per pixel at High, and otherwise per vertex, since a model's triangles are small. */
const SHADING_GLSL = /* glsl */ `
  varying vec3 vertexColor; // per pixel, only the fog's contribution
  #ifdef HIGH_QUALITY
    varying vec3 baseColor, worldNormal, eyeToSurface, ambientLight, fillColor, fillDirection, restCoord;
    varying vec3 surfaceParams; // shine, glow, fog factor
  #endif

  const vec3 BOUNCE_COLOR = vec3(2.0, 1.55, 1.1);
  const vec3 COOL_RIM_COLOR = vec3(0.35, 0.75, 1.7);
  const vec3 WARM_RIM_COLOR = vec3(7.0, 4.5, 2.5);

  // A procedural environment map: bright streaks between dark bands. localPosition offsets them,
  // so that a streak sweeps across even a flat face as it rotates.
  float sampleEnvironment(vec3 direction, vec3 localPosition) {
    float phase = dot(direction, vec3(0.573, 0.414, 0.239)) + dot(localPosition, vec3(2.07, 1.43, 1.11));
    float triangleWave = abs(fract(phase + 0.75) - 0.5) * 2.0;
    float streak = triangleWave * triangleWave * (3.0 - 2.0 * triangleWave);
    return streak * streak * streak * (0.85 + 0.25 * direction.y);
  }

  // color is in display space, as is the result.
  vec3 shadeModel(vec3 color, vec2 finish, vec3 normal, vec3 fromEye, vec3 ambient, DominantLight fill, vec3 localPosition, float torchVisibility) {
    vec3 albedo = color * color;
    float metalness = finish.x * finish.x;
    Surface surface = Surface(fromEye, normal, albedo, 0.58 - 0.26 * finish.x, metalness, ambient * (0.25 + 0.15 * normal.y), fill.color, fill.direction);
    vec3 radiance = shadeSurface(surface, 0.62 * torchVisibility);

    vec3 viewDirection = fromEye * inversesqrt(max(dot(fromEye, fromEye), 1e-8));
    radiance += albedo * fill.color * (metalness * (0.1 + 0.8 * sampleEnvironment(reflect(viewDirection, normal), localPosition)));
    // Rim light separates a model from the wall behind it. A crevice is dark, which masks it.
    float fresnel = 1.0 - abs(dot(normal, viewDirection));
    float rim = fresnel * fresnel * fresnel * (1.0 - 0.7 * abs(normal.y)) * max(albedo.r, max(albedo.g, albedo.b));
    float rightness = clamp(0.5 + normal.z * viewForward.x - normal.x * viewForward.z, 0.0, 1.0);
    radiance += mix(WARM_RIM_COLOR * ambient, COOL_RIM_COLOR, rightness) * rim;
    return mix(toDisplayColor(radiance), color, finish.y);
  }
`;

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  ${SHADING_GLSL}
  uniform vec3 fogColor;
  attribute vec3 vertexNormal;
  attribute vec4 colorFinish; // color, glow level plus half the shine
  attribute vec4 instancePosition; // position, scale times cos(yaw)
  attribute vec4 instanceLight; // ambient light, scale times sin(yaw)
  attribute vec3 restPosition; // before skinning, so that the grain stays fixed to the surface

  void main() {
    vec2 cosSin = vec2(instancePosition.w, instanceLight.w);
    mat3 instanceRotation = mat3(cosSin.x, 0.0, -cosSin.y, 0.0, length(cosSin), 0.0, cosSin.y, 0.0, cosSin.x);
    vec3 origin = instancePosition.xyz - cameraPosition;
    vec3 fromEye = origin + instanceRotation * position;
    gl_Position = projectToClip(fromEye);

    #ifdef SHADOW_PASS
      // A hand would shadow half the view.
      if (length(origin.xz) < ${HELD_DISTANCE}) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    #else
      vec2 finish = vec2(2.0 * fract(colorFinish.w), floor(colorFinish.w) / ${MAX_FINISH_LEVEL}.0);
      vec3 unitNormal = normalize(instanceRotation * vertexNormal);
      float fogFactor = getFogFactor(instancePosition.xyz, fromEye);
      vertexColor = fogColor * (exposure * (1.0 - fogFactor));
      // The torch is near the eye, where its light looks flat. Light from above and to the left, as
      // if it had bounced off the vault, shows the form.
      vec3 ambient = instanceLight.rgb * instanceLight.rgb;
      vec3 bounceDirection = vec3(0.62 * viewForward.z, 0.7, -0.62 * viewForward.x) - 0.35 * viewForward;
      vec3 bounceLight = ambient + BOUNCE_COLOR / (1.0 + 0.09 * dot(fromEye, fromEye));
      DominantLight fill = addMovingLights(fromEye, unitNormal, bounceLight * getDiffuseFactor(dot(bounceDirection, unitNormal)), bounceDirection);
      #ifdef HIGH_QUALITY
        baseColor = colorFinish.rgb;
        worldNormal = unitNormal;
        eyeToSurface = fromEye;
        ambientLight = ambient;
        fillColor = fill.color;
        fillDirection = fill.direction;
        restCoord = restPosition;
        surfaceParams = vec3(finish, fogFactor);
      #else
        vertexColor += shadeModel(colorFinish.rgb, finish, unitNormal, fromEye, ambient, fill, restPosition, 1.0) * fogFactor;
      #endif
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  #ifdef HIGH_QUALITY
    ${SHADING_GLSL}
  #else
    varying vec3 vertexColor;
  #endif

  void main() {
    gl_FragColor = vec4(vertexColor, 1.0);
    #ifdef HIGH_QUALITY
      // MSAA extrapolates varyings past the edge of a thin triangle.
      vec3 params = clamp(surfaceParams, 0.0, 1.0);
      vec4 grain = sampleGrain(restCoord, params.x) * (1.0 - params.y);
      vec3 smoothNormal = normalize(worldNormal);
      vec3 color = clamp(baseColor, 0.0, 1.0) * (1.0 + grain.w);
      float torchVisibility = getTorchVisibility(eyeToSurface, smoothNormal);
      gl_FragColor.rgb += shadeModel(color, params.xy, normalize(smoothNormal + grain.xyz), eyeToSurface, ambientLight, DominantLight(fillColor, fillDirection), restCoord, torchVisibility) * params.z;
    #endif
  }
`;

/** The material shared by all `ModelInstances`. */
export const createModelMaterial = (lighting: LightingUniforms): LitMaterial =>
  new LitMaterial({
    name: 'model',
    vertexShader,
    fragmentShader,
    uniforms: { ...lighting },
    castsShadow: true,
  });
