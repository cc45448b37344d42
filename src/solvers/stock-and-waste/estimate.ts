// Estimates only order the search. No verdict depends on them.

import { SUIT_SIZE } from '../../engine/cards.js';
import { TALON } from '../best-first/piles.js';
import type { StockAndWasteBoard } from './board.js';
import { FACE_DOWN, heightOf, suitOf } from '../best-first/cards.js';

/** What each drawback of a position costs, in whole points. */
export interface Weights {
  inTalon: number;
  /** For each rank by which a waste card is below the highest. */
  lowInWaste: number;
  redeal: number;
  inColumn: number;
  faceDown: number;
  unseated: number;
  onLowerCard: number;
  onLowerOfSuit: number;
  usedColumn: number;
  /** For each time that the search has met a mere rearrangement of the position. */
  repeat: number;
}

/** Uncovers cards and empties the talon. Suits games in which most cards find a place. */
export const EAGER: Weights = {
  inTalon: 82,
  lowInWaste: 1,
  redeal: 320,
  inColumn: 18,
  faceDown: 90,
  unseated: 36,
  onLowerCard: 0,
  onLowerOfSuit: 14,
  usedColumn: 13,
  repeat: 40,
};

/** Keeps columns free and low cards within reach. Suits games that build in one suit. */
export const CAREFUL: Weights = {
  inTalon: 9,
  lowInWaste: 4,
  redeal: 40,
  inColumn: 3,
  faceDown: 20,
  unseated: 14,
  onLowerCard: 12,
  onLowerOfSuit: 9,
  usedColumn: 16,
  repeat: 2,
};

const lowestOfSuit = [0, 0, 0, 0];

/** One pile's share of the distance to a win. A play changes the shares of only two piles. */
export function costOf(board: StockAndWasteBoard, pile: number, weights: Weights): number {
  const start = board.start(pile);
  let end = board.end(pile);
  let cost = 0;
  if (pile === TALON) {
    cost = (end - start) * weights.inTalon;
    // Nothing stays buried in such a waste. The small charge only saves the player some turning.
    if (board.rules.redeals === 'unlimited') return cost - (board.redeals * weights.redeal) / 8;
    cost -= board.redeals * weights.redeal;
    end = board.wasteEnd;
  } else if (pile < board.firstColumn || start === end) {
    return 0;
  } else {
    cost = weights.usedColumn;
  }

  let lowest = SUIT_SIZE;
  for (let suit = 0; suit < 4; suit++) lowestOfSuit[suit] = SUIT_SIZE;
  for (let offset = start; offset < end; offset++) {
    const card = board.bytes[offset];
    const height = heightOf(card);
    if (height > lowestOfSuit[suitOf(card)]) cost += weights.onLowerOfSuit;
    else lowestOfSuit[suitOf(card)] = height;
    if (pile === TALON) {
      cost += (SUIT_SIZE - height) * weights.lowInWaste;
      continue;
    }
    cost += weights.inColumn;
    if (card & FACE_DOWN) cost += weights.faceDown;
    if (!board.isSeated(offset, pile)) cost += weights.unseated;
    if (height > lowest) cost += weights.onLowerCard;
    else lowest = height;
  }
  return cost;
}
