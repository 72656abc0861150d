import { type Pose, rotateDirection } from '../../../../core/grid/direction.ts';
import { PLAYER } from '../../../../core/world/entity.ts';
import type { LevelView } from '../../../../core/world/level-view.ts';
import type { WorldDefinition } from '../../../../core/world/world-definition.ts';
import { applyStep } from '../apply-move.ts';
import { createCrawlLevelView } from '../crawl-level-view.ts';
import { createCrawlRules } from '../crawl-rules.ts';
import type { CrawlEvent, CrawlState, CrawlView } from '../crawl-state.ts';
import type { ItemLayout } from '../item-layout.ts';
import { countCollected } from '../items.ts';
import { isCleared } from '../win-condition.ts';
import { MarkHistory } from './mark-history.ts';
import type { RecordedEvent, RecordedMove } from './recording.ts';
import { getSquareKey } from './square-keys.ts';
import { countUpTo } from './versioned-map.ts';

/** The state after some number of moves. */
export interface TimelineFrame {
  /** The move that led to it. */
  readonly move: RecordedMove;
  readonly pose: Pose;
  readonly stepCount: number;
  readonly turnCount: number;
  readonly collisionCount: number;
  readonly keyCount: number;
  readonly collectedCount: number;
  /** Doors and secret passages. */
  readonly openedCount: number;
  readonly isSolved: boolean;
}

/**
 * A recording, indexed so that any position is read without replaying. Position N has the first N
 * moves, and the marks and log lines that precede the next one.
 */
export class RunTimeline {
  readonly marks: MarkHistory;
  private readonly layout: ItemLayout;
  private readonly squaresPerCell: number;
  private readonly initialView: CrawlView;
  /** The state after the last move. */
  private readonly state: CrawlState;
  private readonly frames: TimelineFrame[] = [];
  /** Only of the steps that did more than move, so that a long run stays small. */
  private readonly eventsByPosition = new Map<number, CrawlEvent[]>();
  /** The position at which each square was opened or emptied, which happens at most once. */
  private readonly changePositions = new Map<number, number>();
  private readonly logLines: string[] = [];
  private readonly logPositions: number[] = [];

  constructor(world: WorldDefinition, layout: ItemLayout, squaresPerCell: number) {
    const rules = createCrawlRules(world, layout);
    this.layout = layout;
    this.squaresPerCell = squaresPerCell;
    this.marks = new MarkHistory(squaresPerCell);
    this.initialView = rules.getView(rules.createInitialState());
    this.state = rules.createInitialState();
    this.addFrame({ type: 'reset' }, []);
  }

  /** The number of moves. */
  get length(): number {
    return this.frames.length - 1;
  }

  addEvent(event: RecordedEvent): void {
    switch (event.type) {
      case 'step':
      case 'bump':
      case 'turn':
      case 'reset':
        this.addFrame(event, this.applyMove(event));
        break;
      case 'log':
        this.logLines.push(event.text);
        this.logPositions.push(this.length);
        break;
      default:
        this.marks.addMark(event, this.length);
    }
  }

  getFrame(position: number): TimelineFrame {
    return this.frames[position] as TimelineFrame;
  }

  getView(position: number): CrawlView {
    const { pose, keyCount, collectedCount, isSolved } = this.getFrame(position);
    const initialLevel = this.initialView.getLevel(0);
    const finalLevel = createCrawlLevelView(this.layout.grid, this.state);
    const selectLevel = (x: number, y: number): LevelView =>
      (this.changePositions.get(getSquareKey({ x, y })) ?? Infinity) <= position
        ? finalLevel
        : initialLevel;
    const level: LevelView = {
      ...initialLevel,
      getTile: (x, y) => selectLevel(x, y).getTile(x, y),
      getEntity: (x, y) => selectLevel(x, y).getEntity(x, y),
      getMarks: (x, y) => this.marks.getMarks({ x, y }, position),
    };
    const hasReachedGoal = isSolved && this.layout.goalCount > 0;
    const getLevel = (): LevelView => level;
    return { ...this.initialView, pose, keyCount, collectedCount, hasReachedGoal, getLevel };
  }

  /** Returns the events of the move that leads to `position`, or undefined for a reset. */
  getEvents(position: number): CrawlEvent[] | undefined {
    const { move } = this.getFrame(position);
    const { x, y, facing: heading } = this.getFrame(position - 1).pose;
    const entity = PLAYER;
    if (move.type === 'turn') return [{ type: 'turned', entity, quarterTurns: move.quarterTurns }];
    if (move.type === 'bump') return [{ type: 'bumped', entity, heading, obstacle: 'wall' }];
    if (move.type === 'reset') return undefined;
    const { pose } = this.getFrame(position);
    const midpoint = { x: (x + pose.x) / 2, y: (y + pose.y) / 2 };
    return (
      this.eventsByPosition.get(position) ??
      [{ x, y }, midpoint]
        .slice(0, this.squaresPerCell)
        .map((from) => ({ type: 'stepped', entity, from: { ...from, depth: 0 }, heading }))
    );
  }

  /** Returns the last `maxCount` lines up to `position`, and how many precede them. */
  getLog(position: number, maxCount: number): { lines: string[]; omittedCount: number } {
    const endIndex = countUpTo(this.logPositions, position);
    const omittedCount = Math.max(endIndex - maxCount, 0);
    return { lines: this.logLines.slice(omittedCount, endIndex), omittedCount };
  }

  private applyMove(move: RecordedMove): CrawlEvent[] {
    const { state, layout } = this;
    if (move.type === 'reset') state.pose = this.initialView.pose;
    if (move.type === 'turn')
      state.pose = { ...state.pose, facing: rotateDirection(state.pose.facing, move.quarterTurns) };
    if (move.type !== 'step') return [];

    const position = this.length + 1;
    const events: CrawlEvent[] = [];
    for (let index = 0; index < this.squaresPerCell; index++)
      events.push(...applyStep(layout.grid, state, state.pose.facing));
    if (isCleared(layout, state) && !this.getFrame(this.length).isSolved)
      events.push({ type: 'cleared' });
    for (const event of events) {
      if (event.type === 'stepped') this.marks.addTrail(event.from, event.heading, position);
      else this.eventsByPosition.set(position, events);
      if ('position' in event) this.changePositions.set(getSquareKey(event.position), position);
    }
    return events;
  }

  private addFrame(move: RecordedMove, events: readonly CrawlEvent[]): void {
    const { state } = this;
    const previous = this.frames.at(-1);
    const hasOpened = events.some(({ type }) => type === 'unlocked' || type === 'revealed');
    this.frames.push({
      move,
      pose: state.pose,
      stepCount: (previous?.stepCount ?? 0) + Number(move.type === 'step'),
      turnCount: (previous?.turnCount ?? 0) + Number(move.type === 'turn'),
      collisionCount: (previous?.collisionCount ?? 0) + Number(move.type === 'bump'),
      keyCount: state.inventory.key,
      collectedCount: countCollected(state),
      openedCount: (previous?.openedCount ?? 0) + Number(hasOpened),
      isSolved: isCleared(this.layout, state),
    });
  }
}
