/** An accepted input. If it has `getReply`, those lines are printed and `action` is not applied. */
export interface InputEntry {
  readonly action: string;
  readonly letter: string;
  readonly label?: string;
  readonly getReply?: () => string[];
}

/** The word that a letter abbreviates, where it differs from the action's name. */
const LETTER_ALIASES: Readonly<Record<string, string>> = { Q: 'quit', Y: 'yes' };

const normalizeLabel = ({ label = '' }: InputEntry): string =>
  label.toLowerCase().replace(/^(an?|the) /, '');

/**
 * Returns the best matches for `input`: by letter, then by whole word, then by a prefix of 2 or
 * more letters.
 */
export function matchEntries(input: string, entries: readonly InputEntry[]): InputEntry[] {
  const hasInputPrefix = (text: string): boolean => input.length > 1 && text.startsWith(input);
  const matchers: ((entry: InputEntry) => boolean)[] = [
    ({ letter }) => input === letter.toLowerCase(),
    // Ranked above prefixes, so that "no" matches "No, thank you" and not the Norn Stone.
    (entry) =>
      input === LETTER_ALIASES[entry.letter] || input === /\w+/.exec(normalizeLabel(entry))?.[0],
    ({ action }) => hasInputPrefix(action),
    (entry) =>
      hasInputPrefix(normalizeLabel(entry)) || hasInputPrefix(entry.label?.toLowerCase() ?? ''),
  ];
  const matches =
    matchers.map((matcher) => entries.filter(matcher)).find(({ length }) => length > 0) ?? [];
  // Available actions take priority over entries that only print a reply.
  const available = matches.filter(({ getReply }) => !getReply);
  return available.length > 0 ? available : matches.slice(0, 1);
}
