// This guesses that the game is like most games of patience. No verdict depends on it.

import { heightOf, SUIT_SIZE } from '../../engine/cards.js';
import { withPieces } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';

/** What each drawback costs. A move costs 1. */
const COST = { out: 10, faceDown: 20, onLowerCard: 10, unseated: 10, usedPile: 10 };

/** How far a position looks from a win. */
export function estimate({ ruleset, piles }: Position): number {
  let cost = 0;
  for (const pile of piles) {
    const { kind, pieces, hidden } = pile;
    if (kind === 'foundation' || !pieces.length) continue;
    cost += pieces.length * COST.out;
    if (kind === 'stock' || kind === 'waste') {
      cost += pieces.length * COST.unseated;
      continue;
    }
    cost += COST.usedPile + hidden * COST.faceDown;
    let lowest = SUIT_SIZE;
    for (let index = hidden; index < pieces.length; index++) {
      const { card } = pieces[index];
      const height = heightOf(card, ruleset.baseRank);
      if (height > lowest) cost += COST.onLowerCard;
      else lowest = height;
      const isSeated =
        index > hidden && ruleset.accepts(withPieces(pile, pieces.slice(0, index), hidden), card);
      if (!isSeated) cost += COST.unseated;
    }
  }
  return cost;
}
