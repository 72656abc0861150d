import { isMoveList, MOVE_SAMPLE_BYTES } from '../../formats/moves/is-move-list.ts';
import { loadModule } from '../../platform/retry.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { Host } from '../host/host.ts';
import type { GameLoader } from '../loader/game-loader.ts';

/** A list of moves plays on the maze of `game`. Any other file replaces `game`. */
export async function openFileOrMoves(
  file: File,
  game: GameController,
  loader: GameLoader,
  host: Host,
): Promise<void> {
  // The loader reports a file that cannot be read.
  const sample = await file
    .slice(0, MOVE_SAMPLE_BYTES)
    .arrayBuffer()
    .catch(() => []);
  if (!isMoveList(new Uint8Array(sample))) return loader.openFile(file);
  const { openMoveList } = await loadModule('the playback', () => import('./open-move-list.ts'));
  openMoveList(file, game, loader, host);
}
