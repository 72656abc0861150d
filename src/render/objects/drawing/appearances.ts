import type { AdventureAppearance } from '../../../../assets/adventure-appearance.ts';
import { ADVENTURE_APPEARANCES, LOCK_PARTS } from '../../../../assets/theme/adventure.ts';

const APPEARANCES: Readonly<Partial<Record<string, AdventureAppearance>>> = ADVENTURE_APPEARANCES;

/** Returns undefined for a monster, whose model is in the main manifest. */
export const getObjectAppearance = (kind: string): AdventureAppearance | undefined =>
  APPEARANCES[kind];

export const OBJECT_MODEL_URLS: readonly string[] = [
  ...new Set(
    [
      ...Object.values(ADVENTURE_APPEARANCES).flatMap(({ parts }) => parts),
      ...Object.values(LOCK_PARTS),
    ].map(({ modelUrl }) => modelUrl),
  ),
];
