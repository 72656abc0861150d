import body from '@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2';
import display from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2';

export function loadFonts(): Promise<void> {
  return addFonts(
    new FontFace('Alegreya Sans', `url(${body})`, { weight: '500' }),
    new FontFace('Cinzel', `url(${display})`, { weight: '700' }),
  );
}

/** Loads `fonts` and adds them to the document together, because each addition causes a layout. */
export async function addFonts(...fonts: FontFace[]): Promise<void> {
  await Promise.all(fonts.map((font) => font.load()));
  for (const font of fonts) document.fonts.add(font);
}
