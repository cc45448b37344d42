// The search stops at the first progress, so it never looks at a card that the player has not seen.

import { cardsOf, type Card } from '../engine/cards.js';
import { afterMove, legalMoves, stockMove, usesStock } from '../engine/moves.js';
import {
  countFaceDown,
  hasUnseenStock,
  isWon,
  pileOf,
  positionKey,
  type Position,
} from '../engine/position.js';
import type { Move, Ruleset } from '../engine/ruleset.js';
import { freecell } from '../games/freecell.js';
import { isSpider } from '../games/spider.js';
import { isStockAndWaste } from '../games/stock-and-waste/ruleset.js';
import type { Search } from './search.js';

/** With more arrangements than this to try, the player is not called stuck. */
const MOST_POSITIONS = 30_000;

/** The games for which `drawableCards` and `tableKey` are sound. Any other has every move tried. */
function allowsShortcuts(ruleset: Ruleset): boolean {
  return isStockAndWaste(ruleset) || isSpider(ruleset) || ruleset === freecell;
}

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

/** The same for tables that differ only in the order of piles of one kind. */
function tableKey({ piles }: Position): string {
  return piles
    .map(({ kind, role, hidden, pieces }) =>
      role.fan === 'down' ? hidden + cardsOf(pieces).join('') : kind + pieces.at(-1)?.card,
    )
    .sort()
    .join();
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
  const shortcuts = allowsShortcuts(ruleset);
  const drawable = shortcuts ? drawableCards(start) : [];
  const keyOf = shortcuts ? tableKey : positionKey;
  const seen = new Set([keyOf(start)]);
  const queue: [Position, Move[]][] = [[start, []]];
  for (const [position, moves] of queue) {
    const fits = (card: Card): boolean =>
      position.piles.some((pile) => ruleset.accepts(pile, card));
    if (seen.size > MOST_POSITIONS) return undefined;
    for (const move of legalMoves(position)) {
      if (shortcuts && usesStock(move)) continue;
      const next = afterMove(position, move);
      if (isProgress(start, next)) return [...moves, move];
      const key = keyOf(next);
      if (!seen.has(key)) queue.push([next, [...moves, move]]);
      seen.add(key);
    }
    if (drawable.some(fits)) return moves;
    yield;
  }
  return 'none';
}
