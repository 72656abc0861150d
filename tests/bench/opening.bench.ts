import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import { serveBaselines } from './baselines.ts';
import { generateCityRows, generateMazeRows } from './mazes.ts';
import { type BenchmarkMetric, createRatioMetric, getMedian } from './metric.ts';
import { openProbedPage } from './probe.ts';

export const ROUND_COUNT = 15;

async function measureGzippedKilobytes(urls: string[]) {
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

export default async function measureStartup(): Promise<BenchmarkMetric[]> {
  const [baselines, browser] = await Promise.all([serveBaselines(), launchBrowser()]);
  const maps = [
    [],
    [createTempFile(generateMazeRows(1025).join('\n'))],
    [createTempFile(generateCityRows(1024).join('\n'))],
  ];
  const servers = await Promise.all(maps.map((args) => startCli(args)));
  const urls = [`${baselines.url}floor.html`, ...servers.map(({ url }) => url)];

  const times = urls.map((): number[] => []);
  let downloadedKilobytes = 0;
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [i, url] of urls.entries()) {
      const { page, firstFrameMs, getInitialRequestUrls, waitForNetworkIdle } =
        await openProbedPage(browser, url);
      times[i].push(firstFrameMs);
      if (round === 0 && url === servers[0].url) {
        // Resource Timing lists a request only after it has ended.
        await waitForNetworkIdle();
        downloadedKilobytes = await measureGzippedKilobytes([
          ...new Set(await getInitialRequestUrls()),
        ]);
      }
      await page.close();
    }
  }
  await Promise.all([browser.close(), baselines.stop(), ...servers.map(({ stop }) => stop())]);

  const [floor, shipped, maze, city] = times.map(getMedian);
  return [
    createRatioMetric('first playable frame, shipped maze', shipped, floor, '× floor page', 1.5),
    {
      name: 'downloaded before that frame, gzipped',
      value: downloadedKilobytes,
      unit: 'kB',
      limit: 300,
    },
    createRatioMetric('first playable frame, 1025×1025 maze', maze, shipped, '× shipped maze', 1.5),
    createRatioMetric('first playable frame, 1024×1024 city', city, shipped, '× shipped maze', 1.5),
  ];
}
