// Takes the README's screenshots by playing the built game: `npm run screenshots`.
import { join } from 'node:path';
import { startTableFromMenu } from './browser/support/table.ts';
import { launchBrowser } from './support/browser.ts';
import { startCli } from './support/cli.ts';
import { ROOT } from './support/files.ts';

const KEYS: Record<string, string> = {
  '^': 'ArrowUp',
  '<': 'ArrowLeft',
  '>': 'ArrowRight',
  '!': 'Enter',
};

const SHOTS = [
  {
    name: 'campaign',
    args: ['dungeons/campaign/12-possession.yaml'],
    keys: '^^>^^^^^<^^>^yy<n^^^^^<^^>',
    width: 1280,
    height: 640,
  },
  {
    name: 'hall',
    args: ['dungeons/quiet-cloister.dat', '--environment', 'crypt'],
    keys: '',
    width: 960,
    height: 540,
  },
  {
    name: 'keys',
    args: ['dungeons/gatehouse.txt', '--seed', '1'],
    keys: '^^^',
    width: 960,
    height: 540,
  },
  { name: 'adventure', args: ['campaign'], keys: '^^^^', width: 1280, height: 640 },
  { name: 'castle', args: ['castle', '--seed', '9'], keys: '!^', width: 960, height: 540 },
  {
    name: 'table',
    args: ['dungeons/campaign/06-the-committee.yaml'],
    keys: '',
    preparePage: startTableFromMenu,
    width: 1280,
    height: 640,
  },
];

const browser = await launchBrowser();
for (const { name, args, keys, preparePage, ...viewport } of SHOTS) {
  const cli = await startCli(args, { cwd: ROOT });
  const page = await browser.newPage({ viewport });
  // The quality that a machine with a GPU gets.
  await page.addInitScript(`localStorage['torchstep:settings:1:quality'] = '"high"'`);
  await page.goto(cli.url);
  await page.addStyleTag({ content: '#toast, #offer { display: none }' });
  // This module is the last to load.
  await page.waitForRequest(/assets\/precache-site-/, { timeout: 120_000 });
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
  await preparePage?.(page);
  await page.waitForTimeout(4000);
  await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.jpg`), quality: 85 });
  await page.close();
  await cli.stop();
}
await browser.close();
