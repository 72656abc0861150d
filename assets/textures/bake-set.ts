import { encodeSurface, type SurfaceEncoding } from './encode.ts';
import { createNoiseMaps, type StoneNoiseMaps } from './noise-maps.ts';
import type { ReliefMap } from './relief.ts';

const SURFACES = ['wall', 'floor', 'trim'] as const;

type ReliefGenerators = Record<(typeof SURFACES)[number], (noiseMaps: StoneNoiseMaps) => ReliefMap>;

/** Generates and encodes the textures of one environment. Returns them by file name. */
export async function bakeTextureSet(
  environment: string,
  generators: ReliefGenerators,
  encoding?: SurfaceEncoding,
): Promise<Record<string, Uint8Array>> {
  const noiseMaps = createNoiseMaps();
  // Each image encodes on another thread while the next is generated.
  const encodings = SURFACES.flatMap((surface) =>
    Object.entries(encodeSurface(surface, environment, generators[surface](noiseMaps), encoding)),
  );
  const files: Record<string, Uint8Array> = {};
  for (const [name, bytes] of encodings) files[name] = await bytes;
  return files;
}
