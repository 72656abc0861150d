import type { ReadonlySignal, Signal } from '@preact/signals';
import type { CommandBinding } from '../../../../assets/theme/keys.ts';
import type { PlayerView } from '../../../core/engine/rules.ts';
import type { CommandSink } from '../../../input/keyboard.ts';
import type { Notice } from '../../../ui/hud-model.ts';
import type { TableClient } from '../../table-client.ts';

/** What the players' screen reads and can do. */
export interface PlayersModel {
  readonly client: TableClient;
  /** The table as it has been animated so far. Undefined until the first snapshot. */
  readonly view: PlayerView | undefined;
  /** Also true while first person is unavailable. */
  readonly isMapShown: boolean;
  readonly hasFirstPersonView: ReadonlySignal<boolean>;
  readonly bindings: readonly CommandBinding[];
  readonly controls: CommandSink<string>;
  readonly notice: Signal<Notice | undefined>;
  readonly zoom: Signal<number>;
  readonly isSettingsOpen: ReadonlySignal<boolean>;
  runCommand(command: string): void;
}
