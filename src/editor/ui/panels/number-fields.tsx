import type { VNode } from 'preact';
import { MAX_SIDE } from '../../../core/grid/grid.ts';
import type { Editor } from '../../editor.ts';
import { resizeFloor } from '../../edits/floors.ts';
import { NumberField } from './number-field.tsx';

const SIDE_LIMITS = { min: 1, max: MAX_SIDE };
const ITEM_COUNT_LIMITS = { min: 0, max: MAX_SIDE ** 2 };

export function NumberFields({ editor }: { readonly editor: Editor }): VNode {
  const { doc } = editor.context.value;
  const [draft, grid] = [doc.committedDraft.value, doc.grid.value];
  const onError = editor.createErrorHandler('That number cannot be used');
  const resizeDraft = (width: number, height: number): void =>
    doc.commitEdit((history) => resizeFloor(history, width, height));
  const createCountSetter = (name: 'keyCount' | 'gemCount') => (count: number) =>
    doc.commitEdit((history) => history.setProperties({ [name]: count }));
  const [sideProps, itemProps] = [
    { ...SIDE_LIMITS, onError },
    { ...ITEM_COUNT_LIMITS, onError },
  ];
  return (
    <div class="number-fields">
      <NumberField
        label="Width"
        value={grid.width}
        onChange={(length) => resizeDraft(length, grid.height)}
        {...sideProps}
      />
      <NumberField
        label="Height"
        value={grid.height}
        onChange={(length) => resizeDraft(grid.width, length)}
        {...sideProps}
      />
      {draft.kind !== 'adventure' && (
        <>
          <NumberField
            label="Keys"
            value={draft.keyCount}
            onChange={createCountSetter('keyCount')}
            {...itemProps}
          />
          <NumberField
            label="Gems"
            value={draft.gemCount}
            onChange={createCountSetter('gemCount')}
            {...itemProps}
          />
        </>
      )}
    </div>
  );
}
