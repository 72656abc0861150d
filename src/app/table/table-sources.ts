// Starts a table on anything that has a map.

import type { Run } from '../../core/engine/run.ts';
import { writeAdventure } from '../../formats/adventure/write-adventure.ts';
import { convertToAdventure } from '../../formats/import/convert-to-adventure.ts';
import { type FileRun, loadInput, parseFile, readFile } from '../loader/load-run.ts';
import { openTable } from './open-table.ts';

export async function openTableOnRun(run: Run): Promise<void> {
  const { setup } = run as FileRun;
  if (setup.game === 'adventure') return openTable(setup.source, setup.title);
  if (setup.game !== 'crawl') throw new Error('The castle has no map that a table can run.');
  return openTable(writeAdventure(convertToAdventure(setup, setup).definition));
}

export async function openTableOnFile(file: File): Promise<void> {
  const input = await parseFile(await readFile(file), {});
  const title = file.name;
  if (input.kind === 'adventure') return openTable(input.text, title);
  if (input.kind !== 'map')
    return openTableOnRun((await loadInput(input, { title, seed: 0 }, {})).run);
  return openTable(writeAdventure(convertToAdventure(input, { title }).definition));
}
