import { crc32, deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { getStartLevel } from '../../../src/core/world/world-definition.ts';
import { getRunCount } from '../../support/sweep.ts';
import { getParseError, parseText, parseValidMap, toAsciiRows } from '../parse-helpers.ts';

const ROWS = [
  '#.#########',
  '#.....#...#',
  '#.###.#.#.#',
  '#.#...#.#.#',
  '###.###.#.#',
  '#.......#.#',
  '#########g#',
];
const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];
const CLEAR = [0, 0, 0, 0];

/** `sizes` are those of the even and the odd columns and rows. The margin has the floor's colour. */
function drawMaze({
  rows = ROWS,
  sizes = [3, 3],
  margin = 0,
  wall = BLACK,
  floor = WHITE,
  markers = {},
} = {}) {
  const scale = (items, marginItem) => [
    ...Array(margin).fill(marginItem),
    ...items.flatMap((item, index) => Array(sizes[index % 2]).fill(item)),
    ...Array(margin).fill(marginItem),
  ];
  const pixels = scale(rows, '.'.repeat(rows[0].length)).map((row) => scale([...row], '.'));
  const data = pixels
    .flat()
    .flatMap((symbol) => markers[symbol] ?? (symbol === '#' ? wall : floor));
  const raw = { width: pixels[0].length, height: pixels.length, channels: 4 };
  return sharp(Buffer.from(data), { raw });
}

const toPng = (image, options) => image.png(options).toBuffer();

function createChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** Writes a greyscale file, which need not be valid. */
function createPng({ width, height, depth = 8, scanlines, chunks = [] }) {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header[8] = depth;
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    createChunk('IHDR', header),
    ...chunks,
    createChunk('IDAT', deflateSync(Buffer.from(scanlines))),
    createChunk('IEND', Buffer.alloc(0)),
  ]);
}

test('a picture becomes a maze from one opening to the other', async () => {
  const result = parseValidMap(await toPng(drawMaze()));
  expect(result.format).toBe('png');
  expect(toAsciiRows(result)).toEqual(ROWS);
  expect(getStartLevel(result.world).start).toEqual({ x: 1, y: 6, facing: 'south' });
  expect(result.notes[0]).toBe(
    'Read black as wall, white as floor, 3×3 pixels as one square, an opening as the start.',
  );
});

const ENCODINGS = [
  ['RGBA', 8, 6, (image) => image],
  ['RGB', 8, 2, (image) => image.removeAlpha()],
  ['RGBA', 16, 6, (image) => image.toColourspace('rgb16')],
  ['grey', 8, 0, (image) => image.removeAlpha().toColourspace('b-w')],
  ['grey', 16, 0, (image) => image.removeAlpha().toColourspace('grey16')],
  ['grey and alpha', 8, 4, (image) => image.toColourspace('b-w')],
  ...[1, 2, 4, 8].map((depth) => ['a palette', depth, 3, (image) => image]),
];

test.each(ENCODINGS)(
  'reads %s of depth %i, interlaced or not',
  async (_, depth, colorType, convert) => {
    for (const progressive of [false, true]) {
      const paletteOptions = colorType === 3 ? { palette: true, colours: 2 ** depth } : {};
      const png = await toPng(convert(drawMaze()), { progressive, ...paletteOptions });
      expect([png[24], png[25], png[28]]).toEqual([depth, colorType, +progressive]);
      expect(toAsciiRows(parseValidMap(png))).toEqual(ROWS);
    }
  },
);

test('reads 1-bit grey with a transparent colour, and does not inflate its colour profile', () => {
  const scanlines = ROWS.flatMap((row) => {
    const bits = Number.parseInt(row.replace(/[^#]/g, '0').replaceAll('#', '1').padEnd(16, '0'), 2);
    return [0, bits >> 8, bits & 255];
  });
  const chunks = [
    createChunk('iCCP', Buffer.from('a\0\0invalid')),
    createChunk('tRNS', Buffer.alloc(2)),
  ];
  const png = createPng({ width: 11, height: 7, depth: 1, scanlines, chunks });
  expect(toAsciiRows(parseValidMap(png))).toEqual(ROWS);
});

test.each([
  ['one pixel to a square', { sizes: [1, 1] }, /1 pixel as one square/],
  ['a margin', { margin: 7 }, /3×3 pixels as one square, without the margin/],
  ['a margin of one square', { margin: 3 }, /without the margin/],
  ['thin walls', { sizes: [2, 14] }, /2-pixel walls and 14-pixel cells/],
  ['thin walls and a margin', { sizes: [1, 9], margin: 5 }, /1-pixel walls.*without the margin/],
  ['light walls', { wall: WHITE, floor: BLACK }, /^Read white as wall/],
  ['light walls and a margin', { wall: WHITE, floor: BLACK, margin: 8 }, /^Read white as wall/],
  ['other colours', { wall: [0, 0, 128, 255], floor: [255, 240, 200, 255] }, /^Read black as wall/],
  ['a transparent floor', { floor: CLEAR }, /^Read black as wall/],
  ['white walls on a transparent floor', { wall: WHITE, floor: CLEAR }, /^Read white as wall/],
])('reads a picture with %s', async (_, options, expected) => {
  for (const palette of [false, true]) {
    const result = parseValidMap(await toPng(drawMaze(options), { palette }));
    expect(toAsciiRows(result)).toEqual(ROWS);
    expect(result.notes[0]).toMatch(expected);
    expect(result.isThinWall ?? false).toBe(options.sizes?.[0] !== options.sizes?.[1]);
  }
});

test('a closed outer wall is not cropped as a margin', async () => {
  const rows = ROWS.with(0, '#'.repeat(11)).with(-1, '#'.repeat(11));
  for (const sizes of [
    [4, 4],
    [2, 14],
  ])
    expect(toAsciiRows(parseValidMap(await toPng(drawMaze({ rows, sizes }))))).toEqual(rows);
});

test('green marks the start and red the goal, unless a legend swaps them', async () => {
  const rows = ROWS.with(1, '#.....#..r#').with(5, '#s......#.#');
  const png = await toPng(
    drawMaze({ rows, markers: { r: [230, 20, 20, 255], s: [0, 160, 0, 255] } }),
  );
  const result = parseValidMap(png);
  expect(toAsciiRows(result)[1]).toBe('#.....#..G#');
  expect(getStartLevel(result.world).start).toMatchObject({ x: 1, y: 1 });
  expect(toAsciiRows(parseValidMap(png, 'start=red goal=green'))[5]).toBe('#G......#.#');
});

const flipByte = (bytes, index) => bytes.with(index, bytes.at(index) ^ 1);

test.each([
  ['smoothing', () => toPng(drawMaze().resize(100)), /over 8 colours, as a photograph/],
  ['a grey', () => toPng(drawMaze({ markers: { g: [128, 128, 128, 255] } })), /shades between/],
  [
    'a fractional scale',
    () => toPng(drawMaze().resize(50, 32, { kernel: 'nearest', fit: 'fill' })),
    /whole number of pixels/,
  ],
  ['one colour', () => toPng(drawMaze({ wall: WHITE })), /only one colour/],
  ['a missing end', async () => (await toPng(drawMaze())).subarray(0, -20), /cut off or damaged/],
  ['a wrong CRC', async () => flipByte(await toPng(drawMaze()), -13), /cut off or damaged/],
  [
    'too few scanlines',
    () => createPng({ width: 2, height: 2, scanlines: [0, 0, 255] }),
    /damaged/,
  ],
  [
    'too many pixels',
    () => createPng({ width: 6000, height: 6000, scanlines: [] }),
    /6000×6000 pixels: the limit is 25 megapixels/,
  ],
  [
    'too many scanlines',
    () => createPng({ width: 200, height: 200, scanlines: Buffer.alloc(2e7) }),
    /more pixels than its header/,
  ],
  [
    'too many squares',
    () => toPng(drawMaze({ rows: ['#.'.repeat(2100)], sizes: [1, 1] })),
    /4096×4096/,
  ],
])('rejects a picture with %s', async (_, createFile, expected) => {
  expect(getParseError(await createFile())).toMatch(expected);
});

test.each(['JPEG', 'GIF', 'WebP', 'TIFF', 'BMP'])('a %s is rejected by its type', async (type) => {
  const bytes =
    type === 'BMP'
      ? Buffer.from('424d3a0000000000000036000000', 'hex')
      : await drawMaze().toFormat(type.toLowerCase()).toBuffer();
  expect(getParseError(bytes)).toContain(`is a ${type} picture. Save it as a PNG`);
});

test('any picture gives a map or a located error', async () => {
  const row = fc.array(fc.constantFrom(0, 255), { minLength: 6, maxLength: 6 });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
    const scanlines = rows.flatMap((pixels) => [0, ...pixels]);
    const { world, error } = parseText(createPng({ width: 6, height: rows.length, scanlines }));
    expect(world ?? error.location).toBeDefined();
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(30, 300) });
});
