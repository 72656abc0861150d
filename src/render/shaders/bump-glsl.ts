export const BUMP_GLSL = /* glsl */ `
  // Tilts normal by slope along the directions in which uv increases. These come from screen-space
  // derivatives, so any texture mapping works, mirrored or rotated.
  vec3 applyBump(vec3 normal, vec3 fromEye, vec2 uv, vec2 slope) {
    vec3 alongX = cross(dFdy(fromEye), normal), alongY = cross(normal, dFdx(fromEye));
    vec2 uvDx = dFdx(uv), uvDy = dFdy(uv);
    vec3 tangent = alongX * uvDx.x + alongY * uvDy.x, bitangent = alongX * uvDx.y + alongY * uvDy.y;
    slope *= inversesqrt(max(vec2(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
    vec3 tilted = normal + tangent * slope.x + bitangent * slope.y;
    return tilted * inversesqrt(max(dot(tilted, tilted), 1e-8));
  }
`;
