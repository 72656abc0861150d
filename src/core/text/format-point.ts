import type { Point } from '../grid/direction.ts';

/** As a legend and a maze's messages write a square. */
export const formatPoint = ({ x, y }: Point): string => `(${x}, ${y})`;

/** As an adventure file writes a square. */
export const formatYamlPoint = ({ x, y }: Point): string => `[${x}, ${y}]`;
