/**
 * Returns the query parameter `name`, if present. Throws a user-facing error, which describes the
 * valid values as `expected`, if `isValid` rejects it.
 */
export function readUrlParameter(
  query: URLSearchParams,
  name: string,
  expected: string,
  isValid: (text: string) => boolean,
): string | undefined {
  const text = query.get(name) ?? undefined;
  if (text === undefined || isValid(text)) return text;
  throw new Error(`In the address, ${name} must be ${expected}, not “${text}”.`);
}

export function readUrlChoice(
  query: URLSearchParams,
  name: string,
  choices: readonly string[],
): string | undefined {
  return readUrlParameter(query, name, choices.join(' or '), (text) => choices.includes(text));
}
