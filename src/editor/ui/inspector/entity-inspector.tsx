import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatYamlPoint } from '../../../core/text/format-point.ts';
import type { PlacedEntity } from '../../../core/world/adventure-definition.ts';
import { ENTITY_FIELDS } from '../../../core/world/adventure-schema.ts';
import { isReservedId } from '../../../core/world/entity-ids.ts';
import { getEntitiesAt } from '../../../ui/map-view/floor-view.ts';
import { type AdventureDraft, getFloorEntities } from '../../document/draft.ts';
import { describeFields } from '../../document/field-descriptors.ts';
import type { Editor } from '../../editor.ts';
import { editAdventure } from '../../edits/adventure-edit.ts';
import {
  listMonsters,
  renameEntity,
  reorderMonster,
  resolveTypedId,
} from '../../edits/entities.ts';
import { isLinkable } from '../../edits/links.ts';
import { setEntityField } from '../../edits/set-entity-field.ts';
import { getEntityLabel, getVariantField } from '../../tools/brushes.ts';
import { AdventureSteps } from '../panels/adventure-steps.tsx';
import { EntityLinks } from './entity-links.tsx';
import { Field } from './field-controls.tsx';

interface InspectorProps {
  readonly editor: Editor;
  readonly draft: AdventureDraft;
  readonly placed: PlacedEntity;
}

const MAX_ID_LENGTH = 100;

/** The fields of the selected entity, generated from the table of entity kinds. */
export function EntityInspector({ editor }: { readonly editor: Editor }): VNode {
  const { doc, tools } = editor.context.value;
  const [draft, placed] = [doc.committedDraft.value, tools.selection.entity.value];
  if (placed && draft.kind === 'adventure')
    return <EntityFields key={placed.entity.id} editor={editor} draft={draft} placed={placed} />;
  return (
    <>
      <p class="muted">Nothing is selected. With the Select tool, click something to edit it.</p>
      <AdventureSteps />
    </>
  );
}

function EntityFields(props: InspectorProps): VNode {
  const { editor, draft, placed } = props;
  const { entity, depth } = placed;
  const { doc, tools } = editor.context.value;
  const fields = describeFields(ENTITY_FIELDS[entity.kind]);
  const renderFields = (isRequired: boolean): VNode[] =>
    fields
      .filter((field) => field.isRequired === isRequired)
      .map((field) => {
        const { name } = field;
        const onChange = (value: unknown, isTyping?: boolean): void => {
          if (name === getVariantField(entity.kind))
            tools.variants[entity.kind] = { [name]: value };
          doc.commitEdit(
            (history) => setEntityField(history, entity, name, value),
            isTyping ? `${entity.id} ${name}` : undefined,
          );
        };
        return (
          <Field
            key={name}
            editor={editor}
            field={field}
            value={Object(entity)[name]}
            onChange={onChange}
          />
        );
      });
  useEffect(() => {
    // A new note has no text yet, so typing goes straight into it.
    const textarea = document.querySelector<HTMLElement>('#inspector textarea:invalid');
    if (!textarea || tools.anchor.peek()) return;
    editor.isSidePanelOpen.value = true;
    requestAnimationFrame(() => textarea.focus());
  }, []);
  const others = getEntitiesAt(getFloorEntities(draft, depth), entity.x, entity.y).filter(
    ({ id }) => id !== entity.id,
  );
  return (
    <>
      <h2>
        {getEntityLabel(entity)} <span class="muted">{formatYamlPoint(entity)}</span>
      </h2>
      {others.length > 0 && (
        <div class="chips">
          <small>Also here:</small>
          {others.map((other) => (
            <button
              key={other.id}
              type="button"
              onClick={() => tools.selection.selectEntity(other.id)}
            >
              {getEntityLabel(other)}
            </button>
          ))}
        </div>
      )}
      {renderFields(true)}
      {isLinkable(entity) && <EntityLinks {...props} />}
      {renderFields(false)}
      {entity.kind === 'monster' && <MonsterOrder {...props} />}
      <IdField {...props} />
    </>
  );
}

function MonsterOrder({ editor, draft, placed }: InspectorProps): VNode {
  const { doc } = editor.context.value;
  const monsters = listMonsters(draft, placed.depth);
  const index = monsters.indexOf(placed.entity);
  const renderButton = (label: string, offset: -1 | 1): VNode => (
    <button
      type="button"
      aria-disabled={!monsters[index + offset]}
      onClick={() =>
        doc.commitEdit((history) =>
          editAdventure(history, (current) => reorderMonster(current, placed, offset)),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <fieldset class="chips" aria-label="Order of monsters">
      <small>
        Acts {index + 1} of {monsters.length}
      </small>
      {renderButton('Earlier', -1)}
      {renderButton('Later', 1)}
    </fieldset>
  );
}

function IdField({ editor, placed: { entity } }: InspectorProps): VNode {
  const { doc, tools } = editor.context.value;
  const value = isReservedId(entity.id) ? '' : entity.id;
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const text = input.value;
    input.value = value;
    doc.commitEdit((history) =>
      editAdventure(history, (draft) => {
        const id = resolveTypedId(draft, entity, text);
        if (tools.selection.entityId.value === entity.id) tools.selection.selectEntity(id);
        return renameEntity(draft, entity.id, id);
      }),
    );
  };
  return (
    <div class="field" data-type="text">
      <label for="field-id">Id</label>
      <input
        id="field-id"
        value={value}
        maxLength={MAX_ID_LENGTH}
        autocomplete="off"
        spellcheck={false}
        onChange={onChange}
      />
      <small>
        Its name in the file. Wiring makes one for you.
        {entity.kind === 'gate' && ' With no id and no wire, a gate is fixed bars.'}
      </small>
    </div>
  );
}
