import { getSystemErrorMap } from 'node:util';

/** The description of a failed system call, without its error code or the call's name. */
export function describeSystemError({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
