import { bakeModels } from '../../models/encode.ts';
import { FURNITURE_BUILDERS } from './furniture.ts';

export default () => bakeModels(FURNITURE_BUILDERS, { triangleThreshold: 0, maxError: 0.01 });
