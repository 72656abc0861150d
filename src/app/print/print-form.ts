import { computed, signal } from '@preact/signals';
import type { PrintableMap } from '../../formats/writers/svg/printable-map.ts';
import { canDrawThinWalls } from '../../formats/writers/svg/thin-walls.ts';
import { describeGrid, MAX_SQUARE_PX, writeSvg } from '../../formats/writers/svg/write-svg.ts';
import { callWorker } from '../../platform/call-worker.ts';
import { downloadFile } from '../../platform/download-file.ts';
import { type CopyOptions, type DrawnCopy, drawCopy } from './draw-copy.ts';
import { createSvgBlob, getPngSquarePx, renderPng } from './export-picture.ts';

/** In squares. A smaller map is drawn sooner than a worker starts. */
const MAX_INLINE_AREA = 100_000;

/** The state and actions of the print dialog. */
export class PrintForm {
  readonly map: PrintableMap;
  readonly canDrawThinWalls: boolean;
  readonly options = signal<CopyOptions>({ isPlayerCopy: false, hasKey: true });
  /** Undefined while it is being drawn, so that no other copy is exported in its place. */
  readonly copy = signal<DrawnCopy>();
  /** Why the copy could not be drawn, or the last export failed. */
  readonly error = signal<string>();
  readonly isExporting = signal(false);
  /** The user's text for the size of a square. Undefined for the default. */
  readonly squareText = signal<string>();
  /** Undefined if `squareText` is invalid. */
  readonly squarePx = computed(() => {
    const size = Number(this.squareText.value ?? this.copy.value?.defaultSquarePx);
    return Number.isInteger(size) && size >= 1 && size <= MAX_SQUARE_PX ? size : undefined;
  });
  /** 0 if no PNG can be made. */
  readonly pngSquarePx = computed(() => {
    const copy = this.copy.value;
    return copy?.printedFloors ? getPngSquarePx(copy.picture, this.squarePx.value ?? 0) : 0;
  });
  readonly statusText = computed(() => this.error.value ?? this.describeCopy());
  private pendingDraw = new AbortController();

  constructor(map: PrintableMap, options: Partial<CopyOptions>) {
    this.map = map;
    this.canDrawThinWalls = canDrawThinWalls(map);
    this.setOptions({ ...options, hasThinWalls: options.hasThinWalls && this.canDrawThinWalls });
  }

  async setOptions(changes: Partial<CopyOptions>): Promise<void> {
    this.cancelDraw();
    this.pendingDraw = new AbortController();
    const { signal: abortSignal } = this.pendingDraw;
    const options = { ...this.options.value, ...changes };
    this.options.value = options;
    this.copy.value = this.error.value = undefined;
    const area = this.map.levels.reduce((sum, { grid }) => sum + grid.cells.length, 0);
    const result =
      area <= MAX_INLINE_AREA
        ? drawCopy(this.map, options)
        : await callWorker<typeof drawCopy, DrawnCopy | string>(
            new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
            (draw) => draw(this.map, options),
            abortSignal,
          ).catch(() => 'The map could not be drawn. Check the connection, and try again.');
    if (abortSignal.aborted) return;
    if (typeof result === 'string') this.error.value = result;
    else this.copy.value = result;
  }

  setSquareText(text: string): void {
    this.squareText.value = text;
    if (this.copy.value) this.error.value = undefined;
  }

  cancelDraw(): void {
    this.pendingDraw.abort();
  }

  exportSvg(): void {
    const [copy, squarePx] = [this.copy.value, this.squarePx.value];
    if (!copy || !squarePx) return;
    const file = createSvgBlob(writeSvg(copy.picture, squarePx));
    downloadFile(`${this.getFileName(copy, squarePx)}.svg`, file);
  }

  async exportPng(): Promise<void> {
    const [copy, squarePx] = [this.copy.value, this.pngSquarePx.value];
    if (!copy || !squarePx || this.isExporting.value) return;
    const fileName = `${this.getFileName(copy, squarePx)}.png`;
    this.isExporting.value = true;
    const file = await renderPng(copy.picture, squarePx);
    this.isExporting.value = false;
    if (file) downloadFile(fileName, file);
    else this.error.value = 'This device cannot make so large a PNG. Choose fewer pixels, or SVG.';
  }

  /** Has the grid's size, which a virtual tabletop asks for. */
  private getFileName({ title, picture }: DrawnCopy, squarePx: number): string {
    const { isPlayerCopy, depth } = this.options.value;
    const parts = [
      title.replace(/\.\w{1,4}$/, '').slice(0, 80) || 'Map',
      depth !== undefined && `floor ${depth + 1}`,
      isPlayerCopy ? 'players' : 'game master',
      `${picture.columnCount}x${picture.rowCount}`,
      `${squarePx}px`,
    ];
    return parts.filter(Boolean).join(' ');
  }

  private describeCopy(): string {
    const [copy, squarePx, pngSquarePx] = [
      this.copy.value,
      this.squarePx.value,
      this.pngSquarePx.value,
    ];
    if (!copy || this.isExporting.value) return 'Drawing…';
    if (!squarePx) return `A square takes a whole number of pixels from 1 to ${MAX_SQUARE_PX}.`;
    const gridText = `${describeGrid(copy.picture, squarePx)}.`;
    if (!copy.printedFloors)
      return `${gridText} It has too many walls for a preview, a printout or a PNG.`;
    if (pngSquarePx === 0) return `${gridText} That is too large for a PNG: choose one floor.`;
    if (pngSquarePx === squarePx) return gridText;
    return `${gridText} That is too large for a PNG, whose squares will have ${pngSquarePx} px.`;
  }
}
