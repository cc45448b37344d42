// For one deck turned in twos or threes. The talon then has so many states that asking the relaxed
// game about every position is slow, so these two searches ask it less.

import type { Position } from '../../engine/position.js';
import { Tree, type SearchOutcome } from '../best-first/tree.js';
import type { Search } from '../search.js';
import { limitSteps } from '../steps.js';
import { StockAndWasteBoard } from './board.js';
import { EAGER } from './estimate.js';
import { guideBy } from './guide.js';
import { RelaxedGame } from './relaxed.js';

/** How long the relaxed game may think about a position that is off its known way to a win. */
const PATIENCE_STEPS = 30;
/** Once the way is known, there is little to gain from trying a position in many arrangements. */
const HASTY = { ...EAGER, repeat: 400 };

/** Any talon card may be played at any time. What is lost even so is lost in the real game. */
class OpenBoard extends StockAndWasteBoard {
  override get talonIsOpen(): boolean {
    return true;
  }
}

/** Asks only about an open talon, which is quick and still shows a hopeless table. */
export function searchWithOpenTalon(position: Position): Search<SearchOutcome> {
  const board = new StockAndWasteBoard(position);
  const open = new OpenBoard(position);
  const relaxed = new RelaxedGame();
  const isLost = (): Search<boolean> => {
    open.bytes.set(board.bytes);
    return relaxed.isLost(open);
  };
  return new Tree(board, 2 ** 12).search(guideBy(board, EAGER, { isLost }));
}

/** Wins the relaxed game once, then keeps to positions that it knows or soon finds to be winnable. */
export function* followRelaxedWin(position: Position): Search<SearchOutcome> {
  const board = new StockAndWasteBoard(position);
  const copy = new StockAndWasteBoard(position);
  const relaxed = new RelaxedGame();
  if (yield* relaxed.isLost(copy)) return 'lost';
  function* isLost(): Search<boolean> {
    copy.bytes.set(board.bytes);
    return (yield* limitSteps(relaxed.isLost(copy), PATIENCE_STEPS)) ?? true;
  }
  const outcome = yield* new Tree(board, 2 ** 13).search(guideBy(board, HASTY, { isLost }));
  // Positions were dropped on suspicion, so running out of them proves nothing.
  return outcome === 'lost' ? undefined : outcome;
}
