import { movesFrom, stockMove } from '../../engine/moves.js';
import { hasUnseenStock, pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import { findProgress, isProgress } from '../stuck.js';
import { extend, type Playout } from './player.js';

/** Presses the stock until the waste's card has a place, and plays it. */
function playFromStock(playout: Playout): void {
  for (;;) {
    const [move] = movesFrom(playout.end, pileOf(playout.end, 'waste'), 1);
    extend(playout, move ?? stockMove(playout.end)!);
    if (move) return;
  }
}

/** The moves to any progress at all, by the search that says when a player is stuck. */
export function* lineToProgress(position: Position): Search<Move[]> {
  const turn = hasUnseenStock(position) && stockMove(position);
  const found = turn ? [turn] : yield* findProgress(position);
  if (!Array.isArray(found)) return [];
  const playout: Playout = { moves: [], end: position };
  for (const move of found) extend(playout, move);
  if (!turn && !isProgress(position, playout.end)) playFromStock(playout);
  return playout.moves;
}
