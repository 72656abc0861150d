import type { AdventureView } from '../rules/adventure-state.ts';
import type { Hint } from '../rules/solver/hint.ts';
import { describeOffset } from './bearings.ts';
import { formatMessage } from './message.ts';
import { getName } from './names.ts';

export type WinnableHint = Extract<Hint, { status: 'winnable' }>;
type RewindHint = Exclude<Hint, { status: 'winnable' | 'won' }>;

export type HintDisplay =
  | { readonly step: 'searching' }
  | { readonly step: 'failed'; readonly message: string }
  | { readonly step: 'where' | 'what' | 'playing'; readonly hint: WinnableHint }
  | { readonly step: 'rewind'; readonly hint: RewindHint };

interface HintText {
  readonly text: string;
  /** What the hint command does next, if anything. */
  readonly buttonLabel?: string;
}

export const HINTED_RUN_TEXT = 'A run with hints sets no best result.';

/** `@` stands for the name of the hint's focus. */
const INSTRUCTIONS: Readonly<Record<WinnableHint['verb'], string>> = {
  attack: 'Attack the @',
  push: 'Push the @',
  open: 'Open the @',
  switch: 'Work the @',
  light: 'Light the @',
  take: 'Take the @',
  enter: 'Go to the @',
  lure: 'Make the @ come after you',
  'throw-stone': 'Throw a stone at the @',
  'drop-stone': 'Drop a stone on the @',
  'throw-flask': 'Throw a fire flask at the @',
  'drink-potion': 'Drink a potion',
  'cast-web': 'Cast a web on the @',
  'use-hook': 'Use the hook on the @',
  'use-runestaff': 'Point the Runestaff at the @',
};

export function describeHint(
  display: HintDisplay,
  view: AdventureView,
  isCompass: boolean,
): HintText {
  switch (display.step) {
    case 'searching':
      return { text: view.outcome === 'dead' ? 'Looking for where it went wrong…' : 'Thinking…' };
    case 'failed':
      return { text: `The hint failed: ${display.message}`, buttonLabel: 'Try again' };
    case 'rewind':
      return describeRewind(display.hint, view);
    case 'where': {
      const { kind, position } = display.hint.focus;
      const text = `Look at the ${kind === 'secret-passage' ? 'wall' : getName(kind)}`;
      return {
        text: formatMessage({ text, position }, view, isCompass),
        buttonLabel: 'Tell me more',
      };
    }
    case 'what':
      return { text: describeInstruction(display.hint, view, isCompass), buttonLabel: 'Show me' };
    case 'playing':
      return { text: 'Watch.', buttonLabel: 'Stop' };
  }
}

function describeInstruction(
  { verb, focus, pose }: WinnableHint,
  view: AdventureView,
  isCompass: boolean,
): string {
  const instruction = INSTRUCTIONS[verb].replace('@', getName(focus.kind));
  if (verb === 'drink-potion') return `${instruction}.`;
  const text = verb === 'push' ? `${instruction} toward the ${pose.facing}` : instruction;
  // A separate sentence, so that the position is not read as the distance to push.
  const sentence = `${text}. ${formatMessage({ text: 'Find it', position: focus.position }, view, isCompass)}`;
  const isRemote = verb === 'lure' || /^(throw|cast|use)-/.test(verb);
  return isRemote && pose.depth === view.depth
    ? `${sentence} Where to stand: ${describeOffset(view.pose, pose, isCompass)}.`
    : sentence;
}

function describeRewind({ status, rewind }: RewindHint, { outcome }: AdventureView): HintText {
  const lostText = outcome === 'dead' ? '' : 'This can no longer be won. ';
  const verdict = status === 'lost' ? lostText : 'It is not known whether this can still be won. ';
  if (!rewind) return { text: `${verdict}No earlier turn is known to be winnable.` };
  const { turnCount, isLatest } = rewind;
  const offer = isLatest
    ? `Turn ${turnCount} is the last from which you can win.`
    : `Turn ${turnCount} is the last that is known to be winnable.`;
  return { text: verdict + offer, buttonLabel: `Rewind to turn ${turnCount}` };
}
