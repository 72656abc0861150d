import type { AdventureEntity } from '../../../core/world/adventure-definition.ts';
import { drawRooms, getEntityCorners } from '../../../ui/map-view/draw-rooms.ts';
import {
  drawEntityLinks,
  type EntityLink,
  listEntityLinks,
} from '../../../ui/map-view/entity-links.ts';
import type { MapCamera } from '../../../ui/map-view/projection.ts';
import { type Draft, getFloorEntities } from '../../document/draft.ts';
import { createRect, type SquareRect, unionRects } from '../../tools/shapes.ts';

const getLinkKey = ({ from, to, label }: EntityLink): string =>
  `${from.x} ${from.y} ${to.x} ${to.y} ${label?.text}`;

/** The rooms and arrows over a floor, and the squares that a change of its entities affects. */
export class EntityLayer {
  /** By depth. */
  private entityLists: readonly (readonly AdventureEntity[])[] = [];
  private entities: readonly AdventureEntity[] = [];
  private linkByKey = new Map<string, EntityLink>();

  /** Returns the bounds of the entities and arrows that differ from the previous call's. */
  update(draft: Draft, depth: number): SquareRect | undefined {
    const levels = draft.kind === 'adventure' ? draft.levels : [];
    const entityLists = levels.map(({ entities }) => entities);
    const entities = getFloorEntities(draft, depth);
    const isUnchanged =
      entities === this.entities &&
      entityLists.length === this.entityLists.length &&
      entityLists.every((list, index) => list === this.entityLists[index]);
    if (isUnchanged) return undefined;
    const linkByKey = new Map(
      listEntityLinks(levels, depth).map((link) => [getLinkKey(link), link]),
    );
    const rects = [
      ...listDifferences(this.entities, entities).map((entity) =>
        createRect(...getEntityCorners(entity)),
      ),
      ...listDifferences([...this.linkByKey.keys()], [...linkByKey.keys()]).map((key) => {
        const { from, to } = (linkByKey.get(key) ?? this.linkByKey.get(key)) as EntityLink;
        return createRect(from, to);
      }),
    ];
    [this.entityLists, this.entities, this.linkByKey] = [entityLists, entities, linkByKey];
    return rects.length > 0 ? rects.reduce((union, rect) => unionRects(union, rect)) : undefined;
  }

  draw(context: CanvasRenderingContext2D, camera: MapCamera): void {
    drawRooms(context, camera, this.entities);
    drawEntityLinks(context, camera, [...this.linkByKey.values()]);
  }
}

/** Returns the items that are in only one of the lists. Their common prefix is skipped first. */
function listDifferences<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  const unmatched = new Set(first.slice(start));
  const added = second.slice(start).filter((item) => !unmatched.delete(item));
  return [...unmatched, ...added];
}
