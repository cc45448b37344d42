import { afterMove, usesStock } from '../../engine/moves.js';
import { topCard } from '../../engine/piles.js';
import {
  countCards,
  countFaceDown,
  hasUnseenStock,
  pileOf,
  pilesOf,
  type Position,
} from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Reason } from './types.js';

/** Whether the waste's card could take the only empty column, and has no other place. */
function sparesLastColumn(position: Position): boolean {
  const card = pilesOf(position, 'waste').map(topCard)[0];
  const empty = pilesOf(position, 'tableau').filter(({ pieces }) => !pieces.length);
  const takers = position.piles.filter((pile) => card && position.ruleset.accepts(pile, card));
  return empty.length === 1 && takers.length === 1 && takers[0] === empty[0];
}

/** What a line is for. It is true of the first move, which may be all that a player is shown. */
export function reasonFor(position: Position, moves: Move[]): Reason {
  const [move] = moves;
  if (!move) return 'turnsStock';
  if (usesStock(move)) {
    // A stock that is known is only pressed to reach one of its cards.
    if (!hasUnseenStock(position)) return 'playsWaste';
    return sparesLastColumn(position) ? 'keepsColumn' : 'turnsStock';
  }
  const after = afterMove(position, move);
  const from = pileOf(position, move.from);
  const to = pileOf(position, move.to);
  if (countCards(after, 'foundation') > countCards(position, 'foundation')) return 'goesHome';
  if (countFaceDown(after) < countFaceDown(position)) return 'uncovers';
  if (from.kind === 'waste') return 'playsWaste';
  if (from.kind === 'cell') return 'freesCell';
  if (to.kind === 'tableau' && !to.pieces.length) {
    // Spider's stock deals only when no column is empty.
    const fillsToDeal = moves.every((next) =>
      next.from === 'stock' ? next.to !== 'waste' : !pileOf(position, next.to).pieces.length,
    );
    return fillsToDeal && usesStock(moves.at(-1)!) ? 'fillsColumn' : 'makesRoom';
  }
  if (from.kind === 'tableau' && move.count === from.pieces.length) return 'freesColumn';
  const takesWholeRun = move.count === position.ruleset.liftable(from);
  return from.kind === to.kind && takesWholeRun ? 'buildsRun' : 'makesRoom';
}
