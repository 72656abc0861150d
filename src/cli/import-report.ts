import { basename } from 'node:path';
import { MapError } from '../core/world/map-error.ts';
import {
  convertToAdventure,
  type ImportedAdventure,
} from '../formats/import/convert-to-adventure.ts';
import { type ImportReport, listReportSections } from '../formats/import/import-report.ts';
import { CommandError } from './command-error.ts';
import type { ParsedMapFile } from './load-map.ts';

/** Throws a CommandError if `file` is too large for an adventure. */
export function importMapFile(file: ParsedMapFile): ImportedAdventure {
  try {
    return convertToAdventure(file, { title: basename(file.name) });
  } catch (error) {
    throw error instanceof MapError ? new CommandError(error.formatMessage(file.name)) : error;
  }
}

export const formatImportReport = (report: ImportReport): string[] =>
  listReportSections(report).flatMap(({ heading, entries }) =>
    entries.map((entry, index) => `  ${(index === 0 ? heading : '').padEnd(8)}${entry}`),
  );
