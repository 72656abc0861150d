import type { LightingPreset, Rgb } from '../../../assets/lighting-presets.ts';
import type { HeldWeapon } from '../../core/engine/rules.ts';
import { DIRECTIONS, type Direction, type Point } from '../../core/grid/direction.ts';
import type { Entity } from '../../core/world/entity.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import type { EffectLayer } from '../../presentation/effect-definition.ts';
import type { PresentedViews } from '../../presentation/presentation-state.ts';
import type { CameraPose } from '../camera/camera-rig.ts';
import { BLACK } from '../effects/colors.ts';
import { type CellLayout, createCellLayout } from '../layout/cell-layout.ts';
import { CellMeshCache } from '../mesh/cell-mesh-cache.ts';
import type { ClipState } from '../models/pose-sampler.ts';
import { EntityAnimations } from './entity-animations.ts';
import { FurnishingCache } from './furnishing-cache.ts';

/** In cells, from a room's center to the limit of the light of its furniture. */
const FURNISHING_RADIUS = 3;

export const toYaw = (direction: Direction): number =>
  (DIRECTIONS.indexOf(direction) * Math.PI) / 2;

/** The clip that each of the player's hands is playing. */
export type HandClips = Partial<Record<'left' | 'right', ClipState>>;

/** What tweens write and the renderer reads: the values between one event and the next. */
export class SceneState {
  readonly cameraPose: CameraPose;
  entities = new EntityAnimations();
  handClips: HandClips = {};
  /** 1 normally, and 0 when the view has faded out. */
  exposure = 1;
  openingDoor: (Point & { readonly progress: number }) | undefined;
  /** An effect layer that stays on the entity in the player's square, such as a web. */
  persistentLayer: EffectLayer | undefined;
  /** Light added to the whole view. */
  flash: Rgb = BLACK;
  depth: number;
  level: LevelView;
  cells: CellMeshCache;
  private readonly furnishings = new FurnishingCache();
  private readonly view: PresentedViews['view'];
  private readonly lighting: LightingPreset;
  private readonly createLayout: (level: LevelView) => CellLayout;

  constructor({ view }: PresentedViews, lighting: LightingPreset, createLayout = createCellLayout) {
    const { pose, depth, getLevel } = view.peek();
    this.view = view;
    this.lighting = lighting;
    this.createLayout = createLayout;
    this.depth = depth;
    this.level = getLevel(depth);
    this.cells = this.createCellCache();
    const { stride, cameraBackOffset } = this.layout;
    this.cameraPose = {
      x: pose.x * stride,
      y: pose.y * stride,
      yaw: toYaw(pose.facing),
      heightOffset: 0,
      backOffset: cameraBackOffset,
    };
  }

  get layout(): CellLayout {
    return this.cells.layout;
  }

  get isBlind(): boolean {
    return this.view.peek().isBlind;
  }

  get equipment(): { readonly weapon: HeldWeapon | undefined; readonly hasShield: boolean } {
    const { belt, weapon = belt && (belt.sword ? 'sword' : 'fist') } = this.view.peek();
    return { weapon, hasShield: Boolean(belt?.shield) };
  }

  /** The cell that holds the player. It is not wrapped to the level's size. */
  get playerCell(): Point {
    return { x: Math.round(this.cameraPose.x), y: Math.round(this.cameraPose.y) };
  }

  /** The entity in the player's cell, which is the default target of an effect. */
  get targetEntity(): Entity | undefined {
    return this.getEntity(this.playerCell);
  }

  getEntity(cell: Point): Entity | undefined {
    return this.entities.getEntityInCell(this.layout, cell);
  }

  /** Call it after each action, because a game can return a new level with each view. */
  refreshLevel(): void {
    this.level = this.view.peek().getLevel(this.depth);
    const { stride } = this.layout;
    for (const { x, y } of this.furnishings.takeStaleSquares(this.level))
      this.cells.invalidateAround({ x: x * stride, y: y * stride }, FURNISHING_RADIUS);
  }

  /** Call it when a tile changes. Only the visible cells are built again. */
  rebuildCells(): void {
    this.cells = this.createCellCache();
  }

  teleportTo({ x, y, depth }: WorldPosition): void {
    this.depth = depth;
    this.entities = new EntityAnimations();
    this.refreshLevel();
    this.rebuildCells();
    this.cameraPose.x = x * this.layout.stride;
    this.cameraPose.y = y * this.layout.stride;
  }

  /** Puts the camera at the view's pose, on the same level. */
  jumpToView(hasTileChanged = false): void {
    const { x, y, facing } = this.view.peek().pose;
    const { stride } = this.layout;
    Object.assign(this.cameraPose, { x: x * stride, y: y * stride, yaw: toYaw(facing) });
    if (hasTileChanged) this.rebuildCells();
  }

  private createCellCache(): CellMeshCache {
    const layout = this.createLayout({
      ...this.level,
      getTile: (x, y) => this.level.getTile(x, y),
      getEntity: (x, y) => this.level.getEntity(x, y),
      getFurnishing:
        this.level.getFurnishing && ((x, y) => this.furnishings.getFurnishing(this.level, x, y)),
    });
    return new CellMeshCache(layout, this.lighting, this.cells?.construction);
  }
}
