import { parseMap } from '../../../src/formats/parse-map.ts';
import { crawlCodec } from '../../../src/games/crawl/codec/crawl-codec.ts';
import { SaveWriter, storageError } from '../../../src/storage/saves/save-writer.ts';
import { createCrawlSetup, createSetupDriver } from '../../core/serialization/run-fixture.ts';

const waitForNextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Measures the cost of saving one move after `priorMoveCount` moves, following the right-hand wall.
 */
export async function measureSaveCost(text: string, priorMoveCount: number, moveCount: number) {
  const player = createSetupDriver(
    createCrawlSetup(parseMap(new TextEncoder().encode(text)).world),
  );
  let action = 'forward';
  const makeMove = () => {
    const types = player.applyAction(action).map(({ type }) => type);
    if (types.includes('turned')) action = 'forward';
    else action = types.includes('bumped') ? 'turn-left' : 'turn-right';
  };
  for (let index = 0; index < priorMoveCount; index++) makeMove();

  let characters = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    characters += JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  const saveWriter = new SaveWriter(crawlCodec, player.run);
  const waitForWrite = async () => {
    do await waitForNextTask();
    while (characters === 0 || localStorage.length > 0);
    if (storageError.value) throw new Error(`Storage is ${storageError.value}.`);
  };
  saveWriter.recordRun(player.run);
  await waitForWrite();

  characters = 0;
  let busyMs = 0;
  for (let index = 0; index < moveCount; index++) {
    makeMove();
    const start = performance.now();
    saveWriter.recordRun(player.run);
    busyMs += performance.now() - start;
    await waitForWrite();
  }
  IDBObjectStore.prototype.put = put;
  return { ms: busyMs / moveCount, characters: characters / moveCount };
}
