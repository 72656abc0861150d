import type { VNode } from 'preact';
import { EDITOR_ICON_PATHS } from '../../../../assets/theme/editor.ts';

export function EditorIcon({ name }: { readonly name: keyof typeof EDITOR_ICON_PATHS }): VNode {
  return (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EDITOR_ICON_PATHS[name]} />
    </svg>
  );
}
