/** Refuses an edit. The document rolls the edit back, and shows `message` to the user. */
export class EditError extends Error {}
