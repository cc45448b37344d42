import type { Guide } from '../best-first/tree.js';
import { weigher } from '../best-first/weigh.js';
import type { StockAndWasteBoard } from './board.js';
import { costOf, type Weights } from './estimate.js';
import { listPlays } from './plays.js';
import type { RelaxedGame } from './relaxed.js';

/** A position met in more arrangements than this no longer counts as a step forward. */
const FRESH_REPEATS = 10;

/** Queues every play worth trying, a level for each play made. Only a proved loss queues none. */
export function guideBy(
  board: StockAndWasteBoard,
  weights: Weights,
  relaxed?: Pick<RelaxedGame, 'isLost'>,
): Guide {
  const weigh = weigher(board, (pile) => costOf(board, pile, weights));
  const guide: Guide = (queue, level, repeats) => {
    const nextLevel = repeats < FRESH_REPEATS ? level + 1 : level;
    weigh(listPlays(board), (play, cost) =>
      queue(play, nextLevel, cost + repeats * weights.repeat),
    );
  };
  if (!relaxed) return guide;
  return function* (queue, level, repeats) {
    if (!(yield* relaxed.isLost(board))) guide(queue, level, repeats);
  };
}
