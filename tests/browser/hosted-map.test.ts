import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory } from '../support/files.ts';
import { serveDirectory } from '../support/static-server.ts';
import { expectPose, expectText, openPage } from './support/page.ts';
import { serveFiles } from './support/site-server.ts';

/** Play starts at (`width`, 1), facing north. */
function createRoom(width) {
  const rows = ['*'.repeat(width), '$'.padEnd(width), ' '.repeat(width), '*'.repeat(width)];
  return rows.map((row) => `*${row}*\n`).join('');
}

test('?map= survives a reload, follows a replaced file, and explains a missing one', async () => {
  const files = { 'mazes/a.txt': createRoom(6), 'home.txt': '<!DOCTYPE html><p>Home' };
  const url = await serveFiles(files);
  const page = await openPage(`${url}?map=mazes/a.txt`);
  await page.keyboard.press('ArrowUp');
  await expectPose(page, '6,2 north');
  await page.reload();
  await expectPose(page, '6,2 north');

  files['mazes/a.txt'] = createRoom(9);
  await page.reload();
  await expectPose(page, '9,1 north');

  await page.goto(`${url}?map=b.txt`);
  await expectText(page, '#failure', 'b.txt could not be loaded: the server answered 404');
  await page.goto(`${url}?map=home.txt`);
  await expectText(page, '#failure', 'the server sent a web page instead');
});

test('each frame of a course page takes keys once clicked, and keeps its own run', async () => {
  const url = await serveFiles({ 'a.txt': createRoom(6), 'b.txt': createRoom(9) });
  const directory = createTempDirectory();
  const frames = ['a', 'b'].map(
    (name) => `<iframe src="${url}?map=${name}.txt" width="390" height="400"></iframe>`,
  );
  writeFileSync(join(directory, 'index.html'), `${frames.join('')}<p style="height: 200vh">`);
  const course = await serveDirectory(directory);
  onTestFinished(course.stop);
  const page = await openPage(`${url}?map=a.txt`, { viewport: { width: 900, height: 450 } });
  await page.goto(course.url);
  const getFrame = (index) => page.locator('iframe').nth(index).contentFrame();

  for (const index of [0, 1]) await getFrame(index).locator('#compass').waitFor();
  await page.keyboard.press('ArrowUp');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');

  for (const [index, expectedPose] of ['6,2 north', '9,2 north'].entries()) {
    await getFrame(index).locator('#scene').click();
    for (const key of ['ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
    await expectPose(getFrame(index), expectedPose);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.reload();
  await expectPose(getFrame(0), '6,2 north');
  await expectPose(getFrame(1), '9,2 north');
});
