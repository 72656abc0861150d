import type { VNode } from 'preact';
import { CommandButton } from '../../../ui/components/dialog.tsx';
import type { HudModel } from '../../../ui/hud-model.ts';
import { PlaybackBar } from '../../../ui/playback/playback-bar.tsx';
import { LinkField } from '../../../ui/screens/saves/share-status.tsx';
import { getResultTitle } from './describe-result.ts';
import type { WatchedRun } from './watched-run.ts';

export interface ShareOutcome {
  readonly message: string;
  /** Defined if the clipboard refused it. */
  readonly link?: string;
  readonly isDownloaded?: boolean;
}

interface WatchBarProps {
  readonly model: HudModel;
  readonly run: WatchedRun;
  readonly shareOutcome: ShareOutcome | undefined;
}

export function WatchBar({ model, run, shareOutcome }: WatchBarProps): VNode {
  return (
    <>
      <div id="watch-share" role="status">
        {shareOutcome && (
          <div class="panel">
            <p>{shareOutcome.message}</p>
            {shareOutcome.link && <LinkField link={shareOutcome.link} />}
          </div>
        )}
      </div>
      <PlaybackBar
        model={model}
        player={run.player}
        caption={`${run.header.name} · ${getResultTitle(run)}`}
      >
        {run.result.value && (
          <CommandButton
            command="share-run"
            table={model.getKeyTable()}
            onCommand={model.runCommand}
          >
            Share
          </CommandButton>
        )}
      </PlaybackBar>
    </>
  );
}
