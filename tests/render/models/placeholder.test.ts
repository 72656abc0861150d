import { MeshBasicMaterial } from 'three';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { theme } from '../../../assets/theme.ts';
import { AssetLoader } from '../../../src/render/loading/asset-loader.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { ModelRenderer } from '../../../src/render/models/model-renderer.ts';
import {
  createPlaceholderGeometry,
  DOOR_PLACEHOLDER,
} from '../../../src/render/models/placeholder.ts';
import { SpriteRenderer } from '../../../src/render/sprites/sprite-renderer.ts';

vi.mock('../../../src/render/models/load-model.ts', () => ({ loadModel: vi.fn() }));

const { door, appearances } = theme.graphics;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => void vi.useRealTimers());

/** Returns a function that draws a frame with the model at `url`, and returns the geometries in it. */
function createFrameDrawer(url: string) {
  const models = new ModelRenderer(new MeshBasicMaterial(), new SpriteRenderer());
  new AssetLoader(theme.graphics, { modelRenderer: models });
  models.group.visible = true;
  return () => {
    models.clear();
    models.drawModel(url, { x: 0, y: 0, z: 0, facing: 0, light: [1, 1, 1] });
    return models.group.children
      .map(({ geometry }) => geometry)
      .filter(({ instanceCount }) => instanceCount > 0);
  };
}

test.each([
  ['door', door],
  ...['treasure', 'key', 'gem'].map((name) => [name, appearances[name].modelUrl]),
])('a %s whose model fails to load is drawn as a placeholder until it loads', async (_, url) => {
  vi.mocked(loadModel).mockRejectedValue(new TypeError('Failed to fetch'));
  const drawFrame = createFrameDrawer(url);
  drawFrame();
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(100);
  expect(drawFrame()).toHaveLength(1);

  const near = createPlaceholderGeometry(DOOR_PLACEHOLDER);
  vi.mocked(loadModel).mockResolvedValue({ near, levels: [near] });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(drawFrame().map(({ id }) => id)).toEqual([near.id]);
});

test('a model that is slow to load gets its placeholder after a delay', async () => {
  vi.mocked(loadModel).mockReturnValue(new Promise(() => {}));
  const drawFrame = createFrameDrawer(door);
  drawFrame();
  await vi.advanceTimersByTimeAsync(1000);
  expect(drawFrame()).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(1000);
  expect(drawFrame()).toHaveLength(1);
});
