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
import type { Ruleset } from '../engine/ruleset.js';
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

/** True only when every sequence of moves has been tried and none makes progress. */
export function* isStuck(start: Position): Search<boolean> {
  if (hasUnseenStock(start)) return false;
  const { ruleset } = start;
  const shortcuts = allowsShortcuts(ruleset);
  const drawable = shortcuts ? drawableCards(start) : [];
  const keyOf = shortcuts ? tableKey : positionKey;
  const before = ruleset.progress(start);
  const faceDown = countFaceDown(start);
  // A ruleset's own measures may overlook a win, or a card that turns up.
  const isProgress = (next: Position): boolean =>
    ruleset.progress(next).some((measure, index) => measure > before[index]) ||
    (!shortcuts && (isWon(next) || countFaceDown(next) < faceDown));
  const seen = new Set([keyOf(start)]);
  const queue = [start];
  for (const position of queue) {
    const fits = (card: Card): boolean =>
      position.piles.some((pile) => ruleset.accepts(pile, card));
    if (seen.size > MOST_POSITIONS || drawable.some(fits)) return false;
    for (const move of legalMoves(position)) {
      if (shortcuts && usesStock(move)) continue;
      const next = afterMove(position, move);
      if (isProgress(next)) return false;
      const key = keyOf(next);
      if (!seen.has(key)) queue.push(next);
      seen.add(key);
    }
    yield;
  }
  return true;
}
