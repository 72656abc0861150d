// A legend and its text form: `wall=X floor=*,space start=S goal=(6,3) maze=2`.

import type { Point } from '../../core/grid/direction.ts';
import { GOAL_FLAG, Item, Terrain } from '../../core/grid/grid.ts';
import { formatCodePoint } from '../../core/text/format-code-point.ts';
import { MapError } from '../../core/world/map-error.ts';

export const ROLES = ['wall', 'floor', 'start', 'goal', 'treasure'] as const;
export type Role = (typeof ROLES)[number];

export const CELL_BY_ROLE: Readonly<Record<Role, number>> = {
  wall: Terrain.Wall,
  floor: Terrain.Floor,
  start: Terrain.Floor,
  goal: Terrain.Floor | Item.Treasure | GOAL_FLAG,
  treasure: Terrain.Floor | Item.Treasure,
};

/** Overrides for reading a maze. Whatever it omits is inferred. */
export interface Legend {
  /** By token. */
  readonly roles: ReadonlyMap<string, Role>;
  readonly start?: Point;
  readonly goal?: Point;
  /** Selects one of several mazes in a file, from 1. */
  readonly mazeNumber?: number;
}

export const SPACE = ' ';

const MAX_LEGEND_LENGTH = 4096;
const ENTRY_PATTERN = /([a-z]+)\s*=(\([^()]*\)|"[^"]+"|'[^']+'|\S*)|\S+/gi;
const POINT_PATTERN = /^\(\s*(\d+)\s*,\s*(\d+)\s*\)$/;
/** Would be syntax in a legend or in a shell's single quotes, or is invisible. */
const UNSAFE_CHARACTER_PATTERN = /[,'"()\p{C}\p{Z}\p{M}]/gu;

/** Returns `token` as a legend names it. The result is safe to print, and to quote in a shell. */
export function formatToken(token: string): string {
  if (token === SPACE) return 'space';
  return token.replace(UNSAFE_CHARACTER_PATTERN, (character) =>
    formatCodePoint(character.codePointAt(0) as number),
  );
}

function parseToken(text: string): string {
  if (text.toLowerCase() === 'space') return SPACE;
  return text.replace(/U\+((?:10|[\dA-F])?[\dA-F]{4})/gi, (_, digits) =>
    String.fromCodePoint(Number.parseInt(digits, 16)),
  );
}

export function formatLegend({ roles, start, goal, mazeNumber }: Legend): string {
  const entries = ROLES.flatMap((role) => {
    const tokens = [...roles.keys()].filter((token) => roles.get(token) === role);
    return tokens.length > 0 ? [`${role}=${tokens.map(formatToken).join(',')}`] : [];
  });
  if (start) entries.push(`start=(${start.x},${start.y})`);
  if (goal) entries.push(`goal=(${goal.x},${goal.y})`);
  if (mazeNumber !== undefined) entries.push(`maze=${mazeNumber}`);
  return entries.join(' ');
}

/** Throws a MapError if `text` is not a legend. */
export function parseLegend(text: string): Legend {
  if (text.length > MAX_LEGEND_LENGTH)
    throw new MapError(`The legend is too long: the limit is ${MAX_LEGEND_LENGTH} characters.`);
  const roles = new Map<string, Role>();
  const legend: { -readonly [Key in keyof Legend]: Legend[Key] } = { roles };
  for (const [entry, rawName, value = ''] of text.matchAll(ENTRY_PATTERN)) {
    const name = rawName?.toLowerCase();
    const role = ROLES.find((candidate) => candidate === name);
    const [, x, y] = POINT_PATTERN.exec(value) ?? [];
    if (name === 'maze' && /^[1-9]\d*$/.test(value)) legend.mazeNumber = Number(value);
    else if (x && (role === 'start' || role === 'goal'))
      legend[role] = { x: +x, y: +(y as string) };
    else if (role && value) addTokens(roles, role, value);
    else throw createEntryError(entry);
  }
  return legend;
}

function addTokens(roles: Map<string, Role>, role: Role, value: string): void {
  const unquoted = /^(["']).+\1$/s.test(value) ? value.slice(1, -1) : value;
  const items = unquoted === ',' ? [unquoted] : unquoted.split(',').filter(Boolean);
  for (const token of items.map(parseToken)) {
    const previousRole = roles.get(token) ?? role;
    if (previousRole !== role)
      throw new MapError(
        `The legend makes ${formatToken(token)} both ${previousRole} and ${role}.`,
      );
    roles.set(token, role);
  }
}

function createEntryError(entry: string): MapError {
  return new MapError(
    `The legend's entry "${entry}" is invalid. Expected ROLE=TOKENS for ${ROLES.join(', ')} (as in wall=X or floor=.,space), start=(X,Y), goal=(X,Y) or maze=N.`,
  );
}
