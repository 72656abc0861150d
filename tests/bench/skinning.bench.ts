import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../support/browser.ts';
import { ROOT } from '../support/files.ts';
import { serveBaselines } from './baselines.ts';
import { type BenchmarkMetric, createRatioMetric, getMedian } from './metric.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute } from './routes.ts';

const ROUND_COUNT = 7;
const PRESSES_PER_SLICE = 10;
/** The game keeps its own skinning only while that saves a tenth of the frame. */
const MAX_RATIO = 0.9;

/** Alternates between the game's CPU skinning and three's `SkinnedMesh`, in one page. */
export default async function compareSkinning(): Promise<BenchmarkMetric[]> {
  const [modelPath] = globSync(join(ROOT, 'dist/site/assets/dragon-*.glb'));
  const modelUrl = `data:model/gltf-binary;base64,${readFileSync(modelPath, 'base64')}`;
  const [pages, browser] = await Promise.all([serveBaselines(['skinning.html']), launchBrowser()]);
  const { page, measureKeyPresses } = await openProbedPage(
    browser,
    `${pages.url}skinning.html`,
    `window.modelUrl = '${modelUrl}';`,
  );
  async function measureFrameMs(isSkinnedOnCpu: boolean) {
    await page.evaluate(`window.isSkinnedOnCpu = ${isSkinnedOnCpu}`);
    return (await measureKeyPresses(createIdleRoute(PRESSES_PER_SLICE))).mean;
  }
  const [cpuTimes, gpuTimes] = [[], []];
  for (let round = 0; round < ROUND_COUNT; round++) {
    cpuTimes.push(await measureFrameMs(true));
    gpuTimes.push(await measureFrameMs(false));
  }
  await browser.close();
  pages.stop();
  return [
    createRatioMetric(
      'frame, a dragon skinned and culled on the CPU',
      getMedian(cpuTimes),
      getMedian(gpuTimes),
      '× SkinnedMesh',
      MAX_RATIO,
    ),
  ];
}
