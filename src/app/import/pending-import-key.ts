/** In session storage: the file whose dialog is unanswered, so that a reload shows it again. */
export const PENDING_IMPORT_KEY = 'torchstep:pending-import';
