import { type EnvironmentId, theme } from '../../assets/theme.ts';
import { startQualityManager } from '../../src/app/view/start-quality-manager.ts';
import type { PlayerView } from '../../src/core/engine/rules.ts';
import { DIRECTION_OFFSETS, type Direction, type Point } from '../../src/core/grid/direction.ts';
import { createStaticEntity, PLAYER } from '../../src/core/world/entity.ts';
import type { EntityKind } from '../../src/core/world/entity-kinds.ts';
import type { LevelView, Tile } from '../../src/core/world/level-view.ts';
import type { AnimationRequest } from '../../src/presentation/animation-request.ts';
import { PresentationState } from '../../src/presentation/presentation-state.ts';
import { type AudioSurroundings, FirstPersonView } from '../../src/render/first-person-view.ts';
import { createGraphicsContext } from '../../src/render/graphics-context.ts';

interface PreviewOptions {
  readonly entityKind: EntityKind;
  readonly environment: EnvironmentId;
  /** Chambers, or a passage with an optional door or secret wall in the next square. */
  readonly layout: 'chambers' | 'passage' | 'door' | 'secret';
  readonly facing: Direction;
}

const LEVEL_SIZE = 8;
const ORIGIN = { x: 0, y: 0, depth: 0 };
const PASSAGE_LENGTH = 7;

/** Shows a small generated level in the game's first-person view. */
export class GalleryPreview {
  private options: PreviewOptions = {
    entityKind: 'dragon',
    environment: 'dungeon',
    layout: 'chambers',
    facing: 'north',
  };
  private isOpened = false;
  private readonly presentation = new PresentationState(this.createView(), {
    applyEvent: (view) => view,
  });
  private readonly firstPersonView: FirstPersonView;

  private constructor(firstPersonView: FirstPersonView) {
    this.firstPersonView = firstPersonView;
  }

  static async create(container: HTMLElement): Promise<GalleryPreview> {
    const graphics = createGraphicsContext();
    if (!graphics) throw new Error('The gallery needs WebGL.');
    const firstPersonView = new FirstPersonView(graphics, theme.graphics);
    startQualityManager(firstPersonView);
    container.append(graphics.renderer.domElement);
    await Promise.all([
      firstPersonView.ready,
      firstPersonView.loadCommonModels(),
      firstPersonView.loadDecor(),
      firstPersonView.loadSpriteAtlas(),
      firstPersonView.loadAllEnvironments(),
      firstPersonView.loadModels(Object.keys(theme.graphics.appearances) as EntityKind[]),
    ]);
    new ResizeObserver(() =>
      firstPersonView.resize(container.clientWidth, container.clientHeight),
    ).observe(container);
    graphics.renderer.setAnimationLoop(() => firstPersonView.update(performance.now()));
    const preview = new GalleryPreview(firstPersonView);
    preview.setOptions({});
    return preview;
  }

  setOptions(changes: Partial<PreviewOptions>): void {
    this.options = { ...this.options, ...changes };
    this.isOpened = false;
    this.presentation.reset(this.createView());
    this.firstPersonView.resetView(this.presentation, this.options.environment);
  }

  playAnimation(request: AnimationRequest): void {
    const animations = this.presentation
      .enqueue([request], this.createView())
      .map(({ apply, arrive }) => ({ request, onStart: apply, onArrive: arrive }));
    this.firstPersonView.enqueueEvents(animations, performance.now(), false);
  }

  getAmbienceState(): AudioSurroundings {
    return this.firstPersonView.getSurroundings();
  }

  step(): void {
    this.playAnimation({
      type: 'stepped',
      entity: PLAYER,
      from: ORIGIN,
      heading: this.options.facing,
    });
  }

  open(): void {
    const { layout, facing } = this.options;
    this.isOpened = true;
    const position = { ...DIRECTION_OFFSETS[facing], depth: 0 };
    if (layout === 'door')
      this.playAnimation({
        type: 'unlocked',
        entity: createStaticEntity('door', position),
        position,
      });
    if (layout === 'secret')
      this.playAnimation({
        type: 'revealed',
        entity: createStaticEntity('secret-passage', position),
        position,
      });
  }

  collect(): void {
    this.playAnimation({
      type: 'collected',
      entity: createStaticEntity(this.options.entityKind, ORIGIN),
      position: ORIGIN,
    });
  }

  celebrate(): void {
    this.playAnimation({ type: 'celebrated' });
  }

  private createView(): PlayerView {
    const { layout, facing } = this.options;
    const level = layout === 'chambers' ? this.createChamberLevel() : this.createPassageLevel();
    return {
      pose: { x: 0, y: 0, facing },
      depth: 0,
      isBlind: false,
      collectedCount: 0,
      totalCount: 0,
      getLevel: () => level,
    };
  }

  /** Every chamber contains the entity, so that both levels of detail are visible. */
  private createChamberLevel(): LevelView {
    const getEntity = (x: number, y: number) =>
      createStaticEntity(this.options.entityKind, { x, y, depth: 0 });
    return {
      ...BASE_LEVEL,
      layout: 'chambers',
      isWrapping: true,
      getTile: () => 'floor',
      getEntity,
    };
  }

  private createPassageLevel(): LevelView {
    const { entityKind, layout, facing } = this.options;
    const forward = DIRECTION_OFFSETS[facing];
    const getStepCount = ({ x, y }: Point): number =>
      x * forward.y === y * forward.x ? x * forward.x + y * forward.y : -1;
    const [closedTile, openTile]: Tile[] =
      layout === 'door' ? ['door', 'doorway'] : ['wall', 'passage'];
    const getTile = (x: number, y: number): Tile => {
      const steps = getStepCount({ x, y });
      if (steps < 0 || steps > PASSAGE_LENGTH) return 'wall';
      return (
        (steps === 1 && layout !== 'passage' && (this.isOpened ? openTile : closedTile)) || 'floor'
      );
    };
    const entityDistances = layout === 'door' ? [PASSAGE_LENGTH] : [1, PASSAGE_LENGTH];
    const getEntity = (x: number, y: number) =>
      entityDistances.includes(getStepCount({ x, y }))
        ? createStaticEntity(entityKind, { x, y, depth: 0 })
        : undefined;
    return {
      ...BASE_LEVEL,
      layout: 'passages',
      isWrapping: false,
      getTile,
      getEntity,
    };
  }
}

const BASE_LEVEL = { width: LEVEL_SIZE, height: LEVEL_SIZE, isKnown: () => true };
