import {
  Data3DTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  MathUtils,
  RepeatWrapping,
  type Texture,
} from 'three';
import { FIBER_SPECULAR, SCALE_SPECULAR } from '../../../assets/models/format.ts';

const GRAIN_SIZE = 32;
const DETAIL_SIZE = 128;
/** The number of reptile scales along each edge of the texture. */
const SCALE_COUNT = 4;

/**
 * Creates a tiling volume texture, for surfaces that have no texture coordinates. RGB is random, so
 * filtering makes it value noise. Alpha is a pattern of scales.
 */
export function createGrainTexture(): Data3DTexture {
  // A seed restarts the sequence, and a call without one continues it.
  MathUtils.seededRandom(1);
  const jitters = Float32Array.from(
    { length: 3 * SCALE_COUNT ** 3 },
    () => 0.6 * MathUtils.seededRandom() - 0.3,
  );
  const texels = new Uint8Array(4 * GRAIN_SIZE ** 3);
  for (let i = 0; i < GRAIN_SIZE ** 3; i++) {
    const toCellUnits = (texel: number): number =>
      ((Math.floor(texel) % GRAIN_SIZE) * SCALE_COUNT) / GRAIN_SIZE;
    const [x, y, z] = [i, i / GRAIN_SIZE, i / GRAIN_SIZE ** 2];
    for (let channel = 0; channel < 3; channel++)
      texels[4 * i + channel] = 256 * MathUtils.seededRandom();
    texels[4 * i + 3] =
      255 * getScaleHeight(toCellUnits(x), toCellUnits(y), toCellUnits(z), jitters);
  }
  const texture = new Data3DTexture(texels, GRAIN_SIZE, GRAIN_SIZE, GRAIN_SIZE);
  texture.wrapR = RepeatWrapping;
  return configureTiling(texture);
}

/** Creates a tiling image of two octaves of noise, for stone that is too close for its own maps. */
export function createDetailTexture(): DataTexture {
  MathUtils.seededRandom(2);
  const heights = Float32Array.from({ length: DETAIL_SIZE ** 2 }, () => MathUtils.seededRandom());
  const getNoise = (x: number, y: number): number =>
    heights[(y & (DETAIL_SIZE - 1)) * DETAIL_SIZE + (x & (DETAIL_SIZE - 1))] as number;
  const getHeight = (x: number, y: number): number => {
    let sum = 0;
    for (let i = 0; i < 9; i++) sum += getNoise(x + (i % 3), y + Math.floor(i / 3));
    return 0.2 * (sum - 4.5) + 0.3 * (getNoise(x + 1, y + 1) - 0.5);
  };
  const texels = new Uint8ClampedArray(4 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const [x, y] = [i % DETAIL_SIZE, Math.floor(i / DETAIL_SIZE)];
    const height = getHeight(x, y);
    texels[4 * i] = 127.5 + 200 * (height - getHeight(x + 1, y));
    texels[4 * i + 1] = 127.5 + 200 * (height - getHeight(x, y + 1));
    texels[4 * i + 2] = 127.5 + 200 * height;
  }
  return configureTiling(new DataTexture(new Uint8Array(texels.buffer), DETAIL_SIZE, DETAIL_SIZE));
}

function configureTiling<T extends Texture>(texture: T): T {
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** Voronoi cells around a jittered lattice: 0 at a border, rising to 1 inside a cell. */
function getScaleHeight(x: number, y: number, z: number, jitters: Float32Array): number {
  let nearest = Number.POSITIVE_INFINITY;
  let secondNearest = nearest;
  for (let corner = 0; corner < 8; corner++) {
    const cellX = Math.floor(x) + (corner & 1);
    const cellY = Math.floor(y) + ((corner >> 1) & 1);
    const cellZ = Math.floor(z) + (corner >> 2);
    const row = (cellZ % SCALE_COUNT) * SCALE_COUNT + (cellY % SCALE_COUNT);
    const offset = 3 * (row * SCALE_COUNT + (cellX % SCALE_COUNT));
    const distance = Math.sqrt(
      (cellX + (jitters[offset] as number) - x) ** 2 +
        (cellY + (jitters[offset + 1] as number) - y) ** 2 +
        (cellZ + (jitters[offset + 2] as number) - z) ** 2,
    );
    secondNearest = Math.min(secondNearest, Math.max(distance, nearest));
    nearest = Math.min(nearest, distance);
  }
  return Math.min(3.5 * (secondNearest - nearest), 1);
}

/** Normal and albedo detail, for fragment shaders. */
export const GRAIN_GLSL = /* glsl */ `
  uniform highp sampler3D grainMap;

  // Value noise with one lattice point per unit, from -0.5 to 0.5.
  vec4 sampleNoise(vec3 point) {
    return texture(grainMap, point / ${GRAIN_SIZE}.0) - 0.5;
  }

  float getMatchWeight(float a, float b) {
    return 1.0 - smoothstep(0.02, 0.06, abs(a - b));
  }

  // xyz: normal perturbation. w: relative change in albedo. shine selects skin, fibers or scales.
  vec4 sampleGrain(vec3 point, float shine) {
    float fibers = getMatchWeight(shine, ${FIBER_SPECULAR}), scales = getMatchWeight(shine, ${SCALE_SPECULAR});
    vec3 broad = sampleNoise(point * vec3(61.0, 47.0, 53.0)).xyz;
    vec4 fine = sampleNoise(point * (vec3(210.0, 170.0, 190.0) + fibers * vec3(10.0, -140.0, -30.0) + scales * 110.0) + 1.5 * broad);
    vec4 result = vec4(0.2 * broad + 0.42 * fine.xyz, 0.13 * broad.x + (0.2 + 0.45 * fibers) * fine.z);
    return mix(result, vec4(0.3 * broad + 0.1 * fine.xyz, 0.5 * fine.w), scales) * (1.0 - 0.85 * shine * shine);
  }
`;
