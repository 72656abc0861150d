import { expect, test, vi } from 'vitest';
import { packSetup } from '../../../src/core/serialization/packed-setup.ts';
import { crawlCodec, updateSetup } from '../../../src/games/crawl/codec/crawl-codec.ts';
import { applyMapEdit, createRun, getInitialSetup } from '../../../src/games/crawl/create-run.ts';
import { createRunDriver } from '../../core/serialization/run-fixture.ts';
import { editWorld, loadBundledDungeon } from './crawl-fixture.ts';

const WORLD = loadBundledDungeon('d0.txt');
const OPTIONS = { title: 'A test', seed: 3 };

test('an edit prepares the layout of a reset, which equals that of a new run', () => {
  const driver = createRunDriver(createRun(WORLD, OPTIONS).run);
  for (const move of ['north', 'east', 'south', 'west']) driver.applyAction(move);
  const editedWorld = editWorld(WORLD, { gemCount: WORLD.gemCount + 1 });
  const { run } = applyMapEdit(driver.run, editedWorld);
  const initialSetup = getInitialSetup(run);
  const expectedSetup = createRun(editedWorld, OPTIONS).run.setup;

  expect(initialSetup.grid).toBe(run.setup.initialLayout.grid);
  expect(initialSetup.placement.rooms.labels).toBe(run.setup.placement.rooms.labels);
  expect(initialSetup).toEqual(expectedSetup);
  expect(packSetup(crawlCodec, initialSetup)).toEqual(packSetup(crawlCodec, expectedSetup));
});

test('a change of environment does not pack the map again', () => {
  const { setup } = createRun(WORLD, OPTIONS).run;
  const expected = packSetup(crawlCodec, { ...setup, environment: 'forge' });
  packSetup(crawlCodec, setup);
  using encodeSetup = vi.spyOn(crawlCodec, 'encodeSetup');

  expect(packSetup(crawlCodec, updateSetup(setup, { environment: 'forge' }))).toEqual(expected);
  expect(encodeSetup).not.toHaveBeenCalled();
});
