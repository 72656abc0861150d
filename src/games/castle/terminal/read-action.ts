import type { Action } from '../../../core/engine/rules.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { CastlePrompt, TopicPrompt } from '../rules/prompts.ts';
import { CASTLE_SIZE } from '../rules/rooms.ts';
import { canUndoCreationStep } from '../rules/undo-creation.ts';
import type { CastleView } from '../rules/view.ts';
import { COMMAND_TEXT } from '../text/commands.ts';
import { getPromptText, type PromptText, UNDO_CHOICE } from '../text/prompt-text.ts';
import { COORDINATE_NAMES, fromRoomCoordinates } from '../text/room-coordinates.ts';
import { getUnavailableReason, listUnavailableChoices } from '../text/unavailable-choices.ts';
import { formatHelp, formatLevelMap, formatMenu } from './format-screens.ts';
import type { LineIo } from './line-io.ts';
import { type InputEntry, matchEntries } from './match-entries.ts';

const HELP_ENTRY: InputEntry = {
  action: 'help',
  letter: COMMAND_TEXT.help.letter,
  getReply: formatHelp,
};

/** Reads lines until one is an action that `prompt` allows. Returns undefined if the input ends. */
export function readAction(
  io: LineIo,
  prompt: Exclude<CastlePrompt, TopicPrompt<'over'>>,
  view: CastleView,
): Promise<Action | undefined> {
  const { text, choices } = getPromptText(prompt);
  const promptText = {
    text,
    choices: canUndoCreationStep(prompt) ? [...choices, UNDO_CHOICE] : choices,
  };
  if (prompt.kind === 'number') return readNumber(io, promptText, prompt);
  if (prompt.kind === 'position') return readPosition(io, promptText);

  const unavailable = listUnavailableChoices(prompt, view).map((choice) => ({
    ...choice,
    getReply: () => [choice.reason],
  }));
  if (prompt.topic !== 'roam') return readChoice(io, promptText, unavailable);

  const mapUnavailableReason = getUnavailableReason('map', view);
  const mapEntry: InputEntry = {
    action: 'map',
    letter: COMMAND_TEXT.map.letter,
    getReply: () =>
      mapUnavailableReason ? [mapUnavailableReason] : formatLevelMap(view, view.depth),
  };
  const letters = [
    ...promptText.choices,
    ...(mapUnavailableReason ? [] : [mapEntry]),
    HELP_ENTRY,
  ].map(({ letter }) => letter);
  const entries = [...promptText.choices, ...unavailable, mapEntry];
  return readUntilValid(io, [`${promptText.text} (${letters.join(' ')})`], (input) =>
    parseChoice(input, entries, 'That is not a command. H lists them all.'),
  );
}

export function readChoice(
  io: LineIo,
  promptText: PromptText,
  unavailable: readonly InputEntry[] = [],
): Promise<string | undefined> {
  return readUntilValid(io, formatMenu(promptText), (input) =>
    parseChoice(
      input,
      [...promptText.choices, ...unavailable],
      'That is not one of the choices just now.',
    ),
  );
}

function readNumber(
  io: LineIo,
  { text, choices }: PromptText,
  { min, max }: { readonly min: number; readonly max: number },
): Promise<Action | undefined> {
  const lines = formatMenu({ text: `${text} (${min} to ${max})`, choices });
  return readUntilValid<Action>(io, lines, (input) => {
    if (isIntegerInRange(input, min, max)) return Number(input);
    return (
      matchEntries(input, choices)[0]?.action ?? [
        `That takes a whole number from ${min} to ${max}.`,
      ]
    );
  });
}

/** Accepts the three coordinates one per line or on one line, including the format of a vision. */
function readPosition(io: LineIo, { text, choices }: PromptText): Promise<Action | undefined> {
  const coordinates: number[] = [];
  const instructions = `${text} Give ${COORDINATE_NAMES.join(', ')}, or C to cancel.`;
  io.writeLines([instructions]);
  return readUntilValid<string | WorldPosition>(io, [], (input) => {
    const parts = input.split(/row|column|level|[\s,()]|\.$/).filter(Boolean);
    const isValidCount =
      parts.length > 0 && coordinates.length + parts.length <= COORDINATE_NAMES.length;
    if (!isValidCount || !parts.every((part) => isIntegerInRange(part, 1, CASTLE_SIZE))) {
      const missingNames = COORDINATE_NAMES.slice(coordinates.length).join(', ');
      return parseChoice(
        input,
        choices,
        `Give the ${missingNames}, as a whole number from 1 to ${CASTLE_SIZE} each.`,
      );
    }
    coordinates.push(...parts.map(Number));
    const [row, column, level] = coordinates;
    if (row && column && level) return fromRoomCoordinates({ row, column, level });
    return [`And the ${COORDINATE_NAMES[coordinates.length]}?`];
  });
}

/**
 * Prints `promptLines` and reads a line until `parseInput` returns an action instead of reply
 * lines.
 */
async function readUntilValid<T extends Action>(
  io: LineIo,
  promptLines: readonly string[],
  parseInput: (input: string) => T | string[],
): Promise<T | undefined> {
  for (;;) {
    io.writeLines(promptLines);
    const input = await io.readLine();
    if (input === undefined) return undefined;
    const result = parseInput(input);
    if (!Array.isArray(result)) return result;
    io.writeLines(result);
  }
}

function parseChoice(
  input: string,
  entries: readonly InputEntry[],
  errorMessage: string,
): string | string[] {
  const [match, secondMatch] = matchEntries(input, [...entries, HELP_ENTRY]);
  if (!match) return [errorMessage];
  if (secondMatch) return ['That could mean more than one thing. Type more of it.'];
  return match.getReply?.() ?? match.action;
}

function isIntegerInRange(input: string, min: number, max: number): boolean {
  return /^\d+$/.test(input) && Number(input) >= min && Number(input) <= max;
}
