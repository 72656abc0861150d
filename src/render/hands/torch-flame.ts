import {
  DataTexture,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RepeatWrapping,
  ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import { hashCell } from '../layout/cell-layout.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';

const NOISE_SIZE = 32;
/** Half the flame's width, as a fraction of its height. */
const HALF_WIDTH_RATIO = 0.235;

const vertexShader = /* glsl */ `
  uniform vec4 baseHeight; // the base in view space, and the height
  uniform vec3 motion; // lean, opacity, seconds
  varying vec2 coord;

  void main() {
    coord = vec2(2.0 * uv.x - 1.0, uv.y);
    vec2 offset = vec2(${HALF_WIDTH_RATIO} * coord.x + motion.x * uv.y * uv.y, uv.y) * baseHeight.w;
    gl_Position = projectionMatrix * vec4(baseHeight.xy + offset, baseHeight.z, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D noise;
  uniform vec3 motion;
  uniform float exposure;
  varying vec2 coord;

  // Value noise. Easing the coordinate hides the creases of bilinear filtering.
  vec2 sampleNoise(vec2 point) {
    vec2 t = fract(point);
    return texture(noise, (floor(point) + t * t * (3.0 - 2.0 * t) + 0.5) / ${NOISE_SIZE}.0).rg - 0.5;
  }

  void main() {
    float x = coord.x, y = coord.y, seconds = motion.z;
    // Three octaves rise at different speeds, and each displaces the next.
    vec2 coarse = sampleNoise(vec2(1.1 * x, 3.4 * y - 4.0 * seconds));
    x += 0.9 * y * coarse.x;
    vec2 medium = sampleNoise(vec2(3.8 * x + 7.0, 5.0 * y - 8.0 * seconds + 1.5 * coarse.y));
    x += 0.3 * y * medium.y;
    float fine = sampleNoise(vec2(9.0 * x + 15.0, 9.0 * y - 14.0 * seconds + 2.0 * medium.x)).x;

    float halfWidth = 0.8 - 0.48 * y, base = max(1.0 - 4.2 * y, 0.0);
    float body = 1.0 - x * x / (halfWidth * halfWidth) - base * base;
    float turbulence = (0.85 * medium.x + 0.42 * fine + 0.4 * coarse.y) * (0.34 + y);
    float heat = clamp(body * (1.1 - 0.5 * y) - 0.72 * y + turbulence, 0.0, 1.0);
    heat *= clamp(5.0 * body, 0.0, 1.0) * clamp(7.0 - 7.0 * y, 0.0, 1.0);
    // The base is thin, so that the torch's cage shows through it.
    float opacity = min(4.0 * heat, 1.0) * (1.0 - base) * motion.y * exposure;
    vec3 color = vec3(1.0, 0.17 + heat * (1.1 - 0.3 * heat), 0.02 + 0.7 * heat * heat * heat);
    gl_FragColor = vec4(color, 0.5 + 0.45 * heat) * opacity;
  }
`;

function createNoiseTexture(): DataTexture {
  const texels = Uint8Array.from(
    { length: 4 * NOISE_SIZE ** 2 },
    (_, index) => 256 * hashCell({ x: index, y: index >> 7 }, 1),
  );
  return Object.assign(new DataTexture(texels, NOISE_SIZE, NOISE_SIZE), {
    ...{ magFilter: LinearFilter, minFilter: LinearFilter },
    ...{ wrapS: RepeatWrapping, wrapT: RepeatWrapping },
    needsUpdate: true,
  });
}

/** The flame of the held torch. It is too near for a `flame` sprite, whose outline is plain. */
export class TorchFlame {
  readonly mesh: Mesh;
  private readonly baseHeight = { value: new Vector4() };
  private readonly motion = { value: new Vector3() };

  constructor({ exposure }: Pick<LightingUniforms, 'exposure'>) {
    const { baseHeight, motion } = this;
    const material = new ShaderMaterial({
      name: 'torch_flame',
      vertexShader,
      fragmentShader,
      uniforms: { baseHeight, motion, exposure, noise: { value: createNoiseTexture() } },
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh = new Mesh(new PlaneGeometry(1, 1, 1, 3), material);
    this.mesh.frustumCulled = false;
  }

  /** `base` is in view space. `lean` moves the tip to the right, by a fraction of `height`. */
  update(base: Vector3, height: number, lean: number, opacity: number, seconds: number): void {
    this.baseHeight.value.set(base.x, base.y, base.z, height);
    // Every octave repeats with this period, and a small time keeps its precision.
    this.motion.value.set(lean, opacity, seconds % NOISE_SIZE);
  }
}
