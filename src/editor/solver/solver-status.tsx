import type { VNode } from 'preact';
import { formatCount } from '../../core/text/format-count.ts';
import { settings } from '../../storage/settings/settings.ts';
import type { Editor } from '../editor.ts';
import { EditorButton } from '../ui/panels/editor-button.tsx';
import { EditorIcon } from '../ui/panels/editor-icon.tsx';
import type { DraftVerdict } from './solve-draft.ts';
import './solver.css';

type VerdictText = readonly [label: string, explanation: string];

const VERDICT_TEXTS = {
  solving: ['Solving…', ''],
  incomplete: ['Needs a goal, and no errors', 'The solver starts once the map has both.'],
  unsolvable: ['Cannot be won', 'The solver has proved that no moves win.'],
  undecided: ['Undecided', 'The solver reached its limit. The map may still be winnable.'],
} satisfies Record<string, VerdictText>;

function describeVerdict(verdict: DraftVerdict | undefined): VerdictText {
  if (verdict?.status !== 'solved') return VERDICT_TEXTS[verdict?.status ?? 'solving'];
  return [
    `Winnable in ${formatCount(verdict.length, verdict.unit)}`,
    verdict.solution ? 'A shorter way may exist.' : 'The route is too long to show.',
  ];
}

/** The solver's verdict, and the buttons that show its solution. */
export function SolverStatus({ editor }: { readonly editor: Editor }): VNode {
  const verdict = editor.solver.verdict.value;
  const [label, explanation] = describeVerdict(verdict);
  return (
    <section id="solver" aria-label="Solver" data-status={verdict?.status ?? 'solving'}>
      <p title={explanation} role="status" aria-busy={!verdict}>
        {label}
      </p>
      <EditorButton editor={editor} command="route" isPressed={settings.value.isEditorRouteShown}>
        <EditorIcon name="route" /> <span>Route</span>
      </EditorButton>
      <EditorButton editor={editor} command="watch" isDisabled={!editor.solver.solution.value}>
        <EditorIcon name="watch" /> <span>Watch</span>
      </EditorButton>
    </section>
  );
}
