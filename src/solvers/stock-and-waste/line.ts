import type { Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { offsetOf, TALON, targetOf, type Play } from '../best-first/piles.js';
import { StockAndWasteBoard } from './board.js';

/** Spells plays out as the engine's moves, with the turns of the stock that they need. */
export function toMoves(position: Position, plays: Play[]): Move[] {
  const board = new StockAndWasteBoard(position);
  // The talon stands for both stock and waste, so the board has one pile fewer.
  const [, ...piles] = position.piles;
  const moves: Move[] = [];
  for (const play of plays) {
    const offset = offsetOf(play);
    const from = board.pileAt(offset);
    let { wasteEnd } = board;
    while (from === TALON && wasteEnd !== offset + 1) {
      const count = Math.min(board.rules.turn, board.end(TALON) - wasteEnd);
      moves.push(
        count
          ? { from: 'stock', to: 'waste', count }
          : { from: 'waste', to: 'stock', count: board.size(TALON) },
      );
      wasteEnd = count ? wasteEnd + count : board.start(TALON);
    }
    moves.push({
      from: piles[from].id,
      to: piles[targetOf(play)].id,
      count: from === TALON ? 1 : board.end(from) - offset,
    });
    board.make(play);
  }
  return moves;
}
