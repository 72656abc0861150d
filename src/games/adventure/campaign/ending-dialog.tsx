import type { VNode } from 'preact';
import { PICTURE_URLS } from '../../../../assets/theme/pictures.ts';
import { Dialog } from '../../../ui/components/dialog.tsx';
import type { HudModel } from '../../../ui/hud-model.ts';
import { openMenuTab } from '../../../ui/screens/menu/menu-tab.ts';
import { CHAPTERS_TAB } from './chapters.ts';
import { formatTally, getProgressTotals } from './progress-totals.ts';

const EPILOGUE =
  'The writ is served, the hoard is counted, and the castle has a tenant who is not on fire. You climb back through the forge, the ossuary and the flood, shutting the gates behind you. They are your gates now.';

function selectRemark({ chapters, marks, secrets }: ReturnType<typeof getProgressTotals>): string {
  if (chapters.count < chapters.total)
    return 'I note that you came down by the back stairs. The floors that you skipped are still expecting you.';
  if (secrets.count < secrets.total)
    return 'Some of my petty cash is still in the walls. I mention it only for the inventory.';
  if (marks.count < marks.total)
    return 'You have found every cupboard I had. It can all be done more briskly, of course.';
  return 'Nothing is outstanding. In three hundred years I have never had to write that. Keep the castle.';
}

/** Follows the summary of the last chapter. */
export function EndingDialog({ model }: { readonly model: HudModel }): VNode {
  const totals = getProgressTotals();
  return (
    <Dialog
      id="ending"
      title="The End"
      descriptionId="ending-body"
      onClose={() => model.runCommand('menu')}
    >
      <img src={PICTURE_URLS.campaign} alt="" />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div id="ending-body" tabIndex={0}>
        <p class="closing-text">{EPILOGUE}</p>
        <div class="scores">
          {Object.entries(totals).map(([name, tally]) => (
            <p key={name}>
              <b>{formatTally(tally)}</b> {name}
            </p>
          ))}
        </div>
        <p class="muted">
          “{selectRemark(totals)}”<br />— The Clerk of Works
        </p>
      </div>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => openMenuTab(model, CHAPTERS_TAB)}>
          Chapters
        </button>
      </div>
    </Dialog>
  );
}
