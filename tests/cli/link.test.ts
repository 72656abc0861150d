import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMapRequest } from '../../src/app/host/map-request.ts';
import { decodeLink } from '../../src/core/serialization/link.ts';
import { decodeSave } from '../../src/core/serialization/save-file.ts';
import { adventureCodec } from '../../src/games/adventure/codec/adventure-codec.ts';
import { crawlCodec } from '../../src/games/crawl/codec/crawl-codec.ts';
import { createItemLayout } from '../../src/games/crawl/rules/item-layout.ts';
import { joinLines, SAMPLE_MAPS } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli } from '../support/cli.ts';
import { ROOT } from '../support/files.ts';

const BASE = 'https://school.test/torchstep/';
const CODECS = [crawlCodec, adventureCodec];

const runLink = (stdin, ...flags) => callCli(['link', '-', '--base', BASE, ...flags], { stdin });

async function decodeSetup({ stdout }) {
  return (await decodeSave(CODECS, await decodeLink(CODECS, new URL(stdout).hash))).setup;
}

test('a link has the legend and the environment applied', async () => {
  const maze = joinLines('1 1 1 1 1', '1 2 0 3 1', '1 1 1 1 1');
  const result = await runLink(maze, '--legend', 'start=3 goal=2', '--environment', 'ossuary');
  expect(result.stdout).toMatch(/^https:\/\/school\.test\/torchstep\/#play=\S+\n$/);
  expect(await decodeSetup(result)).toMatchObject({
    environment: 'crypt',
    world: { levels: [{ entities: [{ x: 3, y: 1 }] }] },
  });
});

test('--seed places the items of a key dungeon', async () => {
  const setup = await decodeSetup(await runLink(SAMPLE_MAPS.keys, '--seed', '7'));
  expect(setup.seed).toBe(7);
  expect(setup.grid).toEqual(createItemLayout(setup.world, 7).grid);
});

test('a link contains the whole text of an adventure, and --base gains its slash', async () => {
  const path = join(ROOT, 'dungeons/campaign/01-the-writ.yaml');
  const result = await runCli(['link', path, '--base', 'https://school.test/v1.2#top']);
  expect(result.stdout).toContain('https://school.test/v1.2/#play=');
  expect(await decodeSetup(result)).toMatchObject({
    title: '01-the-writ.yaml',
    source: readFileSync(path, 'utf8'),
  });
});

test('a map that is too large gets the ?map= address that opens it', async () => {
  const { stdout: maze } = await callCli(['generate', '--size', '701x701', '--seed', '1']);
  const { status, stdout, stderr } = await runLink(maze, '--environment', 'forge');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(parseMapRequest(new URL(stderr.trim().split(' ').at(-1)))).toMatchObject({
    url: `${BASE}map.txt`,
    environment: 'forge',
  });
});

test.for([
  [['-'], "needs the site's address"],
  [['-', '--base', 'school.test'], 'not "school.test"'],
  [['-', '--base', 'localhost:8000'], 'not "localhost:8000"'],
])('link %j writes only an error', async ([args, expected]) => {
  expect(await callCli(['link', ...args])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(expected),
  });
});
