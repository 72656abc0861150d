// One control for each type of field in the adventure file's schemas.

import type { VNode } from 'preact';
import { FIELD_LABELS } from '../../../../assets/theme/editor.ts';
import { MAX_NAME_LENGTH } from '../../../core/world/adventure-schema.ts';
import type { FieldDescriptor } from '../../document/field-descriptors.ts';
import type { Editor } from '../../editor.ts';
import { toLabel } from '../../tools/brushes.ts';
import { EditorIcon } from '../panels/editor-icon.tsx';
import { NumberField } from '../panels/number-field.tsx';

export interface FieldProps {
  readonly editor: Editor;
  readonly field: FieldDescriptor;
  readonly value: unknown;
  /** `isTyping` is true if consecutive calls should make one undo step. */
  onChange(value: unknown, isTyping?: boolean): void;
}

const getFieldLabel = ({ name }: FieldDescriptor): string => FIELD_LABELS[name] ?? toLabel(name);

const getControlId = ({ name }: FieldDescriptor): string => `field-${name}`;

const getControlProps = (field: FieldDescriptor) => ({
  id: getControlId(field),
  'aria-describedby': field.description && `${getControlId(field)}-help`,
});

const CONTROLS: Partial<Record<FieldDescriptor['type'], (props: FieldProps) => VNode>> = {
  choice: ChoiceControl,
  boolean: BooleanControl,
  integer: IntegerControl,
  text: TextControl,
  list: ListControl,
};

/** A labeled control with its description. A link or a point needs a control of its own instead. */
export function Field(props: FieldProps): VNode | null {
  const { field } = props;
  const Control = CONTROLS[field.type];
  if (!Control) return null;
  return (
    <div class="field" data-type={field.type}>
      {field.type !== 'integer' && <label for={getControlId(field)}>{getFieldLabel(field)}</label>}
      <Control {...props} />
      {field.description && <small id={`${getControlId(field)}-help`}>{field.description}</small>}
    </div>
  );
}

function Options({ field }: Pick<FieldProps, 'field'>): VNode {
  return (
    <>
      {field.options.map((option) => (
        <option key={option} value={option}>
          {toLabel(String(option))}
        </option>
      ))}
    </>
  );
}

const findOption = ({ options }: FieldDescriptor, text: string): string | number | undefined =>
  options.find((option) => String(option) === text);

function ChoiceControl({ field, value, onChange }: FieldProps): VNode {
  return (
    <select
      {...getControlProps(field)}
      value={String(value ?? '')}
      onChange={({ currentTarget }) => onChange(findOption(field, currentTarget.value))}
    >
      {field.isOmittable && <option value="">None</option>}
      <Options field={field} />
    </select>
  );
}

function BooleanControl({ field, value, onChange }: FieldProps): VNode {
  return (
    <input
      {...getControlProps(field)}
      type="checkbox"
      checked={value === true}
      onChange={({ currentTarget: { checked } }) =>
        onChange(checked || (field.isOmittable ? undefined : false))
      }
    />
  );
}

function IntegerControl({ editor, field, value, onChange }: FieldProps): VNode {
  return (
    <NumberField
      id={getControlId(field)}
      label={getFieldLabel(field)}
      value={Number(value ?? field.min)}
      min={field.min}
      max={field.max}
      onChange={onChange}
      onError={editor.createErrorHandler('That number cannot be used')}
    />
  );
}

function TextControl({ field, value, onChange }: FieldProps): VNode {
  const props = {
    ...getControlProps(field),
    value: String(value ?? ''),
    maxLength: field.max,
    autocomplete: 'off',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange(currentTarget.value || (field.isOmittable ? undefined : ''), true),
  };
  return field.max > MAX_NAME_LENGTH ? (
    <textarea {...props} rows={field.isRequired ? 4 : 2} required={field.isRequired} />
  ) : (
    <input {...props} />
  );
}

function ListControl({ field, value, onChange }: FieldProps): VNode {
  const items = (value ?? []) as readonly string[];
  const onAdd = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const option = findOption(field, select.value);
    select.value = '';
    if (option !== undefined) onChange([...items, option]);
  };
  return (
    <>
      <select
        {...getControlProps(field)}
        value=""
        disabled={items.length >= field.max}
        onChange={onAdd}
      >
        <option value="">Add…</option>
        <Options field={field} />
      </select>
      <div class="chips">
        {items.map((item, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Remove: ${toLabel(item)}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            {toLabel(item)} <EditorIcon name="close" />
          </button>
        ))}
      </div>
    </>
  );
}
