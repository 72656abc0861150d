// Seeded mutators. Those of compressed data mutate the content, because a checksum rejects the rest.

import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { getRandomInt, pickRandomItem, type Random } from '../../src/core/engine/random.ts';

// biome-ignore format: a table
const BOUNDARY_NUMBERS = [
  0, 1, 2, 3, -1, 0.5, 7, 8, 255, 256, 511, 512, 4096, 4097, 65536, 2 ** 31, 2 ** 32, 2 ** 53, 1e308, -1e9,
];
// biome-ignore format: a table
const SPECIAL_TOKENS = [
  ...' \t\n\r,;"\'`[]{}()#*$+-|_.:=&!%@?\\01SEGWDO\0\x1b\u00a0\u2028\ufe0f\ufeff\ud800█┌─İß', '🧱', '\r\n', '\n\n',
  '```', '---', '&a ', '*a', '<<: ', '!!set ', 'null', '.inf', '__proto__', 'constructor', 'START->', '<-END',
];
const SPECIAL_VALUES = [
  null,
  true,
  false,
  '',
  '0',
  '__proto__',
  'constructor',
  [],
  {},
  [[]],
  [null],
];
const WORD_PATTERN = /[a-z][\w-]+/gi;
const NUMBER_PATTERN = /-?\d+/g;
/** A zlib stream in base64url. */
const PACKED_PATTERN = /^eJ[\w-]+$/;
/** Bounds the repetition that exposes a superlinear parser. */
const MAX_REPEATED_LENGTH = 40_000;

export const isOneIn = (random: Random, count: number) => getRandomInt(random, count) === 0;

/** Applies 1 to 4 mutations, mostly 1, so that many results pass the first checks. */
function applyRepeatedly<T>(random: Random, value: T, mutateOnce: (value: T) => T): T {
  let result = mutateOnce(value);
  for (let count = 1; count < 4 && isOneIn(random, 2); count++) result = mutateOnce(result);
  return result;
}

function mutateNumber(random: Random, value: number) {
  if (isOneIn(random, 2)) return pickRandomItem(random, BOUNDARY_NUMBERS);
  return value + pickRandomItem(random, [-2, -1, 1, 2]);
}

/** Deletes, moves, copies, repeats or truncates a range of `items`. */
function mutateSequence<T>(random: Random, items: T[], maxRepeatedCount: number): T[] {
  const [start, index] = [0, 0].map(() => getRandomInt(random, items.length + 1));
  const range = items.slice(start, start + 1 + getRandomInt(random, isOneIn(random, 2) ? 1 : 8));
  const remaining = items.toSpliced(start, range.length);
  const repeatCount = getRandomInt(random, Math.ceil(maxRepeatedCount / (range.length || 1)));
  const insertAt = (list: T[], offset: number, inserted: T[]) =>
    list.slice(0, offset).concat(inserted, list.slice(offset));
  if (isOneIn(random, 12)) return insertAt(items, start, Array(repeatCount).fill(range).flat());
  if (isOneIn(random, 12)) return isOneIn(random, 2) ? items.slice(0, start) : items.slice(start);
  return isOneIn(random, 3)
    ? remaining
    : insertAt(isOneIn(random, 2) ? remaining : items, index, range);
}

function replaceMatch(random: Random, text: string, pattern: RegExp, replace) {
  const match = pickRandomItem(random, [...text.matchAll(pattern), undefined]);
  if (!match) return text;
  return text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
}

/** `words` supplies the words that `text` itself lacks. */
export function mutateText(random: Random, text: string, words: string[] = []): string {
  return applyRepeatedly(random, text, (current) => {
    const pickCharacter = () => current.charAt(getRandomInt(random, current.length + 1));
    const token = isOneIn(random, 2) ? pickCharacter() : pickRandomItem(random, SPECIAL_TOKENS);
    const index = getRandomInt(random, current.length + 1);
    const lines = current.split('\n');
    const maxLineCount = (MAX_REPEATED_LENGTH * lines.length) / (current.length + 1);
    const pickWord = () =>
      pickRandomItem(random, [...(current.match(WORD_PATTERN) ?? []), ...words, token]);
    return pickRandomItem(random, [
      () => current.slice(0, index) + token + current.slice(index),
      () => current.slice(0, index) + token + current.slice(index + 1),
      () => current.replaceAll(pickCharacter(), () => token),
      () => mutateSequence(random, current.split(''), MAX_REPEATED_LENGTH).join(''),
      () => mutateSequence(random, lines, maxLineCount).join('\n'),
      () => replaceMatch(random, current, NUMBER_PATTERN, (it) => mutateNumber(random, Number(it))),
      () => replaceMatch(random, current, WORD_PATTERN, pickWord),
    ])();
  });
}

export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const mutated = applyRepeatedly(random, [...bytes], (items) => {
    if (items.length === 0 || isOneIn(random, 4))
      return mutateSequence(random, items, MAX_REPEATED_LENGTH);
    const value = isOneIn(random, 2) ? pickRandomItem(random, items) : getRandomInt(random, 256);
    return items.with(getRandomInt(random, items.length), value);
  });
  return Uint8Array.from(mutated);
}

const isContainer = (value) => Object(value) === value && !ArrayBuffer.isView(value);

/** Lists each property below `container`, but at most a few entries of a long array. */
function listProperties(random: Random, container): [container: object, key: string][] {
  const keys = Object.keys(container);
  const isSampled = Array.isArray(container) && keys.length > 6;
  return (isSampled ? keys.slice(0, 6).map(() => pickRandomItem(random, keys)) : keys).flatMap(
    (key) => [
      [container, key],
      ...(isContainer(container[key]) ? listProperties(random, container[key]) : []),
    ],
  );
}

function mutateLeaf(random: Random, value, words: string[]) {
  if (typeof value === 'number') return mutateNumber(random, value);
  if (typeof value === 'boolean') return !value;
  if (value instanceof Uint8Array) return mutateBytes(random, value);
  if (Array.isArray(value)) return mutateSequence(random, value, 500);
  if (typeof value !== 'string') return undefined;
  if (PACKED_PATTERN.test(value)) return mutatePacked(random, value, words);
  return value.length < 20 && words.length > 0 && isOneIn(random, 2)
    ? pickRandomItem(random, words)
    : mutateText(random, value, words);
}

/** Returns a mutated copy of `data`, which is JSON data that may contain byte arrays. */
export function mutateData(random: Random, data, words: string[] = []) {
  return applyRepeatedly(random, structuredClone(data), (root) => {
    const properties = listProperties(random, root);
    if (properties.length === 0) return root;
    const [container, key] = pickRandomItem(random, properties);
    const [otherContainer, otherKey] = pickRandomItem(random, properties);
    if (!isOneIn(random, 4)) container[key] = mutateLeaf(random, container[key], words);
    else if (isOneIn(random, 2)) container[key] = structuredClone(otherContainer[otherKey]);
    else container[key] = structuredClone(pickRandomItem(random, SPECIAL_VALUES));
    return root;
  });
}

function mutatePacked(random: Random, packed: string, words: string[]) {
  const bytes = inflateSync(Buffer.from(packed, 'base64url'));
  const text = bytes.toString();
  let content: string | Uint8Array;
  if (/^(\["|\{")/.test(text))
    content = JSON.stringify(mutateData(random, JSON.parse(text), words));
  else if (text.includes('torchstep')) content = mutateText(random, text, words);
  else content = mutateBytes(random, bytes);
  return deflateSync(content).toString('base64url');
}

export function mutateLink(random: Random, link: string, words: string[]) {
  if (isOneIn(random, 8)) return mutateText(random, link);
  return replaceMatch(random, link, /(?<=\.)eJ[\w-]+/g, (it) => mutatePacked(random, it, words));
}

/** Mutates the header, the scanlines or the list of chunks, and keeps every checksum valid. */
export function mutatePng(random: Random, png: Buffer): Uint8Array {
  if (isOneIn(random, 8)) return mutateBytes(random, png);
  let chunks: Buffer[] = [];
  for (let offset = 8; offset < png.length; offset += 12 + png.readUInt32BE(offset))
    chunks.push(Buffer.from(png.subarray(offset + 4, offset + 8 + png.readUInt32BE(offset))));
  const chunkIndex = getRandomInt(random, chunks.length - 1);
  const [type, data] = [chunks[chunkIndex].subarray(0, 4), chunks[chunkIndex].subarray(4)];
  if (isOneIn(random, 8)) chunks = mutateSequence(random, chunks, 500);
  else if (`${type}` === 'IHDR') {
    const offset = pickRandomItem(random, [0, 4, 8, 9, 10, 11, 12]);
    if (offset >= 8) data[offset] = pickRandomItem(random, [0, 1, 2, 3, 4, 6, 8, 16]);
    else data.writeUInt32BE(mutateNumber(random, data.readUInt32BE(offset)) >>> 0, offset);
  } else if (`${type}` === 'IDAT')
    chunks[chunkIndex] = Buffer.concat([type, deflateSync(mutateBytes(random, inflateSync(data)))]);
  else chunks[chunkIndex] = Buffer.concat([type, mutateBytes(random, data)]);
  const toUint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  return Buffer.concat([
    png.subarray(0, 8),
    ...chunks.flatMap((chunk) => [toUint32(chunk.length - 4), chunk, toUint32(crc32(chunk))]),
  ]);
}
