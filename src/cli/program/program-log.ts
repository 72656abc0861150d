import { LineSplitter } from './line-splitter.ts';
import { MAX_LINE_LENGTH, MAX_LOG_LENGTH } from './run-limits.ts';

const TAIL_LENGTH = 4096;
const MAX_ERROR_LENGTH = 200;

/** A program's standard error. Its memory is bounded however much the program writes. */
export class ProgramLog {
  private readonly splitter = new LineSplitter(MAX_LINE_LENGTH);
  private readonly onLine: ((line: string) => void) | undefined;
  private loggedLength = 0;
  private tail = '';

  constructor(onLine?: (line: string) => void) {
    this.onLine = onLine;
  }

  addChunk(text: string): void {
    this.tail = (this.tail + text).slice(-TAIL_LENGTH);
    if (this.loggedLength <= MAX_LOG_LENGTH)
      for (const line of this.splitter.splitChunk(text)) this.addLine(line);
  }

  addLine(line: string): void {
    if (this.loggedLength > MAX_LOG_LENGTH) return;
    this.onLine?.(line.replace(/\r$/, ''));
    this.loggedLength += line.length + 1;
    if (this.loggedLength > MAX_LOG_LENGTH)
      this.onLine?.(`The log is truncated: it exceeded ${MAX_LOG_LENGTH} characters.`);
  }

  close(): void {
    for (const line of this.splitter.flushLine()) this.addLine(line);
  }

  /** Returns the line that most likely names a fatal error, since a stack trace may follow it. */
  findErrorLine(): string | undefined {
    const lines = this.tail.split('\n').filter((line) => line.trim() !== '');
    const line = lines.findLast((text) => /^\S/.test(text) && /error|exception|panic/i.test(text));
    return (line ?? lines.at(-1))?.trim().slice(0, MAX_ERROR_LENGTH);
  }
}
