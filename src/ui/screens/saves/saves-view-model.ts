import type { ReadonlySignal, Signal } from '@preact/signals';
import type { BestResultRow } from '../../../storage/saves/best-results.ts';
import type { SaveSummary } from '../../../storage/saves/list-saves.ts';
import type { StorageErrorKind } from '../../../storage/saves/save-writer.ts';

/** The result of creating a link. */
export type ShareResult =
  | {
      readonly outcome: 'copied' | 'run-copied' | 'copy-failed';
      readonly link: string;
      readonly isLocal: boolean;
    }
  | { readonly outcome: 'too-large' | 'run-too-large' | 'run-not-recorded' };

/** The state and actions for saves, links and best results. */
export interface SavesViewModel {
  readonly entries: ReadonlySignal<readonly SaveSummary[]>;
  /** The save id of the current run, once it has one. */
  readonly activeSaveId: ReadonlySignal<string | undefined>;
  /** The save that Continue opens. Undefined once the current run has had a move. */
  readonly continuableSave: ReadonlySignal<SaveSummary | undefined>;
  readonly storageError: ReadonlySignal<StorageErrorKind | undefined>;
  readonly bestResults: ReadonlySignal<readonly BestResultRow[]>;
  readonly shareResult: Signal<ShareResult | undefined>;
  /** True if the current run is won. */
  readonly canShareRun: ReadonlySignal<boolean>;
  refreshSaves(): Promise<void>;
  resumeSave(id: string): void;
  deleteSave(id: string): void;
  importFile(file: File): void;
  exportSave(entry: SaveSummary): void;
  /** Exports the current run from memory, without reading storage. */
  exportRun(): void;
  /** Exports the current run's setup, without its progress. */
  exportSetup(): void;
  shareLink(): void;
  /** Copies a link that plays the current run back. */
  shareRun(): void;
}

export interface SavesProps {
  readonly saves: SavesViewModel;
}
