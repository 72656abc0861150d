// SVG does not wrap text, and the viewer chooses the font, so widths are upper estimates.

/** In ems, for a serif font as wide as Georgia. */
function estimateWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ fijlrtI.,:;'’!()]/.test(character)) width += 0.33;
    else if (/[mwMW@%]/.test(character)) width += 0.9;
    else if (/\p{Lu}/u.test(character)) width += 0.7;
    else width += character < '\u2100' ? 0.55 : 1.05;
  }
  return width;
}

/** Breaks `text` into lines of at most `maxWidth` ems: at spaces, and within a longer word. */
export function wrapText(text: string, maxWidth: number): string[] {
  const lines: string[] = [];
  let [line, lineWidth] = ['', 0];
  for (const word of text.split(/(?<= )/)) {
    for (const piece of estimateWidth(word) > maxWidth ? word : [word]) {
      const width = estimateWidth(piece);
      if (line && lineWidth + width > maxWidth) {
        lines.push(line);
        [line, lineWidth] = ['', 0];
      }
      line += piece;
      lineWidth += width;
    }
  }
  return [...lines, line];
}
