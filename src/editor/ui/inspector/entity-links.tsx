import type { VNode } from 'preact';
import { formatYamlPoint } from '../../../core/text/format-point.ts';
import type { PlacedEntity } from '../../../core/world/adventure-definition.ts';
import { listLinkedIds } from '../../../core/world/linked-ids.ts';
import { listEntities } from '../../../core/world/list-entities.ts';
import { focusGrid } from '../../commands.ts';
import { type AdventureDraft, getFloor, getFloorName } from '../../document/draft.ts';
import type { Editor } from '../../editor.ts';
import { goToPosition } from '../../editor-context.ts';
import { editAdventure } from '../../edits/adventure-edit.ts';
import { findEntity } from '../../edits/entities.ts';
import { isSource, isTarget, removeTarget } from '../../edits/links.ts';
import { getEntityLabel } from '../../tools/brushes.ts';
import { EditorIcon } from '../panels/editor-icon.tsx';

interface EntityLinksProps {
  readonly editor: Editor;
  readonly draft: AdventureDraft;
  readonly placed: PlacedEntity;
}

/** Lists what the entity is linked to, and starts a new link on the board. */
export function EntityLinks({ editor, draft, placed: { entity, depth } }: EntityLinksProps): VNode {
  const context = editor.context.value;
  const { doc, tools } = context;
  const sourceIds = listEntities(draft)
    .filter((other) => isSource(other.entity) && other.entity.targets.includes(entity.id))
    .map((other) => other.entity.id);
  const linkedIds = isTarget(entity) ? sourceIds : listLinkedIds(entity);
  const isWire = entity.kind !== 'stairs';

  const describeLinked = (other: PlacedEntity): string => {
    const floor =
      other.depth === depth ? '' : `, ${getFloorName(getFloor(draft, other.depth), other.depth)}`;
    return `${getEntityLabel(other.entity)} ${formatYamlPoint(other.entity)}${floor}`;
  };
  const goToLinked = (other: PlacedEntity): void => {
    goToPosition(context, { x: other.entity.x, y: other.entity.y, depth: other.depth });
    tools.selection.selectEntity(other.entity.id);
  };
  const removeWire = (id: string): void => {
    const [source, targetId] = isSource(entity)
      ? [entity, id]
      : [findEntity(draft, id)?.entity, entity.id];
    if (source && isSource(source))
      doc.commitEdit((history) =>
        editAdventure(history, (current) => removeTarget(current, source, targetId)),
      );
  };
  const onStartLink = (): void => {
    tools.cancelStroke();
    doc.feedback.value = undefined;
    tools.selection.linkOriginId.value = entity.id;
    focusGrid();
  };
  const buttonLabel =
    entity.kind === 'teleporter'
      ? `Leads to [${entity.to.join(', ')}]. Change…`
      : isWire
        ? `Wire to a ${isSource(entity) ? 'gate or trap' : 'lever or plate'}…`
        : 'Join to other stairs…';
  return (
    <fieldset class="links" aria-label="Links">
      {linkedIds.map((id, index) => {
        const other = findEntity(draft, id);
        const label = other ? describeLinked(other) : `Unknown id: ${id}`;
        return (
          <div key={index}>
            <button type="button" title="Go there" onClick={() => other && goToLinked(other)}>
              {isTarget(entity) ? 'From' : 'To'}: {label}
            </button>
            {isWire && (
              <button
                type="button"
                aria-label={`Remove the wire: ${label}`}
                onClick={() => removeWire(id)}
              >
                <EditorIcon name="close" />
              </button>
            )}
          </div>
        );
      })}
      <button
        type="button"
        id="start-link"
        aria-pressed={tools.selection.linkOriginId.value === entity.id}
        onClick={onStartLink}
      >
        <EditorIcon name="wire" /> {buttonLabel}
      </button>
    </fieldset>
  );
}
