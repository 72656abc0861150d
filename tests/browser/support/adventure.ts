import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { KEY_BINDINGS } from '../../../assets/theme/keys.ts';
import recordedSolutions from '../../../dungeons/campaign/solutions.json';
import { ITEM_KINDS } from '../../../src/core/world/entity-kinds.ts';
import { createRoomSource } from '../../games/adventure/room-source.ts';
import { ROOT } from '../../support/files.ts';
import { pressKeys } from './page.ts';

const CAMPAIGN_DIRECTORY = join(ROOT, 'dungeons/campaign');

const CHAPTER_SOURCES = readdirSync(CAMPAIGN_DIRECTORY)
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .map((name) => readFileSync(join(CAMPAIGN_DIRECTORY, name), 'utf8'));

/**
 * The fullest HUD: a whole belt, a note, and a monster on each side. Waiting twice is fatal, and
 * the exit is one step to the right.
 */
export const CROWDED_ROOM = createRoomSource(
  ['#o...', 'o*.m$', '#E#..'],
  {
    '*': [
      { kind: 'start', facing: 'east' },
      { kind: 'note', text: 'The way down is locked, and the porter has retired.' },
    ],
  },
  { health: 8, items: ITEM_KINDS },
);

const BINDINGS = [...KEY_BINDINGS.walk, ...KEY_BINDINGS.game, ...KEY_BINDINGS.adventure];

const toKeys = (moves: readonly string[]) =>
  moves.map((move) => BINDINGS.find(({ command }) => command === move).keys[0]);

/** Presses the default key of each of `moves`, in the first-person view. */
export const pressMoves = (page: Page, moves: readonly string[]) =>
  pressKeys(page, ...toKeys(moves));

/** Like `pressMoves`, but in one task, so that the page renders only the last position. */
export const dispatchMoves = (page: Page, moves: readonly string[]) =>
  page.evaluate((keys) => {
    for (const key of keys)
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code: key, key: key === 'Space' ? ' ' : key }));
  }, toKeys(moves));

export const CHAPTER_SOLUTIONS = Object.values(recordedSolutions).map(({ win }, index) => ({
  source: CHAPTER_SOURCES[index],
  moves: win.split(' '),
}));
