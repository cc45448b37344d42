import type { Move, Position } from '../../engine/position.js';
import { Board, TALON } from './board.js';
import type { Play } from './plays.js';

/** Spells plays out as the engine's moves, with the turns of the stock that they need. */
export function toMoves(position: Position, plays: Play[]): Move[] {
  const board = new Board(position);
  const moves: Move[] = [];
  for (const play of plays) {
    const cell = play >> 5,
      to = play & 31;
    const from = board.pileAt(cell);
    for (let wasteEnd = board.wasteEnd; from === TALON && wasteEnd !== cell + 1;) {
      const count = Math.min(board.rules.turn, board.end(TALON) - wasteEnd);
      moves.push(
        count
          ? { from: 'stock', to: 'waste', count }
          : { from: 'waste', to: 'stock', count: board.size(TALON) },
      );
      wasteEnd = count ? wasteEnd + count : board.start(TALON);
    }
    moves.push({
      from: position.piles[from + 1].id,
      to: position.piles[to + 1].id,
      count: from === TALON ? 1 : board.end(from) - cell,
    });
    board.move(cell, to);
  }
  return moves;
}
