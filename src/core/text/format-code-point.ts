/** As in "U+00A0". */
export const formatCodePoint = (code: number): string =>
  `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
