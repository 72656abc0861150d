import { expect, test } from 'vitest';
import bakeSounds from '../../assets/sounds/bake.ts';
import soundUrls from '../../assets/sounds/bake.ts?baked';
import { readBakedFiles } from '../assets/baked-files.ts';

// This repeats a whole build step, which takes seconds, so it runs with the tests of the build.
test('baking the sounds again gives the same bytes as the build', async () => {
  const files = readBakedFiles(soundUrls);
  const rebaked = await bakeSounds();
  expect(Object.keys(rebaked).toSorted()).toEqual(Object.keys(files).toSorted());
  expect(Object.keys(files).filter((name) => !files[name].equals(rebaked[name]))).toEqual([]);
});
