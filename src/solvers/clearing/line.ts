import type { Card } from '../../engine/cards.js';
import { afterMove, moveOnto, stockMove } from '../../engine/moves.js';
import { topCard, type Pile } from '../../engine/piles.js';
import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import type { Play } from './game.js';

/** The move that makes a play, once both of its cards show. */
export function moveFor(position: Position, play: Play): Move | undefined {
  const pileShowing = (card: Card): Pile | undefined =>
    position.piles.find((pile) => topCard(pile) === card && pile.hidden < pile.pieces.length);
  const [from, onto] = play.map(pileShowing);
  return from && onto && moveOnto(position, from.id, onto.id, 1);
}

/** Puts back what the search leaves out: Pyramid's Kings, and the turns of the stock. */
export function* toMoves(position: Position, plays: Play[]): Search<Move[]> {
  const moves: Move[] = [];
  while (!isWon(position)) {
    const safe = position.ruleset.safeMove(position);
    const played = safe ? undefined : moveFor(position, plays[0]);
    if (played) plays = plays.slice(1);
    const move = safe ?? played ?? stockMove(position)!;
    moves.push(move);
    position = afterMove(position, move);
    yield;
  }
  return moves;
}
