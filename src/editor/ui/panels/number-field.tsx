import type { VNode } from 'preact';
import { EditorIcon } from './editor-icon.tsx';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly id?: string;
  onChange(value: number): void;
  onError(error: Error): void;
}

export function NumberField({
  label,
  id = `draft-${label.toLowerCase()}`,
  value,
  min,
  max,
  onChange,
  onError,
}: NumberFieldProps): VNode {
  const isInRange = (requested: number): boolean => requested >= min && requested <= max;
  const onInputChange = ({
    currentTarget: input,
  }: {
    readonly currentTarget: HTMLInputElement;
  }): void => {
    const requested = /^\s*\d+\s*$/.test(input.value) ? Number(input.value) : -1;
    input.value = `${isInRange(requested) ? requested : value}`;
    if (isInRange(requested)) onChange(requested);
    else onError(new Error(`${label} must be a whole number from ${min} to ${max}.`));
  };
  const renderStepButton = (icon: 'fewer' | 'more', requested: number): VNode => (
    <button
      type="button"
      aria-label={`${label}: one ${icon}`}
      aria-disabled={!isInRange(requested)}
      onClick={() => isInRange(requested) && onChange(requested)}
    >
      <EditorIcon name={icon} />
    </button>
  );
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      {renderStepButton('fewer', value - 1)}
      <input
        id={id}
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onChange={onInputChange}
      />
      {renderStepButton('more', value + 1)}
    </div>
  );
}
