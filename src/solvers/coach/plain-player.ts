import { countFaceDown, isWon, positionKey, type Position } from '../../engine/position.js';
import { numberFrom } from '../../engine/seed.js';
import { estimate } from '../plain/estimate.js';
import { findMoves } from '../plain/find-moves.js';
import { extend, type Player } from './player.js';
import { countUnseen, reshuffled } from './unseen.js';

/** How many positions the player looks at for one choice, and how many a casual one does. */
const CAPACITY = 500;
const CASUAL_CAPACITY = 100;
/** Outweighs every estimate, so that a new card comes from the stock only when nothing else helps. */
const LAST_RESORT = 1e6;

function progressOf(position: Position): number {
  return position.ruleset.progress(position).reduce((sum, measure) => sum + measure, 0);
}

function unseenInStock(position: Position): number {
  return countUnseen(position) - countFaceDown(position);
}

/**
 * For any game: it searches the engine's legal moves for a new card, progress or the win. `whim` is
 * the most by which a casual player misjudges a position.
 */
export function plainPlayer(whim = 0): Player {
  return {
    *playOn(playout) {
      // The search is given a guess at the unseen cards, so it cannot peek.
      const start = reshuffled(playout.end, '');
      const unseen = countUnseen(start);
      const inStock = unseenInStock(start);
      const progress = progressOf(start);
      const moves = yield* findMoves(start, {
        capacity: whim ? CASUAL_CAPACITY : CAPACITY,
        isGoal: (next) => countUnseen(next) < unseen || progressOf(next) > progress || isWon(next),
        costOf: (next) =>
          estimate(next) +
          (unseenInStock(next) < inStock ? LAST_RESORT : 0) +
          (whim && numberFrom(positionKey(next)) % whim),
      });
      if (!Array.isArray(moves)) return false;
      for (const move of moves) extend(playout, move);
      return true;
    },
    workLeft: (position) => estimate(position) + 1,
  };
}
