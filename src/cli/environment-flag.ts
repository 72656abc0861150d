import type { EnvironmentKey } from '../core/world/environments.ts';
import { ENVIRONMENT_CHOICES_TEXT, findEnvironment } from '../core/world/find-environment.ts';
import { createUsageError } from './flags.ts';

/** Returns the id for `text`, which is an environment's id or its name. */
export function parseEnvironmentFlag(text: string | undefined): EnvironmentKey | undefined {
  if (text === undefined) return undefined;
  const environment = findEnvironment(text);
  if (environment) return environment;
  throw createUsageError(`--environment takes ${ENVIRONMENT_CHOICES_TEXT}, not "${text}"`);
}
