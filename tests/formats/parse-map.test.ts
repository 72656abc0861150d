import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getCell, MAX_SIDE, Terrain } from '../../src/core/grid/grid.ts';
import { getStartLevel } from '../../src/core/world/world-definition.ts';
import { MAX_FILE_BYTES, parseMap } from '../../src/formats/parse-map.ts';
import { getRunCount } from '../support/sweep.ts';
import {
  getParseError,
  joinLines,
  parseText,
  parseValidMap,
  SAMPLE_MAPS,
} from './parse-helpers.ts';

describe.each(Object.entries(SAMPLE_MAPS))('%s', (format, text) => {
  test('is detected from its grid', () => {
    expect(parseValidMap(text).format).toBe(format);
  });

  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${text}`],
    ['no final newline', text.trimEnd()],
    ['blank lines around it', `\n \n${text}\n\t\n`],
    ['trailing white space', text.replaceAll('\n', ' \t \n')],
    ['a Markdown fence', `\`\`\`text\n${text}\`\`\`\n`],
    ['a margin of spaces', text.replace(/^/gm, '    ')],
    ['a margin of tabs', text.replace(/^/gm, '\t')],
  ])('parses identically with %s', (_, variant) => {
    expect(parseValidMap(variant)).toEqual(parseValidMap(text));
  });

  test.each([
    ['title lines', `Das Verlies, Größe 2\nby me\n\n${text}`],
    ['a Latin-1 title', Buffer.from(`Größe\n${text}`, 'latin1')],
  ])('has the same world below %s', (_, variant) => {
    expect(parseValidMap(variant).world).toEqual(parseValidMap(text).world);
  });

  test('parses identically in UTF-16 with a byte-order mark', () => {
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    expect(parseValidMap(bytes)).toEqual(parseValidMap(text));
    expect(parseValidMap(bytes.swap16())).toEqual(parseValidMap(text));
  });
});

test.each([
  ['nothing', '', /empty/],
  ['white space', ' \r\n\t\n', /empty/],
  ['prose', 'Dear reader,\nhello.\n', /No line looks like a row/],
  ['a ZIP archive', Buffer.from('504b030414000000', 'hex'), /binary/],
  ['JSON', JSON.stringify({ cells: [0, 4], rows: ['*****'] }, null, 1), /JSON/],
])('rejects %s', (_, text, expected) => {
  expect(getParseError(text)).toMatch(expected);
});

test.each([
  ['\u001b', 'U+001B'],
  ['\u009b', 'U+009B'],
  ['\u202e', 'U+202E'],
  ['💎', 'U+1F48E'],
])('describes the character %j by its code point', (character, name) => {
  expect(getParseError(joinLines('*****', `* ${character} *`, '*****'))).toContain(
    `character ${name}.`,
  );
});

describe('limits', () => {
  const createWideMaze = (width) =>
    joinLines('*'.repeat(width), `*${' '.repeat(width - 2)}*`, '*'.repeat(width));
  const createTallMaze = (height) => `***\n${'* *\n'.repeat(height - 2)}***\n`;

  test('parses the widest and the tallest maps', () => {
    expect(getStartLevel(parseValidMap(createWideMaze(MAX_SIDE)).world).grid.width).toBe(MAX_SIDE);
    expect(
      getStartLevel(parseValidMap(`Title\n${createTallMaze(MAX_SIDE)}`).world).grid.height,
    ).toBe(MAX_SIDE);
  });

  test.each([
    ['one column more', createWideMaze(MAX_SIDE + 1), '1:4097'],
    ['one row more', createTallMaze(MAX_SIDE + 1), '4097:1'],
    [
      'a map that exceeds the line limit after a long title',
      'x\n'.repeat(8000) + createTallMaze(300),
      '8193:1',
    ],
    ['millions of rows of spaces', `###\n${'   \n'.repeat(4000)}`.repeat(500), '4097:1'],
    ['a header with an excessive height', joinLines('3 4097', '0 0', 'W-W'), '1:3'],
    ['an excessive header with no grid', joinLines('99999999999 5', '0 0'), '1:1'],
    ['a Moving AI header alone', joinLines('type octile', 'height 5', 'width 5000', 'map'), '3:7'],
  ])('rejects %s', (_, text, location) => {
    expect(getParseError(text)).toMatch(new RegExp(`^${location} .*4096×4096`));
  });

  test('accepts MAX_FILE_BYTES and rejects one byte more', () => {
    const bytes = Buffer.alloc(MAX_FILE_BYTES + 1, '\n');
    bytes.write(SAMPLE_MAPS.maze);
    expect(parseMap(bytes.subarray(0, MAX_FILE_BYTES)).ok).toBe(true);
    expect(parseMap(bytes).error.message).toContain('64 MB');
  });
});

describe('returns a playable map or a located error for', () => {
  function expectMapOrError(text) {
    const { ok, world, error } = parseText(text);
    if (ok) {
      const startCell = getCell(
        getStartLevel(world).grid,
        getStartLevel(world).start.x,
        getStartLevel(world).start.y,
      );
      expect([Terrain.Wall, Terrain.LockedDoor]).not.toContain(startCell);
      return;
    }
    const rows = new TextDecoder().decode(Buffer.from(text)).split(/\r\n|\r|\n/);
    expect(error.location.column).toBeGreaterThan(0);
    expect(error.location.column).toBeLessThanOrEqual(rows[error.location.line - 1].length + 1);
    expect(error.message).toMatch(/^[ -~×]+$/);
  }

  const token = fc.constantFrom(...'*$#.@WSDOA-,013 \t\r\n\n\u001bé', '', 'map\n', 'width 2\n');
  const edit = fc.tuple(fc.nat(60), fc.nat(3), token);
  const corrupted = fc
    .tuple(fc.constantFrom(...Object.values(SAMPLE_MAPS)), fc.array(edit, { maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [index, deleteCount, insertion]) =>
          text.slice(0, index) + insertion + text.slice(index + deleteCount),
        sample,
      ),
    );

  test.each([
    ['any bytes', fc.uint8Array()],
    ['any text', fc.string({ unit: 'binary' })],
    ['any sequence of cell characters', fc.string({ unit: token, size: 'medium' })],
    ['any corrupted map', corrupted],
  ])('%s', async (_, texts) => {
    await fc.assert(fc.property(texts, expectMapOrError), {
      seed: 1,
      numRuns: getRunCount(300, 1500),
    });
  });
});
