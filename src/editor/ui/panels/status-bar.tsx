import type { VNode } from 'preact';
import { getCell } from '../../../core/grid/grid.ts';
import { getEntitiesAt } from '../../../ui/map-view/floor-view.ts';
import { getFloorEntities } from '../../document/draft.ts';
import { formatDraftPoint } from '../../document/format-draft-point.ts';
import type { Editor } from '../../editor.ts';
import { type EditorContext, goToPosition } from '../../editor-context.ts';
import { SolverStatus } from '../../solver/solver-status.tsx';
import { getCellLabel, getEntityLabel } from '../../tools/brushes.ts';
import type { DraftProblem } from '../../validation/validate-draft.ts';
import { EditorButton } from './editor-button.tsx';
import { EditorIcon } from './editor-icon.tsx';

interface StatusBarPartProps {
  readonly context: EditorContext;
}

/** The bar under the grid: the cursor's square, the zoom buttons and the draft's problems. */
export function StatusBar({ editor }: { readonly editor: Editor }): VNode {
  const context = editor.context.value;
  return (
    <footer>
      <SolverStatus editor={editor} />
      <ProblemList context={context} />
      <div id="view">
        <CursorStatus context={context} />
        <EditorButton editor={editor} command="zoom-out">
          <EditorIcon name="fewer" />
        </EditorButton>
        <EditorButton editor={editor} command="zoom-in">
          <EditorIcon name="more" />
        </EditorButton>
      </div>
    </footer>
  );
}

function CursorStatus({ context: { doc, tools } }: StatusBarPartProps): VNode {
  const { x, y } = tools.cursor.value;
  const entities = getEntitiesAt(getFloorEntities(doc.draft.value, doc.depth.value), x, y);
  const label =
    entities.map(getEntityLabel).join(', ') || getCellLabel(getCell(doc.grid.value, x, y));
  return (
    <p id="cursor-status" role="status">
      {doc.hasPendingJob.value
        ? 'Painting…'
        : `${label} ${formatDraftPoint(doc.draft.value, { x, y })}`}
    </p>
  );
}

function ProblemList({ context }: StatusBarPartProps): VNode {
  const { validator, autosave, tools } = context;
  const problems = validator.report.value?.problems;
  const goToProblem = ({ position, entityId }: DraftProblem): void => {
    if (position) goToPosition(context, position);
    if (entityId) tools.selection.selectEntity(entityId);
  };
  return (
    <ul id="problems" aria-label="Problems" aria-live="polite" aria-busy={validator.isStale.value}>
      {autosave.hasFailed && (
        <li class="error-text">
          Not saved: this browser’s storage is {autosave.state.value}. Export the map to keep it.
        </li>
      )}
      {problems?.map((problem, index) => (
        <li key={index} class={problem.isFatal ? 'error-text' : 'warning'}>
          <button type="button" onClick={() => goToProblem(problem)}>
            {problem.message}
          </button>
        </li>
      ))}
      {!problems?.length && <li class="muted">{problems ? 'No problems.' : 'Checking…'}</li>}
    </ul>
  );
}
