import { accepts, applyMove, stockMove } from '../engine/moves.js';
import { isWon, pilesOf, stockOf, wasteOf, type Move, type Position } from '../engine/position.js';

/** The play to the lowest foundation that can be built on. */
function playHome(position: Position): Move | undefined {
  const sources = [...pilesOf(position, 'tableau'), wasteOf(position)];
  const lowestFirst = pilesOf(position, 'foundation').sort(
    (a, b) => a.pieces.length - b.pieces.length,
  );
  for (const foundation of lowestFirst) {
    const source = sources.find(
      ({ pieces }) => pieces.length && accepts(position.variant, foundation, pieces.at(-1)!.card),
    );
    if (source) return { from: source.id, to: foundation.id, count: 1 };
  }
  return undefined;
}

/**
 * The moves that win by only playing cards home and turning the stock, if there are any. They
 * are found by playing them out, so an offer to finish is never a guess.
 */
export function finishingMoves(start: Position): Move[] | undefined {
  if (isWon(start) || pilesOf(start, 'tableau').some((column) => column.hidden)) return undefined;
  const moves: Move[] = [];
  let idleTurns = 0;
  let position = start;
  while (!isWon(position)) {
    const home = playHome(position);
    const move = home ?? stockMove(position);
    const cycleLength = stockOf(position).pieces.length + wasteOf(position).pieces.length + 1;
    idleTurns = home ? 0 : idleTurns + 1;
    // Two idle passes have shown every card that turning can bring up.
    if (!move || idleTurns > 2 * cycleLength) return undefined;
    moves.push(move);
    position = applyMove(position, move);
  }
  return moves;
}
