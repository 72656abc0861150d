/** A user error. The CLI prints it as one line and exits with status 1. */
export class CommandError extends Error {}
