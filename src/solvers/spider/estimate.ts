// Estimates only order the search. No verdict depends on them.

import { SUIT_SIZE } from '../../engine/cards.js';
import { FACE_DOWN, heightOf, type Code } from '../best-first/cards.js';
import { FIRST_COLUMN, type SpiderBoard } from './board.js';

/** What a card costs for what it lies on. In a run of its suit it costs nothing. */
export interface SpiderWeights {
  /** On any other card. Counting the next rank in another suit as better wins fewer deals. */
  outOfRun: number;
  /** Added for lying on a face-down card. */
  onFaceDown: number;
  /** At the bottom of a column, unless it is a King. */
  onTable: number;
  /** For each time that the search has met a mere rearrangement of the position. */
  repeat: number;
  /** A position met in more arrangements than this no longer counts as a step forward. */
  freshRepeats: number;
}

/** What a card would cost at an offset of a column. */
export function costAt(
  board: SpiderBoard,
  card: Code,
  offset: number,
  column: number,
  weights: SpiderWeights,
): number {
  if (offset === board.start(column)) return heightOf(card) < SUIT_SIZE - 1 ? weights.onTable : 0;
  const below = board.bytes[offset - 1];
  const isInRun = heightOf(below) === heightOf(card) + 1 && !((card ^ below) & board.suitBits);
  return (isInRun ? 0 : weights.outOfRun) + (below & FACE_DOWN ? weights.onFaceDown : 0);
}

export function costOf(board: SpiderBoard, weights: SpiderWeights): number {
  let cost = 0;
  for (let column = FIRST_COLUMN; column < board.pileCount; column++) {
    for (let offset = board.start(column); offset < board.end(column); offset++) {
      cost += costAt(board, board.bytes[offset], offset, column, weights);
    }
  }
  return cost;
}
