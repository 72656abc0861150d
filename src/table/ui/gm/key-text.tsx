import type { VNode } from 'preact';
import type { GmModel } from '../../gm-model.ts';

interface KeyTextProps {
  readonly model: GmModel;
  /** The title of the handout, if `text` is shown to the players. */
  readonly title?: string;
  /** What the players may read. */
  readonly text?: string;
  readonly gmText?: string;
}

/** The text of one entry of the key. Only the players' part has a button that shows it to them. */
export function KeyText({ model, title = '', text, gmText }: KeyTextProps): VNode {
  const onShow = (): void =>
    model.applyCommand({ type: 'set-handout', handout: { title, text: text ?? '' } });
  return (
    <>
      {text && (
        <div class="read-aloud">
          <p>{text}</p>
          <button type="button" onClick={onShow}>
            Show the players
          </button>
        </div>
      )}
      {gmText && <p class="gm-text">{gmText}</p>}
    </>
  );
}

interface PrivateNoteProps {
  readonly model: GmModel;
  /** '' for the note about the whole table. */
  readonly roomId: string;
  readonly label: string;
}

export function PrivateNote({ model, roomId, label }: PrivateNoteProps): VNode {
  const { host } = model;
  return (
    <textarea
      key={roomId}
      aria-label={label}
      placeholder={label}
      defaultValue={host.notes.get(roomId)}
      onInput={({ currentTarget }) => host.setNote(roomId, currentTarget.value)}
    />
  );
}
