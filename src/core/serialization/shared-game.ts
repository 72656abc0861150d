import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A save's JSON text or a link's URL fragment. */
export interface SharedGame {
  readonly kind: 'save' | 'link';
  readonly text: string;
}

const SAVE_PATTERN = /"torchstep"\s*:\s*"save"/;
/** Also matches a trailing full stop, which `decodeLink` ignores. */
const LINK_PATTERN = /#play=[\w.-]*/;

/** Extracts a save or a link from `bytes`, ignoring any surrounding text. */
export function findSharedGame(bytes: Uint8Array): SharedGame | undefined {
  // Both patterns have this letter, and few large maps do, which saves decoding them again.
  if (!bytes.includes('p'.charCodeAt(0))) return undefined;
  const text = legacyHookDecode(bytes);
  if (SAVE_PATTERN.test(text)) {
    return { kind: 'save', text: text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1) };
  }
  const fragment = LINK_PATTERN.exec(text)?.[0];
  return fragment === undefined ? undefined : { kind: 'link', text: fragment };
}
