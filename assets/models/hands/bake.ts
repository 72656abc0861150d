import { bakeModels } from '../encode.ts';
import type { LodOptions } from '../levels-of-detail.ts';
import { HAND_BUILDERS } from './builders.ts';

/** The hands are in every frame. At Low and 540 pixels high, `maxError` is just under 2 pixels. */
const HAND_LOD_OPTIONS: LodOptions = { triangleThreshold: 200, maxError: 0.0036 };

export default () => bakeModels(HAND_BUILDERS, HAND_LOD_OPTIONS);
