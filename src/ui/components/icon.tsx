import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { IconDefinition } from '../../../assets/theme/icons.ts';
import { theme } from '../../../assets/theme.ts';
import { addFonts } from '../fonts.ts';

export type IconName = keyof typeof theme.icons;

export const ICON_FONT = 'Icons';

/** The character of each icon in `ICON_FONT`, by icon id. */
export type Glyphs = Readonly<Record<string, string>>;

/** Empty until `loadIcons` has finished, failed or timed out. */
export const glyphs = signal<Glyphs>({});

/** A font that loads sooner than this never shows its fallback. */
const FALLBACK_DELAY_MS = 5000;
/** System-font characters. Any other colored icon falls back to the initial of its name. */
const FALLBACK_CHARACTERS: Partial<Record<IconName, string>> = {
  treasure: '$',
  gem: '◆',
  menu: '≡',
  map: '▦',
  close: '×',
  arrow: '↓',
  'turn-left': '↺',
  'turn-right': '↻',
};

export async function loadIcons(): Promise<void> {
  const timer = setTimeout(showFallbackGlyphs, FALLBACK_DELAY_MS);
  try {
    await addFonts(new FontFace(ICON_FONT, `url(${theme.iconFont.url})`));
    glyphs.value = theme.iconFont.glyphs;
  } finally {
    clearTimeout(timer);
    showFallbackGlyphs();
  }
}

/** Without glyphs, buttons would be blank and the map would show no treasure, keys or doors. */
function showFallbackGlyphs(): void {
  if (Object.keys(glyphs.value).length > 0) return;
  glyphs.value = Object.fromEntries([
    ...Object.keys(theme.iconFont.glyphs).map((id) => [id, '●']),
    ...Object.entries(theme.icons).map(([name, icon]) => [
      icon.id,
      FALLBACK_CHARACTERS[name as IconName] ??
        ('color' in icon ? name.charAt(0).toUpperCase() : '•'),
    ]),
  ]);
}

export function Icon({ icon }: { readonly icon: IconName | IconDefinition }): VNode {
  const { id, color }: IconDefinition = typeof icon === 'string' ? theme.icons[icon] : icon;
  return <i class="icon" data-glyph={glyphs.value[id]} style={{ color }} aria-hidden="true" />;
}
