/** "a, b and c". */
export const formatList = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB').format(items);

/** "a, b or c". */
export const formatAlternatives = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
