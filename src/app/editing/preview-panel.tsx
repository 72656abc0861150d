import { effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatDraftPoint } from '../../editor/document/format-draft-point.ts';
import type { Editor } from '../../editor/editor.ts';
import { followCursor } from '../../editor/preview/follow-cursor.ts';
import { EditorButton } from '../../editor/ui/panels/editor-button.tsx';
import { EditorIcon } from '../../editor/ui/panels/editor-icon.tsx';
import { settings } from '../../storage/settings/settings.ts';
import { Icon } from '../../ui/components/icon.tsx';
import type { Session } from '../session.ts';
import { attachPreviewView } from './preview-view.ts';
import './preview-panel.css';

interface PreviewProps {
  readonly editor: Editor;
  readonly session: Session;
}

/** The complement of the editor's layout for small screens. */
const wideScreenQuery = matchMedia('(min-width: 861px) and (min-height: 471px)');
const isWideScreen = signal(wideScreenQuery.matches);
wideScreenQuery.addEventListener('change', ({ matches }) => {
  isWideScreen.value = matches;
});

/** The live 3D preview, or the button that opens it. */
export function PreviewPanel({ editor, session }: PreviewProps): VNode | null {
  if (!isWideScreen.value || !session.hasFirstPersonView) return null;
  const isOpen = settings.value.isEditorPreviewOpen;
  const frame = editor.previewCamera.frame.value;
  const draft = editor.context.value.doc.committedDraft.value;
  return (
    <section id="preview" aria-label="3D preview" data-open={isOpen}>
      {isOpen && <PreviewPicture editor={editor} session={session} />}
      {isOpen && (
        <>
          <p class={frame ? 'caption' : 'placeholder'}>
            {frame
              ? `${formatDraftPoint(draft, frame.target)}, looking ${frame.pose.facing}`
              : 'Nothing to see from here'}
          </p>
          <EditorButton editor={editor} command="preview-left" isDisabled={!frame}>
            <Icon icon="turn-left" />
          </EditorButton>
          <EditorButton editor={editor} command="preview-right" isDisabled={!frame}>
            <Icon icon="turn-right" />
          </EditorButton>
        </>
      )}
      <EditorButton editor={editor} command="preview" isPressed={isOpen}>
        {isOpen ? (
          <EditorIcon name="close" />
        ) : (
          <>
            <Icon icon="first-person" /> 3D preview
          </>
        )}
      </EditorButton>
    </section>
  );
}

function PreviewPicture({ editor, session }: PreviewProps): VNode {
  const containerRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [container, board] = [containerRef.current, document.getElementById('grid')];
    const { view } = session;
    if (!container || !board || !view) return undefined;
    // An effect, so that the view is restored before a game starts, and not at the next render.
    return effect(() => {
      if (!session.isEditorOpen.value) return undefined;
      const disposers = untracked(() => [
        followCursor(editor.previewCamera, editor.context.value, board),
        attachPreviewView(session, view, container, editor.previewCamera.frame),
      ]);
      return () => {
        for (const dispose of disposers.toReversed()) dispose();
      };
    });
  }, [editor, session]);
  return <div class="picture" ref={containerRef} />;
}
