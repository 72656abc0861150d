import type { CommandBinding } from '../../../../assets/theme/keys.ts';
import type { theme } from '../../../../assets/theme.ts';
import { isMove, resolveMove } from '../../../core/engine/moves.ts';
import type { Action } from '../../../core/engine/rules.ts';
import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  rotateDirection,
} from '../../../core/grid/direction.ts';
import { clamp } from '../../../core/math/clamp.ts';
import { wrapIndex } from '../../../core/math/wrap-index.ts';
import { keyTables } from '../../../ui/key-tables.ts';
import { CASTLE_SIZE } from '../rules/rooms.ts';
import { canUndoCreationStep, UNDO_ACTION } from '../rules/undo-creation.ts';
import { COMMAND_TEXT } from '../text/commands.ts';
import {
  getPromptText,
  type PromptChoice,
  type PromptText,
  VENDOR_ATTACK_PROMPT,
} from '../text/prompt-text.ts';
import { formatRoomPosition } from '../text/room-coordinates.ts';
import type { CastleUiState } from './castle-ui-state.ts';

/** A currently available command. The keyboard and the panel's buttons share these. */
export interface PromptOption extends CommandBinding {
  readonly detail?: string;
  /** Whether the panel omits it from its main buttons. */
  readonly isKeyOnly?: boolean;
  selectAction(): Action | undefined;
}

const MAX_DIGIT = 9;
const ROOM_ACTION_LABELS = {
  up: 'Climb up',
  down: 'Go down',
  drink: 'Drink',
  open: 'Open',
  gaze: 'Gaze',
};

type BoundCommand = (typeof theme.keys)['game' | 'panel'][number]['command'];

function getBinding(command: BoundCommand): CommandBinding {
  return [...keyTables.value.game, ...keyTables.value.panel].find(
    (binding) => binding.command === command,
  ) as CommandBinding;
}

/** Creates an option that updates only the UI state and yields no action. */
function createUiOption(binding: CommandBinding, updateUi: () => void): PromptOption {
  return { ...binding, hint: undefined, isKeyOnly: true, selectAction: () => void updateUi() };
}

export function getPanelText({ isConfirming, prompt }: CastleUiState): PromptText {
  return isConfirming.value ? VENDOR_ATTACK_PROMPT : getPromptText(prompt.value);
}

/**
 * `defaultBindings` are the current view's movement keys. Their arrow keys also select directions.
 */
export function listOptions(
  uiState: CastleUiState,
  defaultBindings: readonly CommandBinding[],
): PromptOption[] {
  if (uiState.isWaiting.value) return [];
  const options = listPromptOptions(uiState, defaultBindings);
  if (!canUndoCreationStep(uiState.prompt.value)) return options;
  return [
    ...options,
    { ...getBinding('previous'), isKeyOnly: true, selectAction: () => UNDO_ACTION },
  ];
}

function listPromptOptions(
  uiState: CastleUiState,
  defaultBindings: readonly CommandBinding[],
): PromptOption[] {
  const prompt = uiState.prompt.value;
  if (prompt.kind === 'number') return listNumberOptions(uiState, prompt.min, prompt.max);
  if (prompt.kind === 'position') return listTeleportOptions(uiState);
  if (prompt.kind === 'over')
    return [{ ...getBinding('another'), selectAction: () => void uiState.startNewGame() }];
  if (prompt.topic === 'roam') return listRoamOptions(uiState, prompt.options);
  return getPanelText(uiState).choices.map((choice) =>
    createChoiceOption(uiState, choice, defaultBindings),
  );
}

/** Attacking a vendor is irreversible and its key is also a sidestep, so it needs confirmation. */
function confirmVendorAction({ isConfirming }: CastleUiState, action: string): Action | undefined {
  const needsConfirmation = action === 'attack' && !isConfirming.value;
  isConfirming.value = needsConfirmation;
  return needsConfirmation || action === 'cancel' ? undefined : action;
}

function listRoamOptions(
  uiState: CastleUiState,
  allowedActions: readonly string[],
): PromptOption[] {
  // The action's label would reveal the destination of a pending travel animation.
  const action = !uiState.isTravelPending.value && uiState.rulesView.value.roomAction;
  const tools = (['flare', 'lamp', 'teleport'] as const).filter((tool) =>
    allowedActions.includes(tool),
  );
  return [
    ...(action
      ? [{ ...getBinding('use'), label: ROOM_ACTION_LABELS[action], selectAction: () => action }]
      : []),
    ...tools.map((tool) => ({
      ...getBinding(tool),
      label: COMMAND_TEXT[tool].label,
      selectAction: () => tool,
    })),
    ...listLevelOptions(uiState),
    {
      command: 'abandon',
      label: 'Abandon',
      keys: [],
      isKeyOnly: true,
      selectAction: () => 'abandon',
    },
  ];
}

function createChoiceOption(
  uiState: CastleUiState,
  { action, label, detail, key }: PromptChoice,
  defaultBindings: readonly CommandBinding[],
): PromptOption {
  const { facing } = uiState.rulesView.value.pose;
  const matchesDirection = ({ command }: CommandBinding): boolean => {
    const motion = isMove(command) && resolveMove(command, facing);
    return motion && (motion.heading ?? rotateDirection(facing, motion.quarterTurns)) === action;
  };
  const arrowKeys = defaultBindings
    .filter(matchesDirection)
    .flatMap(({ keys }) => keys.filter((name) => name.startsWith('Arrow')));
  const extraKeys =
    { cancel: getBinding('cancel').keys, 'ready-made': getBinding('confirm').keys }[action] ?? [];
  return {
    command: `answer:${action}`,
    label,
    detail,
    keys: [key.toLowerCase(), ...arrowKeys, ...extraKeys],
    selectAction: () =>
      uiState.prompt.value.topic === 'vendor' ? confirmVendorAction(uiState, action) : action,
  };
}

function listNumberOptions(
  { amount, isTyping }: CastleUiState,
  min: number,
  max: number,
): PromptOption[] {
  const enterDigit = (digit: number): undefined => {
    const enteredValue = isTyping.value ? 10 * amount.value + digit : digit;
    amount.value = Math.min(enteredValue, max);
    isTyping.value = enteredValue <= max;
  };
  const digitOptions = Array.from({ length: Math.min(max, MAX_DIGIT) - min + 1 }, (_, index) => {
    const value = min + index;
    return {
      command: `answer:${value}`,
      label: `${value}`,
      keys: [`${value}`, `Digit${value}`],
      selectAction: () => (max > MAX_DIGIT ? enterDigit(value) : value),
    };
  });
  if (max <= MAX_DIGIT) return digitOptions;
  const createIncrementOption = (command: BoundCommand, delta: number): PromptOption =>
    createUiOption(getBinding(command), () => {
      amount.value = clamp(amount.value + delta, min, max);
      isTyping.value = false;
    });
  const eraseOption = createUiOption(getBinding('erase'), () => {
    amount.value = Math.max(Math.floor(amount.value / 10), min);
    isTyping.value = true;
  });
  const confirmOption = {
    ...getBinding('confirm'),
    label: `Take ${amount.value}`,
    isKeyOnly: true,
    selectAction: () => amount.value,
  };
  return [
    ...digitOptions,
    createIncrementOption('fewer', -1),
    createIncrementOption('more', 1),
    eraseOption,
    confirmOption,
  ];
}

function listTeleportOptions(uiState: CastleUiState): PromptOption[] {
  const { cursor } = uiState;
  const moves = keyTables.value.overhead.filter(({ command }) =>
    DIRECTIONS.includes(command as Direction),
  );
  const createCursorOption = (binding: CommandBinding): PromptOption =>
    createUiOption(binding, () => {
      const { x, y } = getNeighbor(cursor.value, binding.command as Direction);
      cursor.value = {
        ...cursor.value,
        x: wrapIndex(x, CASTLE_SIZE),
        y: wrapIndex(y, CASTLE_SIZE),
      };
    });
  return [
    {
      ...getBinding('confirm'),
      label: 'Teleport',
      detail: formatRoomPosition(cursor.value),
      selectAction: () => cursor.value,
    },
    { ...getBinding('cancel'), selectAction: () => 'cancel' },
    ...moves.map((move) => ({
      ...createCursorOption(move),
      command: `aim:${move.command}`,
      hint: 'Aim',
    })),
    ...listLevelOptions(uiState).map((option) => ({ ...option, hint: 'Level' })),
  ];
}

function listLevelOptions({ cursor }: CastleUiState): PromptOption[] {
  const createLevelOption = (command: BoundCommand, delta: number): PromptOption =>
    createUiOption(getBinding(command), () => {
      cursor.value = { ...cursor.value, depth: wrapIndex(cursor.value.depth + delta, CASTLE_SIZE) };
    });
  return [createLevelOption('level-above', -1), createLevelOption('level-below', 1)];
}
