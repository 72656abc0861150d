import { BoxGeometry, InstancedBufferGeometry, MeshBasicMaterial } from 'three';
import { expect, test, vi } from 'vitest';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { drawCellEntities } from '../../../src/render/entities/cell-entities.ts';
import { ModelRenderer } from '../../../src/render/models/model-renderer.ts';
import { createCrawlDriver, createKeyDungeon } from '../../games/crawl/crawl-fixture.ts';
import { createSceneState } from '../animation/animation-fixture.ts';

vi.mock('../../../src/render/models/load-model.ts', () => ({
  loadModel: () => ({
    levels: [new InstancedBufferGeometry().copy(new BoxGeometry())],
  }),
}));

test('every leaf of a long row of locked doors is drawn', async () => {
  const width = 21;
  const rows = ['-'.repeat(width), 'D'.repeat(width), '@'.padEnd(width, '-')];
  const state = createSceneState(createCrawlDriver(createKeyDungeon(rows.join('\n'))).getView());
  const sprites = { addSprite() {}, addStreak() {} };
  const modelRenderer = new ModelRenderer(new MeshBasicMaterial(), sprites);
  await modelRenderer.preloadModels(['door']);
  const assets = { lighting: DUNGEON_LIGHTING, appearances: {}, door: 'door' };
  const frame = {
    state,
    assets,
    models: modelRenderer,
    sprites,
    eye: { x: 0, y: 0 },
    seconds: 0,
  };
  for (let x = 0; x < width; x++)
    drawCellEntities(frame, { ...state.cells.getCell({ x, y: 1 }), torch: undefined });
  // Four leaves per door, minus the two that would face the walls at the ends.
  expect(modelRenderer.group.children[0].geometry.instanceCount).toBe(4 * width - 2);
});
