import type { ComponentChildren, VNode } from 'preact';

interface ChoiceRowProps<T extends string> {
  readonly label: string;
  /** Shown instead of `label`, which remains the accessible name. */
  readonly children?: ComponentChildren;
  readonly choices: readonly T[];
  readonly value: T | undefined;
  getChoiceLabel?(choice: T): string;
  onChoose(choice: T): void;
}

/** A labeled segmented control. */
export function ChoiceRow<T extends string>({
  label,
  children = label,
  choices,
  value,
  getChoiceLabel = String,
  onChoose,
}: ChoiceRowProps<T>): VNode {
  return (
    <fieldset class="row" aria-label={label}>
      <span>{children}</span>
      <span class="segments">
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === value}
            onClick={() => onChoose(choice)}
          >
            {getChoiceLabel(choice)}
          </button>
        ))}
      </span>
    </fieldset>
  );
}
