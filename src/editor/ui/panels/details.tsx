import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { EnvironmentPicker } from '../../../ui/components/environment-picker.tsx';
import type { DetailsTab, Editor } from '../../editor.ts';
import { EntityInspector } from '../inspector/entity-inspector.tsx';
import { FloorInspector } from '../inspector/floor-inspector.tsx';
import { StoryInspector } from '../inspector/story-inspector.tsx';
import { NumberFields } from './number-fields.tsx';
import { TextPane } from './text-pane.tsx';

interface DetailsProps {
  readonly editor: Editor;
}

const TABS: Readonly<Record<DetailsTab, (props: DetailsProps) => VNode | null>> = {
  Selection: EntityInspector,
  Floor: FloorInspector,
  Story: StoryInspector,
  Text: ({ editor }) => <TextPane doc={editor.context.value.doc} />,
};

/** The side panel's fields. An adventure has too many for one page, so it has tabs. */
export function Details({ editor }: DetailsProps): VNode {
  const { doc } = editor.context.value;
  const isAdventure = useComputed(() => doc.committedDraft.value.kind === 'adventure').value;
  if (!isAdventure) return <MapDetails editor={editor} />;
  const { detailsTab } = editor;
  const Tab = TABS[detailsTab.value];
  return (
    <>
      <fieldset class="details-tabs" aria-label="Details">
        {(Object.keys(TABS) as DetailsTab[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === detailsTab.value}
            onClick={() => {
              detailsTab.value = name;
            }}
          >
            {name}
          </button>
        ))}
        <button
          type="button"
          id="close-details"
          onClick={() => {
            editor.isSidePanelOpen.value = false;
          }}
        >
          Done
        </button>
      </fieldset>
      <div id="inspector">
        <Tab editor={editor} />
      </div>
    </>
  );
}

function MapDetails({ editor }: DetailsProps): VNode {
  const { doc } = editor.context.value;
  const draft = doc.committedDraft.value;
  return (
    <>
      <NumberFields editor={editor} />
      <EnvironmentPicker
        label="Environment"
        value={draft.kind === 'adventure' ? undefined : draft.environment}
        onChoose={(environment) =>
          doc.commitEdit((history) => history.setProperties({ environment }))
        }
      />
      <TextPane doc={doc} />
    </>
  );
}
