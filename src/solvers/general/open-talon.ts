import type { Position } from '../../engine/position.js';
import { Tree, type Outcome } from '../best-first/tree.js';
import type { Search } from '../search.js';
import { Board } from './board.js';
import { EAGER } from './estimate.js';
import { guideBy } from './guide.js';
import { RelaxedGame } from './relaxed.js';

const CAPACITY = 2 ** 12;

/** Any talon card may be played at any time. What is lost even so is lost in the real game. */
class OpenBoard extends Board {
  override get talonIsOpen(): boolean {
    return true;
  }
}

/**
 * For one deck turned in twos or threes. The relaxed game is then slow, because the talon has so
 * many states, so this asks it about an open talon. That quickly shows a hopeless table.
 */
export function searchWithOpenTalon(position: Position): Search<Outcome> {
  const board = new Board(position);
  const open = new OpenBoard(position);
  const relaxed = new RelaxedGame();
  const judge = {
    isLost({ cells }: Board): Search<boolean> {
      open.cells.set(cells);
      return relaxed.isLost(open);
    },
  };
  return new Tree(board, CAPACITY).search(guideBy(board, EAGER, judge));
}
