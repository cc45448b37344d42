import type { CSSResult } from 'lit';
import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Areas, Habits } from './arrange.js';
import type { Measures } from './lengths.js';

/** What the table needs for a game whose places have positions of their own. */
export interface SpotTable {
  arrangers: Record<string, (areas: Areas, habits: Habits) => Measures>;
  styles: CSSResult[];
  /** Where the cursor goes when its place has left the table. */
  nearestFree(position: Position, from: Pile): Pile;
}

/** It is filled in when the rules of such games are loaded. */
export const spotTable: { loaded?: SpotTable } = {};

/** Undefined for a game with plain columns. */
export function spotTableFor({ places }: Ruleset): SpotTable | undefined {
  return places.some(({ role }) => role.spot) ? spotTable.loaded : undefined;
}
