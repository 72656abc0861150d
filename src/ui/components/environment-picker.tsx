import type { VNode } from 'preact';
import {
  ENVIRONMENT_IDS,
  ENVIRONMENT_NAMES,
  type EnvironmentKey,
  resolveEnvironment,
} from '../../core/world/environments.ts';
import { ChoiceRow } from './choice-row.tsx';

interface EnvironmentPickerProps {
  readonly label: string;
  readonly value: string | undefined;
  onChoose(environment: string): void;
}

export function EnvironmentPicker({ label, value, onChoose }: EnvironmentPickerProps): VNode {
  return (
    <ChoiceRow<EnvironmentKey>
      label={label}
      choices={ENVIRONMENT_IDS}
      value={resolveEnvironment(value)}
      getChoiceLabel={(id) => ENVIRONMENT_NAMES[id]}
      onChoose={onChoose}
    />
  );
}
