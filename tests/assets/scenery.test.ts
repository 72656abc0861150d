import { basename } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import sceneryUrls from '../../assets/models/scenery/bake.ts?baked';
import { SCENERY_APPEARANCES } from '../../assets/theme/scenery.ts';
import { isSolidScenery } from '../../src/core/world/scenery.ts';
import { loadModel } from '../../src/render/models/load-model.ts';
import { readBakedFiles } from './baked-files.ts';

const files = readBakedFiles(sceneryUrls);
beforeAll(() => {
  vi.stubGlobal('fetch', async (url) => new Response(files[basename(url)]));
});
afterAll(() => vi.unstubAllGlobals());

test.each(Object.keys(SCENERY_APPEARANCES).filter(isSolidScenery))(
  'the %s fits its square and its stated height',
  async (piece) => {
    const { modelUrl, height } = SCENERY_APPEARANCES[piece];
    const { near } = await loadModel(modelUrl);
    near.computeBoundingBox();
    const { min, max } = near.boundingBox;
    expect(Math.max(-min.x, max.x, -min.z, max.z)).toBeLessThan(0.62);
    expect(Math.abs(max.y - height)).toBeLessThan(0.12);
    expect(near.index.count / 3).toBeLessThan(4500);
  },
);
