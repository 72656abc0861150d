import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAZE, OTHER_MAZE } from '../cli/fake-client.ts';
import { startDevServer } from '../support/dev-server.ts';
import { createTempDirectory } from '../support/files.ts';
import { createContext } from './support/context-pool.ts';

/** More than the six connections that a browser opens to one host. */
const TAB_COUNT = 8;

/** Source text, since the test runner would rewrite an `import()` in a function. */
const CONNECT = `(async () => {
  const { connectToHost } = await import('/src/app/host/host.ts');
  window.host = await connectToHost();
  return host.launch;
})()`;

const createWatchScript = (launch) => `(async () => {
  const { watchLaunch } = await import('/src/app/host/launch-socket.ts');
  window.messages = [];
  watchLaunch(${JSON.stringify(launch)}, {
    onConnect() {},
    onMap: ({ name, bytes }) => messages.push([name, new TextDecoder().decode(bytes)]),
    onMessage: ({ problem }) => problem && messages.push(problem),
  });
})()`;

const QUIT = `(async () => {
  const { startTreasureReporter } = await import('/src/app/host/treasure-reporter.ts');
  const { TreasureCounter } = await import('/src/app/treasure-counter.ts');
  const counter = new TreasureCounter();
  counter.updateRun(1);
  await startTreasureReporter(host, counter).reportQuit();
})()`;

test('every tab is notified of valid and invalid file changes, and can still post its counts', async () => {
  const directory = createTempDirectory({ 'dungeon.dat': MAZE });
  const devServer = await startDevServer(directory);
  const { context, release } = await createContext({});
  onTestFinished(release);
  const tabs = await Promise.all(Array.from({ length: TAB_COUNT }, () => context.newPage()));
  for (const tab of tabs) {
    // The real page without its main script, so that eight games do not render at once.
    await tab.route('**/src/app/main.ts', (route) =>
      route.fulfill({ contentType: 'text/javascript' }),
    );
    await tab.goto(devServer.url);
  }
  // In one tab only, because the host imports hundreds of modules.
  const launch = await tabs[0].evaluate(CONNECT);
  for (const tab of tabs) await tab.evaluate(createWatchScript(launch));
  const getMessages = () => Promise.all(tabs.map((tab) => tab.evaluate('messages')));

  const saved = ['dungeon.dat', OTHER_MAZE];
  writeFileSync(join(directory, 'dungeon.dat'), OTHER_MAZE);
  await expect.poll(getMessages).toEqual(tabs.map(() => [saved]));
  writeFileSync(join(directory, 'dungeon.dat'), '');
  await expect.poll(getMessages).toEqual(tabs.map(() => [saved, expect.stringContaining('empty')]));

  await tabs[0].evaluate(QUIT);
  await expect.poll(devServer.getOutput).toContain('since start: 1');
  // Quitting waits for precaching, which the development server must not have started.
  expect(await tabs[0].evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await tabs[0].evaluate(() => caches.keys())).toEqual([]);
});
