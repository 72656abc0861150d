import type { Codec, RunDescription } from '../../../core/serialization/codec.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { Field, Mode } from '../rules/simulation.ts';
import { type AdventureRun, createInitialRun } from './adventure-run.ts';
import { STORED_SETUP_KEYS } from './lazy-codec.ts';
import { decodeProgress, encodeProgress } from './stored-progress.ts';
import { decodeSetup, encodeSetup } from './stored-setup.ts';

export const adventureCodec: Codec<AdventureRun> = {
  ...STORED_SETUP_KEYS,
  encodeSetup,
  decodeSetup,
  createInitialRun,
  encodeProgress,
  decodeProgress,
  describeRun,
};

function describeRun({
  setup,
  state: { values },
  peakTreasureCount,
  isHinted,
}: AdventureRun): RunDescription {
  // The player is the first entity, so its fields are also slots.
  const prefix =
    values[Field.Value] === 0
      ? 'Died on turn'
      : values[Field.Mode] === Mode.Won
        ? 'Won on turn'
        : 'Turn';
  return {
    title: setup.title,
    summary: `${prefix} ${values[Field.Target]}, ${formatCount(peakTreasureCount, 'treasure')}${isHinted ? ', with hints' : ''}`,
    collectedCount: peakTreasureCount,
    // Undo can recover any run.
    isStuck: false,
  };
}
