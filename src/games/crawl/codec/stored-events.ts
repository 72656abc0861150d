// A recorded event as one short string, for links and for the stream from the CLI. The format is frozen.

import { DIRECTIONS } from '../../../core/grid/direction.ts';
import { assertValid } from '../../../core/serialization/validation.ts';
import { COLOR_CODES } from '../rules/protocol/protocol-command.ts';
import { MAX_LOG_LINE_LENGTH, type RecordedEvent } from '../rules/recording/recording.ts';

const EVENTS_BY_CODE = new Map<string, RecordedEvent>([
  ['f', { type: 'step' }],
  ['x', { type: 'bump' }],
  ['l', { type: 'turn', quarterTurns: -1 }],
  ['r', { type: 'turn', quarterTurns: 1 }],
  ['z', { type: 'reset' }],
  ['C', { type: 'clear-colors' }],
  ['T', { type: 'clear-texts' }],
]);
const CODES_BY_TYPE = new Map([...EVENTS_BY_CODE].map(([code, { type }]) => [type, code]));

const MARK_PATTERN = /^([ctwW])(\d{1,4}),(\d{1,4}),([ -~]{0,10})$/;

export function toStoredEvent(event: RecordedEvent): string {
  if (event.type === 'turn') return event.quarterTurns < 0 ? 'l' : 'r';
  if (event.type === 'log') return `>${event.text}`;
  if (!('position' in event)) return CODES_BY_TYPE.get(event.type) as string;
  const square = `${event.position.x},${event.position.y}`;
  if (event.type === 'color') return `c${square},${event.color ?? ''}`;
  if (event.type === 'text') return `t${square},${event.text}`;
  return `${event.isSet ? 'w' : 'W'}${square},${event.direction[0]}`;
}

/** Throws a SaveFormatError. */
export function fromStoredEvent(stored: string): RecordedEvent {
  const event = EVENTS_BY_CODE.get(stored);
  if (event) return event;
  if (stored[0] === '>') return { type: 'log', text: stored.slice(1, 1 + MAX_LOG_LINE_LENGTH) };
  const [, code, x, y, value = ''] = MARK_PATTERN.exec(stored) ?? [];
  const position = { x: Number(x), y: Number(y) };
  if (code === 't') return { type: 'text', position, text: value };
  const color = COLOR_CODES.find((candidate) => candidate === value);
  if (code === 'c' && (color || value === '')) return { type: 'color', position, color };
  const direction = DIRECTIONS.find((candidate) => candidate[0] === value);
  assertValid(direction && (code === 'w' || code === 'W'), 'it has an unknown event');
  return { type: 'wall', position, direction, isSet: code === 'w' };
}
