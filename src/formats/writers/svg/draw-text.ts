// Lays out the title, the legend and the key in columns.

import type { KeyParagraph } from './describe-entity.ts';
import type { FloorPlan, MapDocument } from './map-document.ts';
import type { KeyEntry } from './map-key.ts';
import { escapeXml, FONT_FAMILY, formatNumber, INK_COLOR } from './markup.ts';
import { SYMBOLS, type SymbolName } from './symbols.ts';
import { wrapText } from './wrap-text.ts';

/** A block's own units, in which the body text has this size. */
const EM = 10;
const LINE_HEIGHT = 1.3 * EM;
const MARGIN = 2 * EM;
const COLUMN_WIDTH = 29 * EM;
const LABEL_WIDTH = 2.8 * EM;
const LEGEND_ITEM_WIDTH = COLUMN_WIDTH / 2;
/** Bold and capital letters are wider than `wrapText` assumes. */
const BOLD_WIDTH_RATIO = 1.15;

/** One line of a column. `draw` receives its left end and its baseline. */
interface Line {
  readonly height: number;
  /** True if it starts an entry, before which a column may end. */
  readonly isEntryStart: boolean;
  draw(x: number, y: number): string;
}

/** Accumulates text from the top down, in a block that is `width` user units wide. */
export class TextBlock {
  private readonly parts: string[] = [];
  private readonly columnCount: number;
  private readonly scale: number;
  private y = EM;

  constructor(width: number, columnCount: number) {
    this.columnCount = columnCount;
    this.scale = width / (columnCount * COLUMN_WIDTH + 2 * MARGIN);
  }

  /** In user units. */
  get height(): number {
    return (this.y + MARGIN) * this.scale;
  }

  addTitle({ title, subtitle, story, notes, legend }: MapDocument): void {
    this.addHeading(title, 2.2);
    this.addColumns(this.createLines([{ text: subtitle }], this.textWidth), 1);
    this.y += EM / 2;
    this.addColumns(this.createLines(story, this.textWidth), 1);
    this.addColumns(this.createLines(notes, COLUMN_WIDTH - EM));
    this.addLegend(legend);
  }

  addFloorKey({ name, entries }: FloorPlan): void {
    if (name || entries.length > 0) this.addHeading(name || 'Key', 1.5);
    this.addColumns(entries.flatMap((entry) => this.createEntryLines(entry)));
  }

  /** Returns the markup, with its top at `top` user units. */
  toMarkup(top: number): string {
    return `<g transform="translate(0 ${top}) scale(${this.scale.toPrecision(5)})" font-family="${FONT_FAMILY}" font-size="${EM}" fill="${INK_COLOR}">\n${this.parts.join('\n')}\n</g>`;
  }

  private get textWidth(): number {
    return this.columnCount * COLUMN_WIDTH;
  }

  private addHeading(text: string, sizeEm: number): void {
    const size = sizeEm * EM;
    this.y += EM / 2;
    for (const line of wrapText(text, this.textWidth / size / BOLD_WIDTH_RATIO)) {
      this.y += 1.15 * size;
      this.parts.push(
        drawText(MARGIN, this.y, escapeXml(line), ` font-size="${size}" font-weight="700"`),
      );
    }
    this.y += 0.6 * EM;
    this.parts.push(
      `<path d="M${MARGIN} ${formatNumber(this.y)}h${this.textWidth}" stroke="${INK_COLOR}" stroke-width=".7"/>`,
    );
    this.y += 0.3 * EM;
  }

  private addLegend(names: readonly SymbolName[]): void {
    const perRow = this.textWidth / LEGEND_ITEM_WIDTH;
    names.forEach((name, index) => {
      if (index % perRow === 0) this.y += 2.1 * EM;
      const x = MARGIN + (index % perRow) * LEGEND_ITEM_WIDTH;
      this.parts.push(
        `<use href="#${name}" transform="translate(${x + 0.9 * EM} ${formatNumber(this.y - 0.3 * EM)}) scale(1.6)"/>`,
        drawText(x + 2.3 * EM, this.y, escapeXml(SYMBOLS[name].label), ' font-size="9.5"'),
      );
    });
    this.y += EM;
  }

  private addColumns(lines: readonly Line[], columnCount = this.columnCount): void {
    const targetHeight = lines.reduce((sum, { height }) => sum + height, 0) / columnCount;
    let [column, height, maxHeight] = [0, 0, 0];
    for (const line of lines) {
      // An entry is split only if it would leave the columns far from level.
      const limit = targetHeight + (line.isEntryStart ? 0 : 4 * LINE_HEIGHT);
      if (height >= limit && column < columnCount - 1) [column, height] = [column + 1, 0];
      height += line.height;
      maxHeight = Math.max(maxHeight, height);
      this.parts.push(line.draw(MARGIN + column * COLUMN_WIDTH, this.y + height));
    }
    this.y += maxHeight;
  }

  private createEntryLines({ label, paragraphs }: KeyEntry): Line[] {
    const labelSize = Math.min(EM, (3.2 * EM) / label.length);
    const labelAttributes = ` font-weight="700" font-size="${formatNumber(labelSize)}" text-anchor="end"`;
    return this.createLines(paragraphs, COLUMN_WIDTH - LABEL_WIDTH - EM).map((line, index) => ({
      height: line.height + (index === 0 ? 0.4 * EM : 0),
      isEntryStart: index === 0,
      draw: (x, y) =>
        (index === 0
          ? drawText(x + LABEL_WIDTH - 0.6 * EM, y, escapeXml(label), labelAttributes)
          : '') + line.draw(x + LABEL_WIDTH, y),
    }));
  }

  private createLines(paragraphs: readonly KeyParagraph[], width: number): Line[] {
    return paragraphs.flatMap(({ lead = '', text, isReadAloud }) => {
      let leadLength = lead.length;
      const boldAllowance = Math.min(lead.length * 0.07, 3);
      const lines = wrapText(lead ? `${lead} ${text}` : text, width / EM - boldAllowance);
      return lines.map((line, index): Line => {
        const [bold, plain] = [line.slice(0, leadLength), line.slice(leadLength)].map(escapeXml);
        leadLength = Math.max(leadLength - line.length, 0);
        const content = [
          bold && `<tspan font-weight="700">${bold}</tspan>`,
          plain && (isReadAloud ? `<tspan font-style="italic">${plain}</tspan>` : plain),
        ];
        return {
          height: LINE_HEIGHT + (index === 0 ? 0.15 * EM : 0),
          isEntryStart: index === 0,
          draw: (x, y) => drawText(x, y, content.filter(Boolean).join(' ')),
        };
      });
    });
  }
}

const drawText = (x: number, y: number, content: string, attributes = ''): string =>
  `<text x="${formatNumber(x)}" y="${formatNumber(y)}"${attributes}>${content}</text>`;
