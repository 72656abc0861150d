import { Vector3 } from 'three';

export const TAU = 2 * Math.PI;
export const HALF_PI = TAU / 4;
/** Multiples of this angle distribute any number of items evenly, without visible rows. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export type Pair = readonly [number, number];
export type Triple = readonly [number, number, number];

export const createArray = <T>(count: number, createItem: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => createItem(i));

/** Converts cylindrical coordinates about the y axis. `azimuth` runs from +z toward +x. */
export const fromCylindrical = (radius: number, azimuth: number, y: number): Triple => [
  radius * Math.sin(azimuth),
  y,
  radius * Math.cos(azimuth),
];

/** Direction `i` of `count` on a Fibonacci sphere. */
export const getFibonacciDirection = (i: number, count: number): Vector3 =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i + 1) / count), i * GOLDEN_ANGLE);
