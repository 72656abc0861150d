import { expect, test } from 'vitest';
import { findAxeViolations } from './support/axe.ts';
import { expectPose, expectText, launchCli, openPage, pressKeys } from './support/page.ts';
import { openPlayersWindow, startTableFromMenu } from './support/table.ts';

const ADVENTURE = [
  'torchstep: adventure',
  'title: The Vault',
  'floors:',
  "  - map: ['......']",
  '    entities:',
  '      - { kind: start, at: [0, 0], facing: east }',
  '      - { kind: spikes, at: [1, 0], name: Scythe }',
  '      - { kind: door, at: [2, 0], key: round }',
  '      - { kind: room, at: [3, 0], east: 2, label: "1", gm: "<b>A mimic</b>" }',
  '      - { kind: exit, at: [5, 0] }',
];

test('two windows share a table, through a reload of each and a duplicated tab', async () => {
  const { url } = await launchCli(ADVENTURE);
  const gm = await openPage(url, { viewport: { width: 1000, height: 600 } });
  await startTableFromMenu(gm);
  const players = await openPlayersWindow(gm);
  await pressKeys(players, 'ArrowUp', 'ArrowUp');
  await expectText(players, '#notices', 'The door is locked');
  await expectText(gm, '.alert.trap', 'Scythe');
  await gm.locator('.alert.locked').getByRole('button', { name: 'Unlock and open' }).click();
  await pressKeys(gm, 'ArrowUp', 'ArrowUp');
  await expectPose(players, '3,0 east');
  await expectText(gm, '#table-room', '<b>A mimic</b>');
  await gm.getByLabel('Your private notes on this room').fill('Owes 5 gold');
  expect(await findAxeViolations(gm)).toEqual([]);
  expect(await findAxeViolations(players)).toEqual([]);

  await gm.setViewportSize({ width: 390, height: 780 });
  const [map, pad] = await Promise.all(
    ['#table-map', '#party-controls'].map((id) => gm.locator(id).boundingBox()),
  );
  expect(pad.y).toBeGreaterThanOrEqual(map.y + map.height);

  await players.reload();
  await expectPose(players, '3,0 east');
  const requestedUrls = await players.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(requestedUrls.filter((name) => !/\/assets\/|^data:/.test(name))).toEqual([]);
  await gm.reload();
  expect(await gm.getByLabel('Your private notes on this room').inputValue()).toBe('Owes 5 gold');
  await pressKeys(gm, 'z');
  await expectPose(players, '2,0 east');
  await pressKeys(gm, 'ArrowUp');
  await expectPose(players, '3,0 east');

  const duplicate = await gm.context().newPage();
  await duplicate.goto(gm.url());
  await expectText(gm, '#table-stopped', 'open elsewhere');
  await duplicate.waitForSelector('#gm-screen');
  await pressKeys(players, 'ArrowUp');
  await expectPose(players, '4,0 east');
  await duplicate.getByRole('button', { name: 'Leave' }).click();
  await expectText(players, '#connection', 'Waiting for the game master');

  await duplicate.waitForSelector('#compass');
  await pressKeys(duplicate, 'Escape');
  await duplicate.getByRole('button', { name: 'Table', exact: true }).click();
  const download = duplicate.waitForEvent('download');
  await duplicate.getByRole('button', { name: 'Export' }).click();
  await duplicate.locator('#saves [type=file]').setInputFiles(await (await download).path());
  expect(await duplicate.getByLabel('Your private notes on this room').inputValue()).toBe(
    'Owes 5 gold',
  );
  expect(duplicate.url()).not.toBe(gm.url());
});
