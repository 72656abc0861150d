// three's own shadow maps need a light in the scene. That changes the cache key of every program,
// so a change of tier would compile the unlit ones again, and its lookup is in world coordinates,
// which lose precision on a large map.
import {
  DepthTexture,
  DoubleSide,
  LessEqualCompare,
  LinearFilter,
  type Material,
  MathUtils,
  Matrix4,
  type Mesh,
  PerspectiveCamera,
  RedFormat,
  type Scene,
  type ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { LitMaterial, LOW_SHADING } from '../shaders/lit-material.ts';

/** The shadow map's size, as a fraction of the square root of the canvas's pixel count. */
const RESOLUTION_FACTOR = 0.7;
const MAX_SHADOW_MAP_SIZE = 1536;
const NEAR_PLANE = 0.12;
/** The torch is too dim to cast a visible shadow beyond this distance. */
const FAR_PLANE = 6;
/** The torch is beside the eye, so it needs a wider frustum to cover what the eye sees. */
const FRUSTUM_MARGIN = 1.3;
const CASTER_LAYER = 1;

export const SHADOW_GLSL = /* glsl */ `
  uniform highp sampler2DShadow torchShadowMap;
  uniform mat4 torchShadowMatrix;

  // Returns the fraction of the held torch's light that reaches a point. Bounce light fills shadows.
  float getTorchVisibility(vec3 fromEye, vec3 normal) {
    vec3 fromTorch = fromEye - handLightOffset;
    // The offset prevents self-shadowing. It grows with distance, as a texel does.
    vec4 clip = torchShadowMatrix * vec4(0.992 * fromTorch + normal * (0.016 * dot(fromTorch, viewForward)), 1.0);
    vec3 point = clip.xyz / max(clip.w, 1e-4), coord = 0.5 + 0.5 * point;
    // The hardware filters each lookup.
    vec3 offset = vec3(0.0011, 0.0007, 0.0);
    float visibility = 0.5 * (texture(torchShadowMap, coord + offset) + texture(torchShadowMap, coord - offset));
    float outside = clamp(max(10.0 * max(abs(point.x), abs(point.y)) - 9.0, clip.w - ${FAR_PLANE - 1}.0), 0.0, 1.0);
    return mix(0.1 + 0.9 * visibility, 1.0, outside);
  }
`;

const rotationMatrix = new Matrix4();

/** Draws the depth of every shadow caster from the held torch. One frustum covers the whole view. */
export class TorchShadowPass {
  private readonly target = new WebGLRenderTarget(1, 1, {
    format: RedFormat,
    depthTexture: Object.assign(new DepthTexture(1, 1), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    }),
  });
  private readonly camera = new PerspectiveCamera();
  private readonly depthMaterials = new Map<LitMaterial, ShaderMaterial>();
  private readonly renderer: WebGLRenderer;
  private readonly lighting: LightingUniforms;

  constructor(renderer: WebGLRenderer, lighting: LightingUniforms) {
    this.renderer = renderer;
    this.lighting = lighting;
    this.camera.layers.set(CASTER_LAYER);
    lighting.torchShadowMap.value = this.target.depthTexture;
  }

  /** Returns a material with the vertex shader of `material`, and `SHADOW_PASS` defined. */
  getDepthMaterial(material: LitMaterial): ShaderMaterial {
    let depthMaterial = this.depthMaterials.get(material);
    if (depthMaterial) return depthMaterial;
    depthMaterial = material.createVariant(LOW_SHADING);
    depthMaterial.setValues({
      name: `${material.name}_depth`,
      defines: { ...depthMaterial.defines, SHADOW_PASS: true },
      fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
      colorWrite: false,
      // The meshes hold only the triangles that face the eye, and some face away from the torch.
      side: DoubleSide,
    });
    this.depthMaterials.set(material, depthMaterial);
    return depthMaterial;
  }

  render(scene: Scene, viewCamera: PerspectiveCamera): void {
    const { renderer, target } = this;
    const { width, height } = renderer.domElement;
    const size = Math.ceil(RESOLUTION_FACTOR * Math.sqrt(width * height));
    const clampedSize = MathUtils.clamp(size, 256, MAX_SHADOW_MAP_SIZE);
    target.setSize(clampedSize, clampedSize);
    this.updateCamera(viewCamera);

    const casters = new Map<Mesh, Material>();
    scene.traverseVisible((object) => {
      const mesh = object as Mesh;
      if (!(mesh.material instanceof LitMaterial && mesh.material.castsShadow)) return;
      casters.set(mesh, mesh.material);
      mesh.material = this.getDepthMaterial(mesh.material);
      mesh.layers.enable(CASTER_LAYER);
    });
    renderer.setRenderTarget(target);
    renderer.render(scene, this.camera);
    for (const [mesh, material] of casters) mesh.material = material;
  }

  releaseTargets(): void {
    this.target.setSize(1, 1);
  }

  private updateCamera({ position, quaternion, projectionMatrix }: PerspectiveCamera): void {
    const { camera, lighting } = this;
    const { elements } = projectionMatrix;
    const halfWidth = (FRUSTUM_MARGIN * NEAR_PLANE) / elements[0];
    const halfHeight = (FRUSTUM_MARGIN * NEAR_PLANE * (1 + Math.abs(elements[9]))) / elements[5];
    camera.position.copy(position).add(lighting.handLightOffset.value);
    camera.quaternion.copy(quaternion);
    camera.updateMatrixWorld();
    camera.projectionMatrix.makePerspective(
      -halfWidth,
      halfWidth,
      halfHeight,
      -halfHeight,
      NEAR_PLANE,
      FAR_PLANE,
    );
    lighting.torchShadowMatrix.value.multiplyMatrices(
      camera.projectionMatrix,
      rotationMatrix.extractRotation(camera.matrixWorldInverse),
    );
  }
}
