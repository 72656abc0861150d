// Takes the menu's pictures in the built game: `node tests/menu-pictures.ts [NAME…]`.
import { join } from 'node:path';
import sharp from 'sharp';
import { encodeLink } from '../src/core/serialization/link.ts';
import { adventureCodec } from '../src/games/adventure/codec/adventure-codec.ts';
import { createAdventureRun } from '../src/games/adventure/create-run.ts';
import { createCastleSetup, createLink } from './core/serialization/run-fixture.ts';
import { createRoomSource } from './games/adventure/room-source.ts';
import { launchBrowser } from './support/browser.ts';
import { startCli } from './support/cli.ts';
import { ROOT } from './support/files.ts';

const VIEWPORT = { width: 960, height: 640 };
/** Leaves out the hands and a health bar. */
const SMALL_CROP = { x: 240, y: 90, width: 480, height: 306 };
const WIDE_CROP = { x: 160, y: 100, width: 640, height: 380 };
const IDLE_NETWORK_MS = 4000;

const createScenery = (piece) => ({ kind: 'scenery', piece });
const createMonster = (species) => ({ kind: 'monster', species, facing: 'south' });

const SYMBOLS = {
  '@': { kind: 'start', facing: 'north' },
  b: { kind: 'brazier', lit: true },
  A: createScenery('anvil'),
  C: createScenery('crucible'),
  H: createScenery('hoard'),
  I: createScenery('column'),
  T: createScenery('statue'),
  W: createScenery('waterfall'),
  X: createScenery('crystals'),
  Z: createScenery('sarcophagus'),
  d: createMonster('dragon'),
  g: createMonster('gargoyle'),
  m: [createMonster('minotaur'), createScenery('daylight')],
};

function createSceneLink(environment, rows) {
  const file = JSON.parse(createRoomSource(rows, SYMBOLS, { items: [] }));
  file.floors[0].environment = environment;
  return encodeLink(
    adventureCodec,
    createAdventureRun(JSON.stringify(file), { title: environment, seed: 0 }).run.setup,
  );
}

const PICTURES = {
  maze: { crop: WIDE_CROP },
  campaign: {
    link: createSceneLink('forge', [
      '=.HHH.=',
      '=bH.Hb=',
      '==HdH==',
      '===.===',
      '===@===',
      '###E###',
    ]),
    crop: { x: 0, y: 0, ...VIEWPORT },
  },
  dungeon: { link: createSceneLink('dungeon', ['.T.T.', 'I.m.I', '.b.b.', '..@..', '##E##']) },
  cistern: { link: createSceneLink('cistern', ['#~W~#', '~X~~~', '~~~X~', '~~@~~', '##E##']) },
  crypt: { link: createSceneLink('crypt', ['.....', '.bgb.', '.Z.Z.', '..@..', '##E##']) },
  forge: { link: createSceneLink('forge', ['==C==', '==.==', '=A.==', '==@==', '##E##']) },
  castle: {
    link: createLink(createCastleSetup(1)),
    keys: ['Enter', 'ArrowUp'],
    crop: { ...WIDE_CROP, height: 280 },
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const [browser, cli] = [await launchBrowser(), await startCli([], { cwd: ROOT })];
// With reduced motion, a frame is drawn only when something changes.
const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce' });
page.setDefaultTimeout(180_000);
await page.addInitScript(`localStorage['torchstep:settings:1:quality'] = '"high"'`);
await page.goto(cli.url);
await page.addStyleTag({ content: '#hud, #toast { opacity: 0 }' });
// This module is the last to load.
await page.waitForRequest(/assets\/precache-site-/);

async function waitForIdleNetwork() {
  // A request cannot start while a slow frame blocks the page.
  do await page.evaluate('new Promise(requestAnimationFrame)');
  while (await page.waitForEvent('request', { timeout: IDLE_NETWORK_MS }).catch(() => false));
}

for (const name of names) {
  const { link, keys = [], crop = SMALL_CROP } = PICTURES[name];
  if (link) await page.goto(cli.url + link);
  await waitForIdleNetwork();
  for (const key of keys) {
    await page.keyboard.press(key);
    await waitForIdleNetwork();
  }
  await sharp(await page.screenshot({ clip: crop }))
    .webp({ quality: 72 })
    .toFile(join(ROOT, `assets/pictures/${name}.webp`));
}
await browser.close();
await cli.stop();
