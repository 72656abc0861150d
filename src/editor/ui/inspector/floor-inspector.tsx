import type { VNode } from 'preact';
import { FLOOR_FIELDS } from '../../../formats/adventure/file-fields.ts';
import { EnvironmentPicker } from '../../../ui/components/environment-picker.tsx';
import { describeFields, type FieldValues } from '../../document/field-descriptors.ts';
import type { Editor } from '../../editor.ts';
import { editAdventure } from '../../edits/adventure-edit.ts';
import { updateFloor } from '../../edits/entities.ts';
import { removeFloor, reorderFloor } from '../../edits/floors.ts';
import { NumberFields } from '../panels/number-fields.tsx';
import { Field } from './field-controls.tsx';

export function FloorInspector({ editor }: { readonly editor: Editor }): VNode | null {
  const { doc } = editor.context.value;
  const [draft, depth] = [doc.committedDraft.value, doc.depth.value];
  const levels = draft.kind === 'adventure' ? draft.levels : [];
  const floor = levels[depth];
  if (!floor) return null;
  const setFields = (fields: FieldValues, mergeKey?: string): void =>
    doc.commitEdit(
      (history) => editAdventure(history, (current) => updateFloor(current, depth, fields)),
      mergeKey,
    );
  const renderMoveButton = (label: string, offset: -1 | 1): VNode => (
    <button
      type="button"
      aria-disabled={!levels[depth + offset]}
      onClick={() => doc.commitEdit((history) => reorderFloor(history, offset))}
    >
      {label}
    </button>
  );
  const onRemove = (): void =>
    doc.commitEdit((history) => {
      removeFloor(history);
      doc.feedback.value = 'The floor is removed. Undo brings it back.';
      // The button would otherwise remove the next floor on a second press.
      editor.detailsTab.value = 'Selection';
    });
  return (
    <>
      {describeFields(FLOOR_FIELDS).map((field) => {
        const { name } = field;
        const onChange = (value: unknown, isTyping?: boolean): void =>
          setFields(
            { [name]: name === 'name' ? (value ?? '') : value },
            isTyping ? `floor ${depth} ${name}` : undefined,
          );
        return name === 'environment' ? (
          <EnvironmentPicker
            key={name}
            label="Environment"
            value={floor.environment}
            onChoose={onChange}
          />
        ) : (
          <Field
            key={name}
            editor={editor}
            field={field}
            value={Object(floor)[name]}
            onChange={onChange}
          />
        );
      })}
      <NumberFields editor={editor} />
      <fieldset class="chips" aria-label="Order of floors">
        {renderMoveButton('Move up', -1)}
        {renderMoveButton('Move down', 1)}
        <button type="button" aria-disabled={levels.length === 1} onClick={onRemove}>
          Remove floor
        </button>
      </fieldset>
    </>
  );
}
