import type { VNode } from 'preact';
import { settings } from '../../storage/settings/settings.ts';
import type { Editor } from '../editor.ts';
import { createRoutePaths } from './route-paths.ts';
import './solver.css';

/** The solution's route on the floor that is shown. It is absent while the draft is being edited. */
export function RouteOverlay({ editor }: { readonly editor: Editor }): VNode | null {
  const solution = editor.solver.solution.value;
  if (!solution || !settings.value.isEditorRouteShown) return null;
  const { doc, viewport } = editor.context.value;
  const camera = viewport.camera.value;
  const { line, stops } = createRoutePaths(
    solution.route,
    doc.depth.value,
    camera,
    viewport.size.value,
  );
  return (
    <svg id="route" aria-hidden="true" style={{ '--square-size': `${camera.scale}px` }}>
      <path class="casing" d={line} />
      <path class="line" d={line} />
      <path class="casing stops" d={stops} />
      <path class="stops" d={stops} />
    </svg>
  );
}
