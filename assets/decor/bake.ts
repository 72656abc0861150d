import sharp from 'sharp';
import { bakeModels } from '../models/encode.ts';
import { DECOR_ATLAS, type DecorImageName } from './atlas.ts';
import { COALS, GRATE_LIGHT, LIGHT_SHAFT, SOFT_DISC } from './images/emissive.ts';
import {
  BARS,
  BLACK_BANNER,
  BLUE_BANNER,
  CHAIN,
  GRATE,
  HOOKS,
  MANACLES,
  RED_BANNER,
  TABLET,
} from './images/manufactured.ts';
import { COBWEB, FISSURE, IVY, PUDDLE, ROOTS, STRAW, TRICKLE } from './images/organic.ts';
import { drawRug } from './images/rug.ts';
import { type SvgImage, toSvgDocument } from './images/svg.ts';
import { DECOR_PROP_BUILDERS } from './props.ts';

const IMAGES: Record<DecorImageName, SvgImage> = {
  'red-banner': RED_BANNER,
  'blue-banner': BLUE_BANNER,
  'black-banner': BLACK_BANNER,
  rug: drawRug(),
  bars: BARS,
  manacles: MANACLES,
  hooks: HOOKS,
  web: COBWEB,
  roots: ROOTS,
  ivy: IVY,
  puddle: PUDDLE,
  straw: STRAW,
  grate: GRATE,
  'grate-light': GRATE_LIGHT,
  'light-shaft': LIGHT_SHAFT,
  'soft-disc': SOFT_DISC,
  trickle: TRICKLE,
  fissure: FISSURE,
  chain: CHAIN,
  coals: COALS,
  tablet: TABLET,
};

export default async function bakeDecor(): Promise<Record<string, Uint8Array>> {
  const { width, height, rects } = DECOR_ATLAS;
  const layers = Object.entries(rects).map(([name, rect]) => ({
    input: Buffer.from(toSvgDocument(IMAGES[name as DecorImageName], rect.width, rect.height)),
    left: rect.left,
    top: rect.top,
  }));
  const atlas = await sharp({ create: { width, height, channels: 4, background: '#0000' } })
    .composite(layers)
    .webp({ quality: 54, alphaQuality: 20, smartSubsample: true, effort: 6 })
    .toBuffer();
  // Every prop gets a far LOD regardless of triangle count, because many can be visible at once.
  return {
    'atlas.webp': atlas,
    ...(await bakeModels(DECOR_PROP_BUILDERS, { triangleThreshold: 0, maxError: 0.01 })),
  };
}
