import { Draft } from '../../engine/draft.js';
import { stockMove } from '../../engine/moves.js';
import { countFaceDown, isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';

/**
 * The moves that win by only making obvious moves and pressing the stock, if there are any. They
 * are found by playing them out, so an offer to finish is never a guess.
 */
export function finishingMoves(start: Position): Move[] | undefined {
  if (isWon(start) || countFaceDown(start)) return undefined;
  const { ruleset } = start;
  const table = new Draft(start);
  const moves: Move[] = [];
  let redealsBeforeIdling = table.redealsUsed;
  // The pass between two idle redeals has shown every card that drawing can bring up.
  while (table.redealsUsed < redealsBeforeIdling + 2) {
    const obvious = ruleset.finishingMove(table);
    const move = obvious ?? stockMove(table);
    if (!move) break;
    if (obvious) redealsBeforeIdling = table.redealsUsed;
    ruleset.play(table, move);
    moves.push(move);
  }
  return ruleset.isWon(table) ? moves : undefined;
}
