import type { MarkCommand } from '../protocol/protocol-command.ts';
import type { RunEvent } from '../protocol/simulator.ts';
import {
  MAX_LOG_LINE_LENGTH,
  MAX_RECORDED_MARK_COUNT,
  MAX_RECORDED_MOVE_COUNT,
  type RecordedEvent,
  type RecordedMove,
} from './recording.ts';
import { getEdgeKey, getSquareKey } from './square-keys.ts';

/** Converts a simulator's events to a bounded recording, without the marks that change nothing. */
export class RunRecorder {
  private readonly squaresPerCell: number;
  private readonly onEvent: (event: RecordedEvent) => void;
  private readonly colors = new Map<number, unknown>();
  private readonly texts = new Map<number, unknown>();
  private readonly walls = new Map<number, unknown>();
  private moveCount = 0;
  private markCount = 0;

  constructor(squaresPerCell: number, onEvent: (event: RecordedEvent) => void) {
    this.squaresPerCell = squaresPerCell;
    this.onEvent = onEvent;
  }

  addEvent(event: RunEvent): void {
    if (event.type === 'move') {
      for (let count = 0; count < event.squareCount; count += this.squaresPerCell)
        this.addMove({ type: 'step' });
      if (event.isBlocked) this.addMove({ type: 'bump' });
    } else if (event.type === 'turn' || event.type === 'reset') this.addMove(event);
    else this.addMark(event);
  }

  addLogLine(line: string): void {
    const isLong = line.length > MAX_LOG_LINE_LENGTH;
    this.onEvent({
      type: 'log',
      text: isLong ? `${line.slice(0, MAX_LOG_LINE_LENGTH - 1)}…` : line,
    });
  }

  private addMove(move: RecordedMove): void {
    if (++this.moveCount <= MAX_RECORDED_MOVE_COUNT) this.onEvent(move);
    else if (this.moveCount === MAX_RECORDED_MOVE_COUNT + 1)
      this.addLogLine(`Only the first ${MAX_RECORDED_MOVE_COUNT} moves are shown.`);
  }

  private addMark(mark: MarkCommand): void {
    if (this.moveCount > MAX_RECORDED_MOVE_COUNT || !this.applyMark(mark)) return;
    if (++this.markCount <= MAX_RECORDED_MARK_COUNT) this.onEvent(mark);
    else if (this.markCount === MAX_RECORDED_MARK_COUNT + 1)
      this.addLogLine(`Only the first ${MAX_RECORDED_MARK_COUNT} changes of marks are shown.`);
  }

  /** Returns whether `mark` changed anything. */
  private applyMark(mark: MarkCommand): boolean {
    switch (mark.type) {
      case 'color':
        return updateEntry(this.colors, getSquareKey(mark.position), mark.color);
      case 'text':
        return updateEntry(this.texts, getSquareKey(mark.position), mark.text || undefined);
      case 'wall': {
        const key = getEdgeKey(mark.position, mark.direction, this.squaresPerCell);
        return updateEntry(this.walls, key, mark.isSet || undefined);
      }
      default: {
        const values = mark.type === 'clear-colors' ? this.colors : this.texts;
        const hasValues = values.size > 0;
        values.clear();
        return hasValues;
      }
    }
  }
}

function updateEntry(values: Map<number, unknown>, key: number, value: unknown): boolean {
  if (values.get(key) === value) return false;
  values.set(key, value);
  return true;
}
