// `UnrealBloomPass` needs half-float targets and, with `OutputPass`, two passes at full resolution
// where this has one. The benchmark's `lit` page measures them.
import {
  AdditiveBlending,
  type Camera,
  type IUniform,
  Mesh,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

/** The height of the first level in pixels. It is fixed, so the glow is the same at any resolution. */
const BASE_LEVEL_HEIGHT = 128;
const LEVEL_COUNT = 4;

const vertexShader = /* glsl */ `
  varying vec2 screenUv;

  void main() {
    screenUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

const blurShader = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 radius;
  uniform float gain;
  varying vec2 screenUv;

  vec3 sampleSource(float x, float y) {
    vec3 color = texture(source, screenUv + radius * vec2(x, y)).rgb;
    #ifdef EXTRACT
      // The tone curve compresses highlights, so only an emitter or a glint comes near 1.
      float excess = max(max(color.r, max(color.g, color.b)) - 0.6, 0.0) / 0.4;
      color *= color * excess * excess;
    #endif
    return color;
  }

  void main() {
    vec3 sum = sampleSource(1.0, 0.4) + sampleSource(-0.4, 1.0) + sampleSource(-1.0, -0.4) + sampleSource(0.4, -1.0);
    gl_FragColor = vec4(0.25 * gain * sum, 1.0);
  }
`;

const compositeShader = /* glsl */ `
  uniform sampler2D source, sceneMap;
  varying vec2 screenUv;

  void main() {
    vec3 color = texelFetch(sceneMap, ivec2(gl_FragCoord.xy), 0).rgb;
    vec2 corner = screenUv - 0.5;
    color *= 1.04 - 0.5 * dot(corner, corner);
    gl_FragColor = vec4(color + texture(source, screenUv).rgb * (1.0 - 0.8 * color), 1.0);
  }
`;

/**
 * Draws the scene with 4× MSAA, and copies it to the canvas with bloom and a vignette. Materials
 * tone-map their own output, so every target has 8 bits a channel: it works on any phone, edges
 * resolve in display space, and no NaN can spread.
 */
export class BloomPass {
  readonly meshes: readonly [extract: Mesh, downsample: Mesh, upsample: Mesh, composite: Mesh];
  private readonly sceneTarget = new WebGLRenderTarget(1, 1, {
    samples: 4,
    resolveDepthBuffer: false,
  });
  private readonly levels = Array.from(
    { length: LEVEL_COUNT },
    () => new WebGLRenderTarget(1, 1, { depthBuffer: false }),
  );
  private readonly uniforms = {
    source: { value: null } as IUniform<Texture | null>,
    sceneMap: { value: this.sceneTarget.texture },
    radius: { value: new Vector2() },
    gain: { value: 1 },
  };
  private readonly renderer: WebGLRenderer;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    const geometry = new PlaneGeometry(2, 2);
    const createMesh = (parameters: ShaderMaterialParameters): Mesh => {
      const { uniforms } = this;
      const material = new ShaderMaterial({
        vertexShader,
        uniforms,
        depthTest: false,
        ...parameters,
      });
      return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
    };
    const blur = { name: 'bloom_blur', fragmentShader: blurShader, transparent: true };
    this.meshes = [
      createMesh({ name: 'bloom_extract', fragmentShader: blurShader, defines: { EXTRACT: true } }),
      createMesh(blur),
      createMesh({ ...blur, blending: AdditiveBlending }),
      createMesh({ name: 'composite', fragmentShader: compositeShader }),
    ];
  }

  render(scene: Scene, camera: Camera): void {
    const { renderer, sceneTarget, levels, uniforms } = this;
    const [extract, downsample, upsample, composite] = this.meshes;
    const { width, height } = renderer.domElement;
    sceneTarget.setSize(width, height);
    const baseHeight = Math.min(BASE_LEVEL_HEIGHT * Math.max(height / width, 1), height);
    levels.forEach((level, index) => {
      const scale = baseHeight / height / 2 ** index;
      level.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    });
    renderer.setRenderTarget(sceneTarget);
    renderer.render(scene, camera);

    let source = sceneTarget;
    /** `radius` is in texels of `target`. */
    const drawPass = (mesh: Mesh, target: WebGLRenderTarget, radius: number, gain: number) => {
      uniforms.source.value = source.texture;
      uniforms.radius.value.set(radius / target.width, radius / target.height);
      uniforms.gain.value = gain;
      renderer.setRenderTarget(target);
      renderer.render(mesh, camera);
      source = target;
    };
    renderer.autoClear = false;
    for (const level of levels)
      if (level === levels[0]) drawPass(extract, level, 0.35, 0.17);
      else drawPass(downsample, level, 0.7, 1.55);
    for (const level of levels.slice(0, -1).reverse()) drawPass(upsample, level, 1.4, 0.9);
    uniforms.source.value = source.texture;
    renderer.setRenderTarget(null);
    renderer.render(composite, camera);
    renderer.autoClear = true;
  }

  releaseTargets(): void {
    for (const target of [this.sceneTarget, ...this.levels]) target.setSize(1, 1);
  }
}
