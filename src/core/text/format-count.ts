/** Formats `count` with a pluralized `noun`: "1 gem", "2 gems". */
export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
}
