// The windows' protocol, over real broadcast channels and a fake IndexedDB.

import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseMapOrSharedGame } from '../../src/formats/parse-map-or-shared-game.ts';
import { getX } from '../../src/games/adventure/rules/square.ts';
import {
  createTable,
  deleteTable,
  listTables,
  loadTable,
} from '../../src/storage/tables/table-repository.ts';
import { fromStoredTable } from '../../src/table/codec/stored-table.ts';
import { fromTableFile, toTableFile } from '../../src/table/codec/table-file.ts';
import { Table } from '../../src/table/rules/table.ts';
import { openTableChannel } from '../../src/table/table-channel.ts';
import { RESPONSE_TIMEOUT_MS, TableClient } from '../../src/table/table-client.ts';
import { TableHost } from '../../src/table/table-host.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';

const DEFINITION = parsePicture('>!...');
let clock = 0;

function openChannel(id: string) {
  const channel = openTableChannel(id);
  onTestFinished(() => channel.close());
  return channel;
}

async function openHost(id: string) {
  const { state, notes } = fromStoredTable(DEFINITION, (await loadTable(id)).chunks);
  const table = new Table(DEFINITION, state);
  const host = new TableHost({
    id,
    source: 'Text',
    table,
    notes,
    channel: openChannel(id),
    startTime: ++clock,
  });
  if (!state) host.saveWholeState();
  return host;
}

function openClient(id: string) {
  const client = new TableClient(openChannel(id), () => {});
  client.requestSnapshot();
  return client;
}

async function createTestTable() {
  const id = await createTable('Picture', { version: 1, source: '', chunks: new Map() });
  onTestFinished(() => deleteTable(id));
  return id;
}

const expectPartyX = (client: TableClient, expectedX: number) =>
  expect.poll(() => getX(client.latestUpdate.value?.party.square)).toBe(expectedX);

test('either window moves the party, whichever opens first, and another table is unaffected', async () => {
  const [id, otherId] = [await createTestTable(), await createTestTable()];
  const client = openClient(id);
  const [host] = [await openHost(id), await openHost(otherId)];
  const otherClient = openClient(otherId);
  await expectPartyX(client, 0);
  client.sendAction('forward', false);
  await expectPartyX(client, 1);
  host.applyCommand({ type: 'act', action: 'forward' });
  await expectPartyX(client, 2);
  await expectPartyX(otherClient, 0);
  // The trap is still reported after the party has walked on.
  expect(host.alerts.value.map(({ type }) => type)).toEqual(['trap']);
  expect(host.playersWindowIds.value.size).toBe(1);
});

test('a second game master’s window takes over the saved table, and the first stops', async () => {
  const id = await createTestTable();
  const [first, client] = [await openHost(id), openClient(id)];
  first.applyCommand({ type: 'act', action: 'forward' });
  first.setNote('', 'Private');
  await expectPartyX(client, 1);
  const second = await openHost(id);
  await expect.poll(() => first.status.value).toBe('moved');
  client.sendAction('forward', false);
  await expectPartyX(client, 2);
  expect([first, second].map(({ table }) => getX(table.world.party.square))).toEqual([1, 2]);
  expect(second.notes.get('')).toBe('Private');
  expect(await listTables()).toMatchObject([{ id, title: 'Picture', location: 'Floor 0' }]);
});

test('an exported table is recognized as a save, and opens with its notes and undo history', async () => {
  const host = await openHost(await createTestTable());
  host.applyCommand({ type: 'act', action: 'forward' });
  host.setNote('', 'Private');
  const source = 'torchstep: adventure\nfloors:\n{"torchstep": "adventure", "rects": []}';
  const file = JSON.stringify(toTableFile({ ...host.toStoredTable(), source }));
  const { kind, text } = await parseMapOrSharedGame(new TextEncoder().encode(file), {});
  expect(kind).toBe('save');
  const imported = fromTableFile(JSON.parse(text));
  expect(imported.source).toBe(source);
  const id = await createTable('Copy', imported);
  onTestFinished(() => deleteTable(id));
  const copy = await openHost(id);
  expect([getX(copy.table.world.party.square), copy.notes.get('')]).toEqual([1, 'Private']);
  copy.applyCommand({ type: 'undo' });
  expect([getX(copy.table.world.party.square), copy.table.canUndo]).toEqual([0, false]);
  expect(() => fromTableFile({ version: 1, table: { source } })).toThrow('table.chunks is missing');
});

test('the players’ window reports a game master’s window that has closed or does not answer', async () => {
  const id = await createTestTable();
  const [host, client] = [await openHost(id), openClient(id)];
  await expect.poll(() => client.isConnected.value).toBe(true);
  host.announceClosing();
  await expect.poll(() => client.isConnected.value).toBe(false);

  const next = await openHost(id);
  await expect.poll(() => client.isConnected.value).toBe(true);
  next.status.value = 'deleted';
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  client.sendAction('forward', false);
  vi.advanceTimersByTime(RESPONSE_TIMEOUT_MS);
  expect(client.isConnected.value).toBe(false);
});
