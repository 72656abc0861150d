import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { theme } from '../../../../assets/theme.ts';
import { Terrain } from '../../../core/grid/grid.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import { Icon } from '../../../ui/components/icon.tsx';
import { createFloorView } from '../../../ui/map-view/floor-view.ts';
import { MapCanvas } from '../../../ui/map-view/map-canvas.tsx';
import { createBlankDraft, createDraftLevelView, type Draft } from '../../document/draft.ts';
import { createEntity } from '../../edits/placement.ts';
import { type Brush, getBrushCell, getBrushPreset, isBasicBrush } from '../../tools/brushes.ts';
import { EditorIcon } from './editor-icon.tsx';

const ORIGIN = { x: 0, y: 0 };
/** Below the scale at which labels are drawn. */
const SWATCH_VIEW = { width: 22, height: 22, scale: 22, center: ORIGIN };

interface SwatchProps {
  readonly brush: Brush;
  readonly draftKind: Draft['kind'];
}

/** One square, as `brush` paints it. */
export function Swatch({ brush, draftKind }: SwatchProps): VNode {
  return useMemo(() => {
    if (brush === 'start') return <Icon icon={Object.values(theme.heroIcons)[0] ?? 'entrance'} />;
    if (brush === 'erase' || brush === 'room') return <EditorIcon name={brush} />;
    return (
      <MapCanvas
        level={createSwatchView(brush, draftKind)}
        showsUnseen
        showsHidden
        {...SWATCH_VIEW}
      />
    );
  }, [brush, draftKind]);
}

function createSwatchView(brush: Brush, draftKind: Draft['kind']): LevelView {
  const preset = getBrushPreset(brush, draftKind);
  const cell = preset ? Terrain.Floor : (getBrushCell(brush) as number);
  const grid = { width: 1, height: 1, cells: Uint8Array.of(cell) };
  if (!preset && isBasicBrush(brush))
    return createDraftLevelView({ ...createBlankDraft(), grid }, 0);
  const entities = preset ? [createEntity(preset, brush, ORIGIN)] : [];
  return createFloorView([{ name: '', grid, entities }], 0);
}
