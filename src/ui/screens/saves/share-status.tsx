import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SavesProps } from './saves-view-model.ts';

export const OUTCOME_MESSAGES = {
  copied: 'Link copied. It opens this same dungeon, from its start.',
  'run-copied': 'Link copied. It plays this run back, as a score to beat.',
  'run-too-large': 'This run and its dungeon are too large for a link.',
  'run-not-recorded':
    'This run was resumed or edited, so its earlier moves are not recorded. A run that is played in one visit can be shared.',
  'copy-failed': 'The browser would not copy the link, so here it is to copy yourself.',
  'too-large':
    'This dungeon is too large for a link. Send it as a file, to be dropped on the page.',
};

export function ShareStatus({ saves }: SavesProps): VNode {
  const shareResult = saves.shareResult.value;
  const isLocal = shareResult && 'isLocal' in shareResult && shareResult.isLocal;
  const isRunLink = shareResult?.outcome === 'run-copied';
  useEffect(
    () => () => {
      saves.shareResult.value = undefined;
    },
    [saves],
  );
  return (
    <div id="share-status" role="status">
      {shareResult && <p>{OUTCOME_MESSAGES[shareResult.outcome]}</p>}
      {shareResult?.outcome === 'copy-failed' && <LinkField link={shareResult.link} />}
      {isLocal && (
        <p class="muted">
          It works on this machine only. For anyone else, {!isRunLink && 'send the file, or '}put
          Torchstep on a web host.
        </p>
      )}
      {(shareResult?.outcome === 'too-large' || (isLocal && !isRunLink)) && (
        <button type="button" onClick={saves.exportSetup}>
          Download the file
        </button>
      )}
    </div>
  );
}

/** Shows a link that the clipboard refused, selected for copying. */
export const LinkField = ({ link }: { readonly link: string }): VNode => (
  <input readOnly aria-label="Link" value={link} ref={selectAll} />
);

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
