// Draws everything that the dialog shows and exports for one choice of options. It takes and
// returns plain data, so that it can run in the worker.

import { MapError } from '../../core/world/map-error.ts';
import {
  createMapDocument,
  type DocumentOptions,
  type FloorPlan,
  type MapDocument,
} from '../../formats/writers/svg/map-document.ts';
import type { PrintableMap } from '../../formats/writers/svg/printable-map.ts';
import {
  createMapPicture,
  getDefaultSquarePx,
  type MapPicture,
} from '../../formats/writers/svg/write-svg.ts';

export interface CopyOptions extends DocumentOptions {
  /** Whether the picture of the game master's copy has its key. The printout always does. */
  readonly hasKey: boolean;
}

export interface PrintedFloor extends Pick<FloorPlan, 'name' | 'entries'> {
  readonly picture: MapPicture;
}

export interface DrawnCopy extends Omit<MapDocument, 'floors'> {
  readonly picture: MapPicture;
  readonly defaultSquarePx: number;
  /** Undefined if the picture is too complex for the page to rasterize. */
  readonly printedFloors: readonly PrintedFloor[] | undefined;
}

/** In characters. Rasterizing this much outline blocks the page for seconds. */
const MAX_RASTERIZED_LENGTH = 3_000_000;

/** Returns the message of a MapError, which would lose its class on the way out of a worker. */
export function drawCopy(map: PrintableMap, options: CopyOptions): DrawnCopy | string {
  try {
    const { floors, ...text } = createMapDocument(map, options);
    const hasKey = options.hasKey && !options.isPlayerCopy;
    const picture = createMapPicture({ ...text, floors }, hasKey);
    const toPrintedFloor = (floor: FloorPlan): PrintedFloor => ({
      name: floor.name,
      entries: floor.entries,
      picture: createMapPicture({ ...text, floors: [floor] }, false),
    });
    return {
      ...text,
      picture,
      defaultSquarePx: getDefaultSquarePx(floors),
      printedFloors:
        picture.markup.length <= MAX_RASTERIZED_LENGTH ? floors.map(toPrintedFloor) : undefined,
    };
  } catch (error) {
    if (error instanceof MapError) return error.message;
    throw error;
  }
}
