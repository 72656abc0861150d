/** Splits a stream of text into lines. Unlike `node:readline`, it bounds an unterminated line. */
export class LineSplitter {
  /** The text after the last newline. */
  pendingText = '';
  private readonly maxLength: number;

  constructor(maxLength: number) {
    this.maxLength = maxLength;
  }

  /** Returns the lines that `text` completes. One over `maxLength` need not wait for its newline. */
  splitChunk(text: string): string[] {
    const lines = (this.pendingText + text).split('\n');
    this.pendingText = lines.pop() as string;
    return this.pendingText.length > this.maxLength ? [...lines, ...this.flushLine()] : lines;
  }

  /** Returns the unterminated last line, if there is one. */
  flushLine(): string[] {
    const line = this.pendingText;
    this.pendingText = '';
    return line === '' ? [] : [line];
  }
}
