// `torchstep convert FILE --to adventure`

import { writeAdventure } from '../formats/adventure/write-adventure.ts';
import { formatImportReport, importMapFile } from './import-report.ts';
import type { ParsedAdventureFile, ParsedMapFile } from './load-map.ts';
import { printDiagnostic } from './terminal.ts';

/** Writes the adventure to standard output, and its report to standard error. */
export function printAsAdventure(file: ParsedMapFile | ParsedAdventureFile): void {
  // The notes on a donjon or One Page file are about its key dungeon.
  const notes = file.kind === 'map' && file.document ? [] : file.notes;
  for (const note of notes) printDiagnostic(`Note: ${note}`);
  if (file.kind === 'adventure') {
    printDiagnostic('Note: It is an adventure already. Its comments and layout are not kept.');
    process.stdout.write(writeAdventure(file.definition));
    return;
  }
  const { definition, report } = importMapFile(file);
  printDiagnostic(`${file.name} as an adventure:`);
  for (const line of formatImportReport(report)) printDiagnostic(line);
  process.stdout.write(writeAdventure(definition));
}
