import type { ComponentChildren, VNode } from 'preact';
import { createHoldHandlers } from '../../../ui/components/hold-handlers.ts';
import { Icon } from '../../../ui/components/icon.tsx';
import { CommandKeycap } from '../../../ui/components/keycap.tsx';
import type { HudModel } from '../../../ui/hud-model.ts';
import { keyTables } from '../../../ui/key-tables.ts';
import type { AdventureHudProps } from './adventure-ui-state.ts';
import { type BeltSlot, getSlotItem, listBeltSlots } from './belt-slots.ts';
import { DamageLabel } from './damage-label.tsx';

const SLOT_LABELS: Readonly<Record<BeltSlot, string>> = {
  'throw-stone': 'Throw',
  'drop-stone': 'Drop',
  'throw-flask': 'Flask',
  'drink-potion': 'Drink',
  'cast-web': 'Web',
  'use-hook': 'Hook',
  'use-runestaff': 'Swap',
};

interface HudButtonProps {
  readonly model: HudModel;
  readonly command: string;
  readonly label: string;
  readonly class?: string;
  readonly isPressed?: boolean;
  /** The icon and any badge. */
  readonly children: ComponentChildren;
}

function HudButton({
  model,
  command,
  label,
  class: className = '',
  isPressed,
  children,
}: HudButtonProps): VNode {
  const table = keyTables.value.adventure;
  const handlers =
    command === 'undo'
      ? createHoldHandlers(model.controls, command)
      : { onClick: () => model.runCommand(command) };
  return (
    <button
      type="button"
      class={`hud-button ${className}`}
      data-command={command}
      aria-pressed={isPressed}
      title={table.find((binding) => binding.command === command)?.label}
      {...handlers}
    >
      <span class="symbol">{children}</span>
      <span class="label">
        {label} <CommandKeycap table={table} command={command} />
      </span>
    </button>
  );
}

export function Belt({ model, uiState }: AdventureHudProps): VNode {
  const view = uiState.view.value;
  return (
    <fieldset id="belt" aria-label="Belt">
      <HudButton model={model} command="journal" label="Journal">
        <Icon icon="journal" />
      </HudButton>
      {listBeltSlots(view).map((slot) => {
        const item = getSlotItem(slot);
        const damage = view.actionDamage[slot] ?? 0;
        // A small button has room for one number.
        const isCounted = !slot.startsWith('use-') && damage === 0;
        return (
          <HudButton
            key={slot}
            model={model}
            command={slot}
            label={SLOT_LABELS[slot]}
            class={slot === uiState.selectedSlot.value ? 'selected' : undefined}
          >
            <Icon icon={item} />
            {isCounted && <b>{view.belt[item]}</b>}
            <DamageLabel health={view.health} damage={damage} />
          </HudButton>
        );
      })}
      {model.isOverhead.value && <FacingButtons model={model} uiState={uiState} />}
    </fieldset>
  );
}

function FacingButtons({ model, uiState }: AdventureHudProps): VNode {
  const isLocked = uiState.isFacingLocked.value;
  return (
    <>
      <HudButton model={model} command="face-left" label="Left" class="facing-button">
        <Icon icon="turn-left" />
      </HudButton>
      <HudButton model={model} command="face-right" label="Right" class="facing-button">
        <Icon icon="turn-right" />
      </HudButton>
      <HudButton
        model={model}
        command="lock-facing"
        label="Strafe"
        class={isLocked ? 'selected' : undefined}
        isPressed={isLocked}
      >
        <Icon icon="round-lock" />
      </HudButton>
    </>
  );
}

export function ActionButtons({ model, uiState }: AdventureHudProps): VNode {
  const { useVerb, actionDamage, health, outcome, inscription } = uiState.view.value;
  const isDead = outcome === 'dead';
  const isAlreadyRead = useVerb === 'Read' && inscription !== undefined;
  return (
    <fieldset id="turn-buttons" aria-label="Actions">
      <HudButton model={model} command="hint" label="Hint">
        <Icon icon="hint" />
      </HudButton>
      <HudButton model={model} command="undo" label="Undo" class={isDead ? 'ready' : undefined}>
        <Icon icon="undo" />
      </HudButton>
      <HudButton model={model} command="wait" label="Wait">
        <Icon icon="wait" />
        <DamageLabel health={health} damage={actionDamage.wait} />
      </HudButton>
      <HudButton
        model={model}
        command="use"
        label={useVerb ?? 'Use'}
        class={useVerb && !isDead && !isAlreadyRead ? 'ready' : undefined}
      >
        <Icon icon={useVerb === 'Attack' ? 'sword' : 'use'} />
        <DamageLabel health={health} damage={actionDamage.use} />
      </HudButton>
    </fieldset>
  );
}
