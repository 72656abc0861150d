import { expect, test } from 'vitest';
import { theme } from '../../assets/theme.ts';
import { drawMap } from '../../src/ui/map-view/draw-map.ts';
import { getBarrierFacing } from '../../src/ui/map-view/draw-objects.ts';
import { generateMazeRows } from '../bench/mazes.ts';
import { startGame } from '../games/adventure/rules/picture-game.ts';
import {
  createCrawlDriver,
  createKeyDungeon,
  parseAsciiMap,
} from '../games/crawl/crawl-fixture.ts';

test('adjacent squares leave no gap at any camera center', () => {
  const level = createCrawlDriver(createKeyDungeon('@'.padEnd(40, '-')))
    .getView()
    .getLevel(0);
  for (let pixel = 0; pixel < 600; pixel++) {
    const boxes = [];
    const context = {
      canvas: { width: 618, height: 300 },
      clearRect() {},
      fillRect: (x, _, size) => boxes.push({ x, size }),
    };
    const center = { x: 9.8 + pixel / 30, y: 0 };
    drawMap(context, { level, center, scale: 30, showsUnseen: true, showsHidden: false }, {});
    expect(boxes.length).toBeGreaterThan(20);
    const gaps = boxes.slice(1).filter(({ x }, index) => x > boxes[index].x + boxes[index].size);
    expect(gaps, `center ${center.x}`).toEqual([]);
  }
});

test.each([0.3, 0.5, 1, 1.8, 4])(
  'at %f pixels per square, a maze shows corridors, and its raster equals its rectangles',
  (scale) => {
    const view = createCrawlDriver(parseAsciiMap(generateMazeRows(63).join('\n'))).getView();
    const level = { ...view.getLevel(0), isKnown: () => true };
    const side = 120;
    const [rasterColors, rectColors] = [true, false].map((showsUnseen) => {
      const colors = Array(side ** 2).fill('');
      const context = {
        canvas: { width: side, height: side },
        clearRect() {},
        createImageData: (width, height) => ({
          width,
          height,
          data: new Uint8Array(4 * width * height),
        }),
        putImageData({ width, data }, left, top) {
          for (let index = 0; index < data.length / 4; index++)
            if (data[4 * index + 3])
              colors[(top + Math.floor(index / width)) * side + left + (index % width)] =
                `#${data.subarray(4 * index, 4 * index + 3).toHex()}`;
        },
        fillRect(left, top, size) {
          for (let y = Math.max(top, 0); y < Math.min(top + size, side); y++)
            for (let x = Math.max(left, 0); x < Math.min(left + size, side); x++)
              colors[y * side + x] = context.fillStyle;
        },
      };
      drawMap(context, { level, center: { x: 25, y: 40 }, scale, showsUnseen }, {});
      return colors;
    });
    expect(rasterColors.join()).toBe(rectColors.join());
    const floorColors = rasterColors.filter((color) => color === theme.tileColors.floor);
    expect(floorColors.length / rasterColors.filter(Boolean).length).toBeGreaterThan(0.3);
  },
);

test.each([
  ['.H.\n>H.\n.H.', 'east'],
  ['.#.\n>H.\n.#.', 'east'],
  ['...\nHHH\n.^.', 'north'],
  ['...\n#H#\n.^.', 'north'],
])('the central gate of %j faces %s', (picture, expected) => {
  expect(getBarrierFacing(startGame(picture).view.getLevel(0), { x: 1, y: 1 })).toBe(expected);
});
