import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../core/math/clamp.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import { formatToken, ROLES } from '../../../formats/maze/legend.ts';
import type { MazeReading } from '../../../formats/maze/maze-reading.ts';
import { copyText } from '../../../platform/copy-text.ts';
import { ChoiceRow } from '../../../ui/components/choice-row.tsx';
import type { LegendForm } from '../legend-form.ts';
import type { MapPreview } from '../preview-map.ts';
import { ROLE_COLORS } from './draw-preview.ts';

interface LegendFieldsProps {
  readonly form: LegendForm;
  readonly preview: MapPreview;
  readonly reading: MazeReading;
}

export function LegendFields({ form, preview, reading }: LegendFieldsProps): VNode {
  const { grid, start: parsedStart } = getStartLevel(preview.world);
  const { start = parsedStart, mazeNumber = 1 } = form.legend.value;
  return (
    <>
      {reading.mazeCount > 1 && (
        <NumberField
          label={`Maze, of ${reading.mazeCount}`}
          value={mazeNumber}
          min={1}
          max={reading.mazeCount}
          onChange={(value) => form.selectMaze(value)}
        />
      )}
      {form.tokens.value.map(({ text, role, count }) => (
        <ChoiceRow
          key={text}
          label={`Role of ${formatToken(text)}`}
          choices={ROLES}
          value={role}
          onChoose={(choice) => form.setRole(text, choice)}
        >
          <code style={ROLE_COLORS[role]}>{formatToken(text)}</code>{' '}
          <span class="muted">{formatCount(count, 'square')}</span>
        </ChoiceRow>
      ))}
      <NumberField
        label="Start, from the left"
        value={start.x}
        min={0}
        max={grid.width - 1}
        onChange={(x) => form.setStart({ x, y: start.y })}
      />
      <NumberField
        label="Start, from the bottom"
        value={start.y}
        min={0}
        max={grid.height - 1}
        onChange={(y) => form.setStart({ x: start.x, y })}
      />
      <CommandOption text={`--legend '${form.legendText.value}'`} />
    </>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  onChange(value: number): void;
}

/** The buttons are for touch screens, where a number input has no stepper. */
function NumberField({ label, value, min, max, onChange }: NumberFieldProps): VNode {
  const onInput = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
  };
  const renderStepButton = (step: number, text: string, name: string): VNode => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${label}: ${name}`}
      onClick={() => onChange(clamp(value + step, min, max))}
    >
      {text}
    </button>
  );
  return (
    <div class="row">
      <span>{label}</span>
      <span class="segments">
        {renderStepButton(-1, '−', 'decrease')}
        <input type="number" required aria-label={label} {...{ value, min, max, onInput }} />
        {renderStepButton(1, '+', 'increase')}
      </span>
    </div>
  );
}

function CommandOption({ text }: { readonly text: string }): VNode {
  const [copiedText, setCopiedText] = useState<string>();
  const onCopy = async ({ currentTarget }: { readonly currentTarget: Element }): Promise<void> => {
    const input = currentTarget.previousElementSibling as HTMLInputElement;
    if (await copyText(text)) setCopiedText(text);
    else {
      // The user can copy the selection instead.
      input.focus();
      input.select();
    }
  };
  return (
    <div class="row command-option">
      <input readOnly aria-label="Command-line option" value={text} />
      <button type="button" onClick={onCopy}>
        {copiedText === text ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
