import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAX_TEXT_LENGTH } from '../../../core/world/adventure-schema.ts';
import { Dialog } from '../../../ui/components/dialog.tsx';
import { CommandKeycap } from '../../../ui/components/keycap.tsx';
import type { GmModel } from '../../gm-model.ts';
import { getGmUrl } from '../../table-urls.ts';

interface GmDialogProps {
  readonly model: GmModel;
}

const HELP_LABELS: Readonly<Record<string, string>> = {
  use: 'Open or use what is in front',
  overhead: 'Steer by facing or by compass',
};

/** It outlasts the dialog, so that Escape loses no text. */
const handoutDraft = signal('');

export function GmDialogs({ model }: GmDialogProps): VNode | null {
  if (model.dialog.value === 'handout') return <HandoutDialog model={model} />;
  return model.dialog.value === 'help' ? <HelpDialog model={model} /> : null;
}

function HandoutDialog({ model }: GmDialogProps): VNode {
  const textRef = useRef<HTMLTextAreaElement>(null);
  useEffect(() => textRef.current?.focus(), []);
  const text = handoutDraft.value.trim();
  const onShow = (): void => {
    model.applyCommand({ type: 'set-handout', handout: { title: '', text } });
    handoutDraft.value = '';
    model.closeDialog();
  };
  return (
    <Dialog id="handout-dialog" title="A note for the players" onClose={model.closeDialog}>
      <textarea
        ref={textRef}
        aria-label="The note’s text"
        maxLength={MAX_TEXT_LENGTH}
        value={handoutDraft.value}
        onInput={({ currentTarget }) => {
          handoutDraft.value = currentTarget.value;
        }}
      />
      <div class="buttons">
        <button type="button" class="primary" disabled={!text} onClick={onShow}>
          Show the players
        </button>
        <button type="button" data-command="close" onClick={model.closeDialog}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}

function HelpDialog({ model }: GmDialogProps): VNode {
  const { bindings } = model;
  return (
    <Dialog id="table-help" title="At the table" onClose={model.closeDialog}>
      <div class="buttons">
        <button type="button" data-command="close" onClick={model.closeDialog}>
          Close
        </button>
      </div>
      <p>
        Select a square to open, lock or reveal what is on it. Drag the party or a monster to move
        it. The players have not seen the shaded squares, or anything with a dashed pink outline.
      </p>
      <table>
        <tbody>
          {bindings.map(({ command, label }) => (
            <tr key={command}>
              <th>{HELP_LABELS[command] ?? label}</th>
              <td>
                <CommandKeycap table={bindings} command={command} />
              </td>
            </tr>
          ))}
          <tr>
            <th>Select a square</th>
            <td>
              <kbd>Shift</kbd> and an arrow key
            </td>
          </tr>
        </tbody>
      </table>
    </Dialog>
  );
}

export function StoppedNotice({ status }: { readonly status: 'moved' | 'deleted' }): VNode {
  const onLeave = (): void => location.assign(getGmUrl());
  const title = status === 'moved' ? 'This table is open elsewhere' : 'This table has been deleted';
  return (
    <section id="table-stopped" class="panel" role="alert" data-input-scope="self">
      <h2>{title}</h2>
      {status === 'moved' && <p>Another window is running it now, and has all of its progress.</p>}
      <div class="buttons">
        {status === 'moved' && (
          <button type="button" class="primary" onClick={() => location.reload()}>
            Run it here
          </button>
        )}
        <button type="button" onClick={onLeave}>
          Leave
        </button>
      </div>
    </section>
  );
}
