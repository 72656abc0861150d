import { bakeModels } from './encode.ts';
import { PROP_BUILDERS } from './props.ts';

export default () => bakeModels(PROP_BUILDERS);
