// `npm run test:webkit`: the paths that depend most on the engine, with real WebGL.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import recordings from '../core/serialization/samples/v1-recordings.json' with { type: 'json' };
import { SITE_DIRECTORY, serveDirectory } from '../support/static-server.ts';
import { ensureWebkit, launchWebkit } from './launch-webkit.ts';

const RECORD_ERRORS = `void (window.errors = [],
  addEventListener('error', ({ message }) => errors.push(message)),
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason))))`;

ensureWebkit();
const { sendCommand, evaluate, waitUntil, click, pressKeys } = await launchWebkit();
const server = await serveDirectory(SITE_DIRECTORY);
after(server.stop);
// Software WebGL costs in proportion to the window's area.
await sendCommand('window/rect', { width: 560, height: 420 });

const waitForText = (selector: string, text = '') =>
  waitUntil(`document.querySelector('${selector}')?.textContent.includes('${text}')`);

/** Opens the site at `urlSuffix`, or reloads the page if that is undefined. */
async function loadPage(urlSuffix?: string) {
  if (urlSuffix === undefined) await sendCommand('refresh', {});
  else await sendCommand('url', { url: server.url + urlSuffix });
  await evaluate(RECORD_ERRORS);
  await waitForText('#compass');
}

afterEach(async () => {
  assert.deepEqual(await evaluate('errors'), []);
  // A shader that fails to link switches the game to the overhead view.
  assert.equal(await evaluate(`document.querySelector('#overhead, .error')?.textContent`), null);
});

test('a maze plays, and a reload restores it', async () => {
  await loadPage('');
  await pressKeys('ArrowUp', 'ArrowUp', 'ArrowLeft');
  const hasMoved = `!!document.querySelector('#compass[data-y="3"][data-facing=west]')`;
  await waitUntil(hasMoved);
  await loadPage();
  assert.equal(await evaluate(hasMoved), true);
});

test('the menu opens the campaign, with undo and a hint from the worker', async () => {
  await loadPage('?seed=1');
  await pressKeys('Escape');
  await click('#menu .featured');
  await waitForText('#adventure-title', 'The Writ');
  await pressKeys('w', 'w');
  await waitForText('#turn-count', '2');
  await pressKeys('z');
  await waitForText('#turn-count', '1');
  await pressKeys('i');
  await waitForText('#hint', 'Look at');
});

test('a link opens its castle', async () => {
  await loadPage(recordings.castle.link);
  await waitForText('#panel', 'Who dares');
  await pressKeys('t');
  await waitForText('#sheet', 'turn 2');
});
