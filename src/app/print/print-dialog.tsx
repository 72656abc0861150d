import type { VNode } from 'preact';
import { MAX_SQUARE_PX } from '../../formats/writers/svg/write-svg.ts';
import { ChoiceRow } from '../../ui/components/choice-row.tsx';
import { Dialog } from '../../ui/components/dialog.tsx';
import { Icon } from '../../ui/components/icon.tsx';
import { MapImage } from './map-image.tsx';
import type { PrintForm } from './print-form.ts';
import { Printout } from './printout.tsx';
import './print-dialog.css';
import './printout.css';

interface PrintDialogProps {
  readonly form: PrintForm;
  onClose(): void;
}

export function PrintDialog({ form, onClose }: PrintDialogProps): VNode {
  const copy = form.copy.value;
  const canRasterize = copy?.printedFloors !== undefined;
  const { isPlayerCopy, hasKey } = form.options.value;
  const isFitted = copy?.printedFloors?.length === 1 && (isPlayerCopy || !hasKey);
  return (
    <>
      <Dialog id="print" title="Print or export" onClose={onClose}>
        <div class="print-body">
          <PrintOptions form={form} />
          <section
            class={isFitted ? 'print-preview is-fitted' : 'print-preview'}
            aria-label="Preview"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls by keyboard.
            tabIndex={0}
          >
            {canRasterize && (
              <MapImage picture={copy.picture} alt={`${copy.title}: ${copy.subtitle}`} />
            )}
          </section>
        </div>
        <div class="buttons">
          <button type="button" disabled={!canRasterize} onClick={printPage}>
            <Icon icon="print" /> Print
          </button>
          <button type="button" disabled={!form.pngSquarePx.value} onClick={() => form.exportPng()}>
            PNG
          </button>
          <button
            type="button"
            disabled={!copy || !form.squarePx.value}
            onClick={() => form.exportSvg()}
          >
            SVG
          </button>
          <button type="button" onClick={onClose}>
            Close
          </button>
        </div>
      </Dialog>
      {canRasterize && <Printout copy={copy} />}
    </>
  );
}

async function printPage(): Promise<void> {
  const images = document.querySelectorAll<HTMLImageElement>('#printout img');
  await Promise.allSettled([...images].map((image) => image.decode()));
  print();
}

function PrintOptions({ form }: Pick<PrintDialogProps, 'form'>): VNode {
  const { isPlayerCopy, hasKey, hasThinWalls, depth } = form.options.value;
  const { levels } = form.map;
  return (
    <div class="print-options">
      <ChoiceRow
        label="Copy"
        choices={['players', 'game master']}
        value={isPlayerCopy ? 'players' : 'game master'}
        onChoose={(choice) => form.setOptions({ isPlayerCopy: choice === 'players' })}
      />
      <p class="muted">
        {isPlayerCopy
          ? 'No secret doors or what lies behind them, and no traps, monsters or notes.'
          : 'Everything, with room numbers and a key.'}
      </p>
      {levels.length > 1 && (
        <label class="row">
          <span>Floor</span>
          <select
            value={depth ?? ''}
            onChange={({ currentTarget: { value } }) =>
              form.setOptions({ depth: value ? Number(value) : undefined })
            }
          >
            <option value="">All floors</option>
            {levels.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {form.canDrawThinWalls && (
        <ChoiceRow
          label="Walls"
          choices={['thick', 'thin']}
          value={hasThinWalls ? 'thin' : 'thick'}
          onChoose={(choice) => form.setOptions({ hasThinWalls: choice === 'thin' })}
        />
      )}
      <h2>PNG and SVG</h2>
      {!isPlayerCopy && (
        <ChoiceRow
          label="Content"
          choices={['with key', 'map only']}
          value={hasKey ? 'with key' : 'map only'}
          onChoose={(choice) => form.setOptions({ hasKey: choice === 'with key' })}
        />
      )}
      <label class="row">
        <span>Pixels to a square</span>
        <input
          type="number"
          min={1}
          max={MAX_SQUARE_PX}
          value={form.squareText.value ?? form.copy.value?.defaultSquarePx ?? ''}
          onInput={({ currentTarget }) => form.setSquareText(currentTarget.value)}
        />
      </label>
      <p class={form.error.value ? 'print-error' : 'muted'} role="status">
        {form.statusText.value}
      </p>
    </div>
  );
}
