import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import recordings from '../core/serialization/samples/v1-recordings.json';
import { createTempFile } from '../support/files.ts';
import { dropFile } from './support/file-transfer.ts';
import { expectPose, expectText, launchCli, openPage, pressKeys, runStep } from './support/page.ts';
import { listSaves, openSavesMenu, openTab, reloadPage } from './support/saves.ts';

const SMALL_VIEWPORT = { viewport: { width: 480, height: 360 } };
const MAZE = ['*****', '*$  *', '*** *', '*****'];
const RING = ['*****', '*$ $*', '* *$*', '*   *', '*****'];
const EDITED_RING = RING.with(1, '*$$$*').join('\n');

/** Opens a map whose file the CLI watches. `window.updateCount` counts the page's re-downloads of it. */
async function openWatchedMap(rows = MAZE, args: string[] = []) {
  const file = createTempFile(rows.join('\n'));
  const cli = await launchCli(undefined, [file, ...args]);
  const page = await openPage(cli.url, SMALL_VIEWPORT, (page) =>
    page.addInitScript(`
      window.updateCount = 0;
      WebSocket = class extends WebSocket {
        registering = (window.socket = this);
      };
      const { arrayBuffer } = Response.prototype;
      Response.prototype.arrayBuffer = async function () {
        const buffer = await arrayBuffer.call(this);
        if (window.socket && this.url.endsWith('dungeon.dat')) setTimeout(() => updateCount++);
        return buffer;
      };
    `),
  );
  return { page, file, command: cli };
}

test('saving the map file reloads it in place, and an invalid version keeps the last valid map', async () => {
  const { page, file } = await openWatchedMap();
  await pressKeys(page, 'ArrowUp', 'ArrowLeft');
  // So that the game comes from its save, and not from the file.
  await reloadPage(page);

  writeFileSync(file, '*****\n*$$ *\n*** *\n*****');
  await expectText(page, '#collected', '0 / 2');
  await expectPose(page, '3,2 west');

  writeFileSync(file, '*****\n*$? *\n*** *\n*****');
  await expectText(page, '#notices', 'line 2, column 3');
  await pressKeys(page, 'ArrowUp');
  await expectText(page, '#collected', '1 / 2');

  writeFileSync(file, '*****\n*$$ *\n*** *\n*****');
  await page.waitForSelector('.error', { state: 'detached' });
  await pressKeys(page, 'ArrowUp');
  await expectText(page, '#collected', '2 / 2');
});

test('walled-off treasure is a warning in the page and the terminal, and the corrected map can set a record', async () => {
  const { page, file, command: cli } = await openWatchedMap(['*****', '*$* *', '*** *', '*****']);
  const warning = '1 treasure cannot be reached: (1, 2).';
  await expectText(page, '#notices', warning);
  expect(cli.getOutput()).toContain(`Warning: ${warning}`);

  writeFileSync(file, '*****\n***$*\n*** *\n*****\n');
  await expectText(page, '#notices', 'The file has changed');
  await pressKeys(page, 'ArrowUp', 'q');
  await expectText(page, '#tally', 'Best');
});

test('a file that is saved while another game is shown leaves that game alone, and is loaded on return', async () => {
  const { page, file } = await openWatchedMap();
  async function saveMap(topRow: string) {
    const updateCount = await page.evaluate('updateCount');
    writeFileSync(file, MAZE.with(1, topRow).join('\n'));
    await page.waitForFunction(`updateCount > ${updateCount}`);
  }
  async function toggleEditor() {
    const wasEditing = await page.isVisible('#editor');
    await pressKeys(page, 'k');
    await page.waitForSelector(
      wasEditing ? '#return-to-editor' : '#editor:not([hidden]) #grid canvas',
    );
  }

  await runStep('during a trial walk', async () => {
    await toggleEditor();
    await toggleEditor();
    await saveMap('*$$$*');
    await toggleEditor();
    await pressKeys(page, 'Escape');
    await expectText(page, '#collected', '0 / 3');
  });
  await runStep('under the editor, before a trial walk', async () => {
    await toggleEditor();
    await saveMap('*$$ *');
    await toggleEditor();
    await toggleEditor();
    await pressKeys(page, 'Escape');
    await expectText(page, '#collected', '0 / 2');
  });
  await runStep('under a link, before Back', async () => {
    await page.goto(page.url() + recordings.keys.link);
    await page.waitForSelector('#keys');
    await saveMap('*$  *');
    await page.goBack();
    await page.waitForSelector('#keys', { state: 'detached' });
    await expectText(page, '#collected', '0 / 1');
  });
  await runStep('while a draft is played', async () => {
    await toggleEditor();
    await pressKeys(page, 'g');
    await page.waitForSelector('#return-to-editor');
    await saveMap('*$$$*');
    await pressKeys(page, 'w', 'ArrowLeft', 'w', 'w');
    await expectText(page, '#collected', '1 / 1');
  });
  await runStep('under another map of the same name', async () => {
    await dropFile(page, '****\n*$$*\n** *\n****', basename(file));
    await expectText(page, '#collected', '0 / 2');
    await saveMap('*$  *');
    await pressKeys(page, 'w');
    await expectText(page, '#collected', '1 / 2');
  });
});

test('a file change that alters no square changes nothing, and neither does a reload after it', async () => {
  const dungeon = ['5 1', '1 1', '0 0', '- - D - -'];
  const { page, file } = await openWatchedMap(dungeon, ['--seed', '1']);
  await pressKeys(page, 'w', 'w', 'w', 'w');
  await expectText(page, '#collected', '1 / 1');
  writeFileSync(file, ['My dungeon', '', ...dungeon, '', ''].join('\r\n'));
  await page.waitForFunction('window.updateCount > 0');
  expect(await page.textContent('#notices')).not.toContain('changed');
  await reloadPage(page);
  await pressKeys(page, 's', 's', 's');
  await expectPose(page, '1,0 east');
  await expectText(page, '#collected', '1 / 1');
});

test('a continued run follows the file, even if it began on an earlier version', async () => {
  const { page, file, command: cli } = await openWatchedMap(RING);
  await pressKeys(page, 'w');
  await page.close();
  writeFileSync(file, EDITED_RING);
  await expect.poll(cli.getOutput).toContain('Reloaded');
  const tab = await openTab(page, cli.url);
  await tab.waitForSelector('#continue');
  await pressKeys(tab, 'c');
  await expectText(tab, '#collected', '1 / 4');
  writeFileSync(file, EDITED_RING.replace('*   *', '*$  *'));
  await expectText(tab, '#collected', '1 / 5');
});

test('a run that the edited file would cost treasure continues on its own map, with a notice', async () => {
  const { page, file, command: cli } = await openWatchedMap(RING);
  await pressKeys(page, 'w');
  await page.close();
  writeFileSync(file, RING.with(2, '* * *').join('\n'));
  await expect.poll(cli.getOutput).toContain('Reloaded');
  const tab = await openTab(page, cli.url);
  await tab.click('#continue');
  await expectText(tab, '#notices', 'its own copy of the map');
  await expectText(tab, '#collected', '1 / 3');
});

test('the page follows the file after a dropped connection and a restart, in one save, and does not add to the new launch’s counts', async () => {
  const { page, file, command: cli } = await openWatchedMap(RING);
  await pressKeys(page, 'w');
  await page.waitForFunction('window.socket?.readyState === WebSocket.OPEN');
  await page.evaluate('socket.close()');
  writeFileSync(file, EDITED_RING);
  await expectText(page, '#collected', '1 / 4');
  await expectPose(page, '3,2 north');

  await cli.stop();
  writeFileSync(file, RING.join('\n'));
  const restarted = await launchCli(undefined, [file, '--port', new URL(cli.url).port]);
  await expectText(page, '#collected', '1 / 3');
  const printed = page.waitForEvent('console', (line) => line.text().includes('since start: 2'));
  await pressKeys(page, 'w', 'q');
  await printed;
  expect(restarted.getOutput()).not.toContain('since start');
  await reloadPage(page);
  await expectText(page, '#collected', '2 / 3');
  await expectPose(page, '3,3 north');
  await openSavesMenu(page);
  await expect.poll(() => listSaves(page)).toHaveLength(1);
});
