import { type ReadonlySignal, signal } from '@preact/signals';
import { type Direction, isSamePoint, type Pose } from '../../core/grid/direction.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import type { Draft } from '../document/draft.ts';
import { chooseFacing, findCameraPose, rotateFacing } from './preview-pose.ts';
import { createPreviewWorld, type PreviewWorld } from './preview-world.ts';

export interface PreviewFrame {
  readonly world: PreviewWorld;
  readonly target: WorldPosition;
  readonly pose: Pose;
}

const isSamePosition = (a: WorldPosition | undefined, b: WorldPosition): boolean =>
  a?.depth === b.depth && isSamePoint(a, b);

/** Chooses what the preview shows. It draws nothing itself. */
export class PreviewCamera {
  private readonly currentFrame = signal<PreviewFrame>();
  /** Changes only when the picture would. Undefined if there is nothing to show. */
  readonly frame: ReadonlySignal<PreviewFrame | undefined> = this.currentFrame;
  private draft: Draft | undefined;
  private world: PreviewWorld | undefined;
  private facing: Direction = 'north';
  /** Whether the user chose `facing` for the current target. */
  private hasTurned = false;

  /** Looks at `target`. A facing that the user chose is kept while the target is the same. */
  showSquare(draft: Draft, target: WorldPosition): void {
    const isSameTarget = isSamePosition(this.currentFrame.peek()?.target, target);
    if (draft === this.draft && isSameTarget) return;
    if (draft !== this.draft) [this.draft, this.world] = [draft, createPreviewWorld(draft)];
    this.hasTurned &&= isSameTarget && this.findPose(target) !== undefined;
    const { world } = this;
    if (world && !this.hasTurned)
      this.facing =
        world.start && isSamePosition(world.start, target)
          ? world.start.facing
          : chooseFacing(world.getLevel(target.depth), target, this.facing);
    this.publishFrame(target);
  }

  /** Orbits the target by a quarter turn. `turn` is 1 to face further clockwise, or -1. */
  turnCamera(turn: number): void {
    const frame = this.currentFrame.peek();
    if (!frame) return;
    const { world, target } = frame;
    this.facing = rotateFacing(world.getLevel(target.depth), target, this.facing, turn);
    this.hasTurned = true;
    this.publishFrame(target);
  }

  /** Releases the copy of the draft. */
  clear(): void {
    this.draft = this.world = this.currentFrame.value = undefined;
  }

  /** The start is shown as the player will see it, and any other square from a distance. */
  private findPose(target: WorldPosition): Pose | undefined {
    const { world, facing } = this;
    if (isSamePosition(world?.start, target)) return { x: target.x, y: target.y, facing };
    return world && findCameraPose(world.getLevel(target.depth), target, facing);
  }

  private publishFrame(target: WorldPosition): void {
    const [world, pose] = [this.world, this.findPose(target)];
    this.currentFrame.value = world && pose && { world, target, pose };
  }
}
