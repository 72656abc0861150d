// The copied region, which every draft of the page shares.

import { signal } from '@preact/signals';
import { copyText } from '../../platform/copy-text.ts';
import type { Region } from '../edits/regions.ts';

export const copiedRegion = signal<Region>();

/** Stands for `copiedRegion` on the system clipboard, so that a paste takes whichever was copied last. */
const REGION_MARKER = 'A region of a Torchstep map';
let isMarkerWritten = false;

export async function setCopiedRegion(region: Region): Promise<void> {
  copiedRegion.value = region;
  isMarkerWritten = false;
  // Without access to the clipboard, a paste of text takes the region.
  isMarkerWritten = await copyText(REGION_MARKER);
}

export function isRegionPaste({ clipboardData, target }: ClipboardEvent): boolean {
  if (!copiedRegion.value || clipboardData?.files.length) return false;
  if ((target as Element).matches(':read-write')) return false;
  return !isMarkerWritten || clipboardData?.getData('text/plain') === REGION_MARKER;
}
