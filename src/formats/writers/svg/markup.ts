// The units, colors and escaping that every part of the SVG shares.

/** The side of a square in user units. The y axis points down. */
export const SQUARE_UNITS = 10;

export const INK_COLOR = '#1c1a17';
/** Marks what only the game master's copy has. It is dark enough for a monochrome printer. */
export const SECRET_COLOR = '#a3241c';
export const FONT_FAMILY = "Georgia,'Times New Roman','Liberation Serif',serif";

/** XML forbids most of these, and a terminal would interpret the others. */
const UNPRINTABLE_PATTERN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu;

export const formatNumber = (value: number): string => String(Math.round(value * 100) / 100);

/** Returns `text` as one line without control characters. */
export const toPrintableLine = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(UNPRINTABLE_PATTERN, '\uFFFD').trim();

/** Returns `text` as the content of an element or an attribute. */
export const escapeXml = (text: string): string =>
  toPrintableLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
