import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import catalogue from '../dungeons/catalogue.json';
import { getCell, Terrain } from '../src/core/grid/grid.ts';
import { getStartLevel } from '../src/core/world/world-definition.ts';
import { parseMap } from '../src/formats/parse-map.ts';
import { findProblems } from '../src/games/crawl/rules/find-problems.ts';
import { createCrawlBot } from './bots/crawl-bot.ts';
import {
  applyMoves,
  createCrawlDriver,
  loadBundledDungeon,
  readBundledMap,
} from './games/crawl/crawl-fixture.ts';
import { getRunCount } from './support/sweep.ts';

const files = catalogue.map(({ file }) => file);
const mazes = files.filter((file) => file.endsWith('.dat'));
const keyDungeons = files.filter((file) => file.endsWith('.txt'));

test('the catalogue lists every map once, each with a title and a short blurb', () => {
  const directoryFiles = readdirSync(new URL('../dungeons', import.meta.url));
  expect(files.toSorted()).toEqual(
    directoryFiles.filter((file) => /\.(dat|txt)$/.test(file)).sort(),
  );
  for (const { title, blurb } of catalogue) {
    expect(title).not.toBe('');
    expect(blurb).toMatch(/^.{1,69}$/);
  }
});

describe.each(files)('%s', (file) => {
  test('parses with no notes and no problems', () => {
    const kind = mazes.includes(file) ? 'maze' : 'keys';
    expect(parseMap(readBundledMap(file))).toMatchObject({
      ok: true,
      notes: [],
      world: { kind },
    });
    expect(findProblems(loadBundledDungeon(file))).toEqual([]);
  });

  test('is winnable', () => {
    const world = loadBundledDungeon(file);
    const bot = createCrawlBot(world);
    for (let seed = 0; seed < (world.kind === 'maze' ? 1 : getRunCount(3, 10)); seed++) {
      expect(bot(createCrawlDriver(world, seed)).at(-1)).toEqual({ type: 'cleared' });
    }
  });
});

test.each(mazes)('%s is a walled rectangle of stars, spaces and dollars', (file) => {
  const text = readBundledMap(file).toString();
  const width = text.indexOf('\n');
  const wall = `\\*{${width}}\n`;
  expect(text).toMatch(new RegExp(`^${wall}(\\*[* $]{${width - 2}}\\*\n)+${wall}$`));
});

test.each(keyDungeons)(
  'every door of %s has a wall on two opposite sides and floor on the others',
  (file) => {
    const { grid } = getStartLevel(loadBundledDungeon(file));
    grid.cells.forEach((terrain, cell) => {
      if (terrain !== Terrain.LockedDoor && terrain !== Terrain.OpenDoor) return;
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      const getSideSymbol = (dx, dy) =>
        getCell(grid, x + dx, y + dy) === Terrain.Wall ? 'W' : '-';
      const sides =
        getSideSymbol(0, 1) + getSideSymbol(1, 0) + getSideSymbol(0, -1) + getSideSymbol(-1, 0);
      expect(['W-W-', '-W-W'], `(${x}, ${y})`).toContain(sides);
    });
  },
);

test('the first treasure of dungeon.dat lies four steps straight ahead', () => {
  const events = applyMoves(
    createCrawlDriver(loadBundledDungeon('dungeon.dat')),
    ...Array(4).fill('forward'),
  );
  expect(events).toEqual([...Array(4).fill('stepped'), 'collected']);
});
