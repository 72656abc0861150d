// The values of `--environment` and `?environment=`.

import { formatAlternatives } from '../text/format-list.ts';
import { ENVIRONMENT_IDS, ENVIRONMENT_NAMES, type EnvironmentKey } from './environments.ts';

const toOptionValue = (name: string): string => name.toLowerCase().replace(' ', '-');

const OPTION_VALUES = Object.values(ENVIRONMENT_NAMES).map(toOptionValue);

export const ENVIRONMENT_CHOICES_TEXT = formatAlternatives(OPTION_VALUES);

/** Returns the id for `text`, which is an environment's id or its name. */
export function findEnvironment(text: string): EnvironmentKey | undefined {
  const value = toOptionValue(text);
  return ENVIRONMENT_IDS.find((id, index) => value === id || value === OPTION_VALUES[index]);
}
