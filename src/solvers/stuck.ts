// The search stops at the first progress, so it never looks at a card that the player has not seen.

import { cardsOf, type Card } from '../engine/cards.js';
import { afterMove, legalMoves, stockMove, usesStock } from '../engine/moves.js';
import type { Pile } from '../engine/piles.js';
import {
  countFaceDown,
  hasUnseenStock,
  isWon,
  pileOf,
  positionKey,
  type Position,
} from '../engine/position.js';
import type { Move } from '../engine/ruleset.js';
import { isStockAndWaste } from '../games/stock-and-waste/ruleset.js';
import type { Search } from './search.js';
import { runInSlices } from './slices.js';

/** With more arrangements than this to try, the player is not called stuck. */
const MOST_POSITIONS = 30_000;

/** Drawing known cards leaves the rest of the table alone, so its cycle is worked out once. */
function drawableCards(start: Position): Card[] {
  const cards = new Set<Card>();
  let position = start;
  let draw = stockMove(position);
  while (draw && position.redealsUsed < start.redealsUsed + 2) {
    position = afterMove(position, draw);
    const pile = pileOf(position, draw.to);
    if (!pile.hidden) cards.add(pile.pieces.at(-1)!.card);
    draw = stockMove(position);
  }
  return [...cards];
}

/** The same for tables that differ only in the order of piles that are alike. */
function tableKey(position: Position): string {
  const { ruleset, piles, redealsUsed } = position;
  const keyOf = ({ id, kind, hidden, pieces }: Pile): string =>
    (ruleset.alike.includes(kind) ? kind : id) + cardsOf(pieces).join('') + hidden;
  return positionKey({ ruleset, redealsUsed, piles: [] }) + piles.map(keyOf).sort().join();
}

/** A ruleset's own measures may overlook a win, or a card that turns up. */
export function isProgress(start: Position, next: Position): boolean {
  const before = start.ruleset.progress(start);
  return (
    start.ruleset.progress(next).some((measure, index) => measure > before[index]) ||
    isWon(next) ||
    countFaceDown(next) < countFaceDown(start)
  );
}

/**
 * The fewest moves that make progress, or after which a card of a seen stock has a place. It is
 * `none` only when every sequence of moves has been tried, and undefined if there are too many.
 */
export function* findProgress(start: Position): Search<Move[] | 'none' | undefined> {
  if (hasUnseenStock(start)) return undefined;
  const { ruleset } = start;
  const skipsDraws = isStockAndWaste(ruleset);
  const drawable = skipsDraws ? drawableCards(start) : [];
  const seen = new Set([tableKey(start)]);
  const queue: [Position, Move[]][] = [[start, []]];
  for (const [position, moves] of queue) {
    const fits = (card: Card): boolean =>
      position.piles.some((pile) => ruleset.accepts(pile, card));
    if (seen.size > MOST_POSITIONS) return undefined;
    for (const move of legalMoves(position)) {
      if (skipsDraws && usesStock(move)) continue;
      const next = afterMove(position, move);
      if (isProgress(start, next)) return [...moves, move];
      const key = tableKey(next);
      if (!seen.has(key)) queue.push([next, [...moves, move]]);
      seen.add(key);
    }
    if (drawable.some(fits)) return moves;
    yield;
  }
  return 'none';
}

export async function isStuck(position: Position, signal: AbortSignal): Promise<boolean> {
  return (await runInSlices(findProgress(position), { signal })) === 'none';
}
