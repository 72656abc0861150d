import { isLink } from '../../core/serialization/link.ts';
import { createRandomId } from '../../storage/random-id.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { Session } from '../session.ts';

interface HistoryListener {
  /** Called when Back or Forward returns to the history entry of `controller`. */
  onReturn(controller: GameController): void;
  onLink(fragment: string): void;
}

/** A link changes only the URL's fragment, so this keeps one game for each history entry. */
export function watchHistory(session: Session, { onReturn, onLink }: HistoryListener): void {
  const gamesByEntry = new Map<unknown, GameController>();
  let entryId = assignEntryId();
  let currentGame = session.activeGame.value;
  let hasReturned = false;
  session.activeGame.subscribe((controller) => {
    if (!controller.isPlaytest) currentGame = controller;
  });
  addEventListener('popstate', ({ state }) => {
    gamesByEntry.set(entryId, currentGame);
    const previousGame = gamesByEntry.get(state);
    hasReturned = previousGame !== undefined;
    entryId = previousGame ? state : assignEntryId();
    if (previousGame) onReturn(previousGame);
  });
  // `hashchange` follows `popstate`, except when the current link is opened again.
  addEventListener('hashchange', () => {
    if (!hasReturned && isLink(location.hash)) onLink(location.hash);
  });
}

function assignEntryId(): unknown {
  history.replaceState(createRandomId(), '');
  return history.state;
}
