import type { EditorContext } from '../../editor-context.ts';
import { describeOtherEnd, isSource, isSwitch } from '../../edits/links.ts';
import { getBrushInfo, getBrushPreset } from '../../tools/brushes.ts';

const TOOL_HINTS = {
  select:
    'Click something to edit it, or drag it to move it. Drag on empty squares to select a region.',
  wire: 'Drag from a lever, button or plate to a gate. For another floor, click one, change floor, and click the other.',
  paste: 'Click where its top left corner goes.',
  pan: 'Drag to move the view. The right button or two fingers do so with any tool.',
};

const GESTURES = {
  pencil: 'Click or drag to paint',
  line: 'Drag to draw a line of',
  rectangle: 'Drag to draw a box of',
  fill: 'Click to fill an area with',
};

/** Returns what the next press on the board will do. */
export function getHint({ doc, tools: { brush, tool, selection } }: EditorContext): string {
  const origin = selection.linkOrigin.value?.entity;
  if (origin) {
    const floorHint = origin.kind === 'teleporter' ? '' : ' You can change floor first.';
    return `Now choose ${describeOtherEnd(origin)}.${floorHint} Esc cancels.`;
  }
  const [activeTool, entity] = [tool.value, selection.entity.value?.entity];
  if (activeTool === 'select' && !entity && selection.rect.value)
    return 'Drag the region to move it. The buttons above copy it, cut it or delete what is in it.';
  if (activeTool in TOOL_HINTS) return TOOL_HINTS[activeTool as keyof typeof TOOL_HINTS];
  const { kind } = doc.committedDraft.value;
  const { label, hint = '' } = getBrushInfo(brush.value, kind);
  if (brush.value === 'erase')
    return 'Click or drag to remove things. To remove a wall, paint floor.';
  if (brush.value === 'start') return 'Click where the player starts.';
  if (brush.value === 'room') return hint;
  if (getBrushPreset(brush.value, kind)) {
    const isUnwired =
      entity && isSwitch(entity.kind) && isSource(entity) && entity.targets.length === 0;
    const wiringHint = isUnwired && `To wire the ${entity.kind}, drag from it to a gate.`;
    return `${label}: click a square to place one. ${wiringHint || hint}`;
  }
  const invitation =
    kind === 'adventure' ? '' : 'Monsters, notes, levers and stairs make it an adventure.';
  return `${GESTURES[activeTool as keyof typeof GESTURES]} ${label.toLowerCase()}. ${hint || invitation}`;
}
