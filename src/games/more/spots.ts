// What the games have in common whose places each have a position of their own.

import { placesOf, type Pile, type PileId, type PileRole, type Place } from '../../engine/piles.js';
import { countCards, isCovered } from '../../engine/position.js';
import type { Tabletop } from '../../engine/ruleset.js';

function placesAt(roles: Partial<PileRole>[]): Place[] {
  return roles.map((role, index) => ({
    ...placesOf('tableau', 1, role)[0],
    id: `tableau-${index}`,
    index,
  }));
}

/** Columns side by side. */
export function columnsInRow(count: number): Place[] {
  return placesAt(Array.from({ length: count }, (_, x) => ({ spot: { x, y: 0, index: x } })));
}

/** A place for one card at each `x` of each row. The next row's cards cover those that they touch. */
export function overlappingRows(rows: number[][]): Place[] {
  const spots = rows.flatMap((row, y) => row.map((x, index) => ({ x, y, index })));
  return placesAt(
    spots.map((spot) => ({
      fan: 'none',
      spot,
      coveredBy: spots.flatMap(({ x, y }, index): PileId[] =>
        y === spot.y + 1 && Math.abs(x - spot.x) < 1 ? [`tableau-${index}`] : [],
      ),
    })),
  );
}

/** So many positions, a card apart. */
export function rowFrom(start: number, length: number): number[] {
  return Array.from({ length }, (_, index) => start + index);
}

/** What is wrong with a place of overlapping rows, in a layout. */
export function placeFault(pile: Pile, table: Tabletop): string | undefined {
  if (pile.pieces.length > 1) return 'holds more than one card';
  return !pile.pieces.length && isCovered(table, pile)
    ? 'is empty, but a card covers it'
    : undefined;
}

export function isCleared(table: Tabletop): boolean {
  return !countCards(table, 'tableau');
}
